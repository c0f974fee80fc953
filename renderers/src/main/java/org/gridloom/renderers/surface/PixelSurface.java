package org.gridloom.renderers.surface;

import java.nio.IntBuffer;
import java.util.List;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.paint.Surface;
import org.gridloom.renderers.paint.Viewport;

/**
 * A surface of plain pixels, for the screen and for PNG. It knows only the few forms that a diagram has, and so draws
 * them many times faster than a toolkit's general rasterizer.
 */
public final class PixelSurface implements Surface {
    private final Raster raster;
    private final double scale;
    private final Glyphs glyphs;

    /** The size is in the device's pixels, of which the scale's number make one of the painter's. */
    public PixelSurface(int width, int height, double scale, Glyphs glyphs) {
        this.raster = new Raster(width, height);
        this.scale = scale;
        this.glyphs = glyphs;
    }

    /** Row by row, as 0xAARRGGBB. It is no copy. */
    public IntBuffer pixels() {
        return IntBuffer.wrap(raster.pixels);
    }

    @Override
    public double width() {
        return raster.width / scale;
    }

    @Override
    public double height() {
        return raster.height / scale;
    }

    @Override
    public double pixel() {
        return Math.max(1, Math.round(scale)) / scale;
    }

    @Override
    public void fill(Box box, double radius, int colour) {
        // Edges on whole pixels are sharp. The size is rounded by itself, so that it does not change during a pan.
        int left = whole(box.left());
        int top = whole(box.top());
        int right = left + Math.max(1, whole(box.width()));
        int bottom = top + Math.max(1, whole(box.height()));
        if (radius * scale < 1) {
            raster.fill(left, top, right, bottom, colour);
        } else {
            raster.fillRounded(left, top, right, bottom, radius * scale, colour);
        }
    }

    @Override
    public void curve(Route route, Viewport viewport, int colour, double thickness, boolean dashed) {
        Pen pen = new Pen(raster, colour, thickness * scale, dashed ? DASH * scale : 0);
        draw(
                route,
                viewport,
                dashed ? route.bounds() : viewport.visible(width(), height()).grownBy(thickness / viewport.zoom()),
                pen);
    }

    @Override
    public void hairline(Route route, Viewport viewport, int colour) {
        draw(route, viewport, viewport.visible(width(), height()), new Pen(raster, colour, 0, 0));
    }

    @Override
    public void arrow(double x, double y, double size, int colour) {
        double tipX = x * scale;
        double tipY = y * scale;
        double top = tipY - size * scale;
        for (int row = (int) Math.max(0, top); row < Math.min(raster.height, tipY); row++) {
            double half = (tipY - row - 0.5) * ARROW_SPREAD;
            double filled = Math.min(1, row + 1 - top);
            for (int column = (int) Math.max(0, tipX - half); column < Math.min(raster.width, tipX + half); column++) {
                double covered = Math.min(column + 1, tipX + half) - Math.max(column, tipX - half);
                raster.blend(column, row, colour, (int) (Raster.FULL * filled * Math.max(0, covered)));
            }
        }
    }

    @Override
    public void text(String text, double x, double y, double size, double room, int colour) {
        if (y < -size || y > height() + size || x > width() || x + room < 0) {
            return;
        }
        List<Glyph> letters = glyphs.of(text);
        double advance = 0;
        for (Glyph letter : letters) {
            advance += letter.advance();
        }
        int steps = (int) Math.max(1, Math.min(steps(size), room * scale * Glyph.SIZE / advance / Glyph.SIZE_STEP));
        double pixels = steps * Glyph.SIZE_STEP;
        int baseline = (int) Math.round(y * scale + Glyphs.BASELINE * pixels);
        double pen = whole(x);
        for (Glyph letter : letters) {
            int place = (int) Math.round(pen * Glyph.PHASES);
            raster.stamp(
                    letter.mask(steps, Math.floorMod(place, Glyph.PHASES)),
                    Math.floorDiv(place, Glyph.PHASES),
                    baseline,
                    colour);
            pen += letter.advance() * pixels / Glyph.SIZE;
        }
    }

    @Override
    public void icon(String name, double x, double y, double size, int colour) {
        raster.stamp(glyphs.icon(name).mask(steps(size), 0), whole(x), whole(y), colour);
    }

    private void draw(Route route, Viewport viewport, Box within, Pen pen) {
        Viewport device = new Viewport(viewport.left(), viewport.top(), viewport.zoom() * scale);
        route.forEachCurveNear(within, curve -> pen.draw(device.onScreen(curve)));
    }

    private int steps(double size) {
        return (int) Math.round(size * scale / Glyph.SIZE_STEP);
    }

    private int whole(double length) {
        return (int) Math.floor(length * scale + 0.5);
    }
}
