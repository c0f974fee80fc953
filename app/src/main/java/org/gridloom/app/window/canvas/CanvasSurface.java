package org.gridloom.app.window.canvas;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.paint.Raster;
import org.gridloom.renderers.paint.Surface;
import org.gridloom.renderers.paint.Viewport;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.feather.FeatherIkonHandler;

/** The painter's surface on a JavaFX canvas. */
final class CanvasSurface implements Surface {
    private static final double[] DASHES = {5, 5};
    private static final double[] SOLID = {};

    private final Canvas canvas;
    private final GraphicsContext graphics;
    private final Map<Integer, Color> colours = new HashMap<>();
    private final Map<Long, Font> textFonts = new HashMap<>();
    private final Map<Long, Font> iconFonts = new HashMap<>();
    private final String iconFamily = new FeatherIkonHandler().getFontFamily();

    CanvasSurface(Canvas canvas) {
        // Making an icon loads the font.
        Controls.icon("box");
        this.canvas = canvas;
        this.graphics = canvas.getGraphicsContext2D();
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setImageSmoothing(false);
    }

    @Override
    public double width() {
        return canvas.getWidth();
    }

    @Override
    public double height() {
        return canvas.getHeight();
    }

    @Override
    public void fill(Box box, double radius, int colour) {
        graphics.setFill(colour(colour));
        if (radius < 1) {
            graphics.fillRect(box.left(), box.top(), box.width(), box.height());
        } else {
            graphics.fillRoundRect(box.left(), box.top(), box.width(), box.height(), 2 * radius, 2 * radius);
        }
    }

    @Override
    public void outline(Box box, double radius, int colour, double thickness) {
        stroke(colour, thickness, false);
        graphics.strokeRoundRect(box.left(), box.top(), box.width(), box.height(), 2 * radius, 2 * radius);
    }

    @Override
    public void curve(Route route, Viewport view, int colour, double thickness, boolean dashed) {
        stroke(colour, thickness, dashed);
        graphics.beginPath();
        graphics.moveTo(view.screenX(route.x(0)), view.screenY(route.y(0)));
        for (int point = 1; point < route.size(); point += 3) {
            graphics.bezierCurveTo(
                    view.screenX(route.x(point)),
                    view.screenY(route.y(point)),
                    view.screenX(route.x(point + 1)),
                    view.screenY(route.y(point + 1)),
                    view.screenX(route.x(point + 2)),
                    view.screenY(route.y(point + 2)));
        }
        graphics.stroke();
    }

    @Override
    public void arrow(double x, double y, double size, int colour) {
        graphics.setFill(colour(colour));
        graphics.fillPolygon(
                new double[] {x, x - size * 0.55, x + size * 0.55}, new double[] {y, y - size, y - size}, 3);
    }

    @Override
    public void text(String text, double x, double y, double size, double room, int colour) {
        // Whole sizes only, since each new size has its glyphs drawn afresh.
        write(
                text,
                x,
                y,
                room,
                textFonts.computeIfAbsent(Math.round(size), whole -> Font.font(whole.doubleValue())),
                TextAlignment.LEFT,
                colour);
    }

    @Override
    public void icon(String name, double x, double y, double size, int colour) {
        write(
                Character.toString(Feather.findByDescription("fth-" + name).getCode()),
                x,
                y,
                2 * size,
                iconFonts.computeIfAbsent(Math.round(size), whole -> Font.font(iconFamily, whole.doubleValue())),
                TextAlignment.CENTER,
                colour);
    }

    @Override
    public void show(Raster raster) {
        // Clearing everything lets the canvas drop the drawing commands that are still queued.
        graphics.clearRect(0, 0, width(), height());
        graphics.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        raster.width(),
                        raster.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        raster.pixels(),
                        raster.width());
    }

    private void write(String text, double x, double y, double room, Font font, TextAlignment alignment, int colour) {
        graphics.setFill(colour(colour));
        graphics.setFont(font);
        graphics.setTextAlign(alignment);
        graphics.fillText(text, x, y, room);
    }

    private void stroke(int colour, double thickness, boolean dashed) {
        graphics.setStroke(colour(colour));
        graphics.setLineWidth(thickness);
        graphics.setLineDashes(dashed ? DASHES : SOLID);
    }

    private Color colour(int rgb) {
        return colours.computeIfAbsent(rgb, Controls::colour);
    }
}
