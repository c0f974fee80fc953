package org.gridloom.renderers.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.CubicCurve2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Cubic;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.paint.Viewport;

class PixelSurfaceTest {
    private static final int SIDE = 80;
    private static final Glyphs GLYPHS = new Glyphs();

    @Property(seed = "12", tries = 300)
    void curveLooksAsJavaDrawsIt(@ForAll long seed) {
        Random random = new Random(seed);
        Route route = Route.direct(
                random.nextDouble(-99, 180),
                random.nextDouble(-99, -5),
                random.nextDouble(-99, 180),
                random.nextDouble(85, 180));
        float thickness = random.nextFloat(1, 5);
        PixelSurface surface = new PixelSurface(SIDE, SIDE, 1, GLYPHS);
        surface.curve(route, new Viewport(0, 0, 1), 0xFFFFFF, thickness, false);

        BufferedImage reference = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = reference.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setStroke(new BasicStroke(thickness));
        Cubic curve = route.curve(0);
        graphics.draw(new CubicCurve2D.Double(
                curve.x1(), curve.y1(), curve.x2(), curve.y2(), curve.x3(), curve.y3(), curve.x4(), curve.y4()));

        assertThat(IntStream.range(0, SIDE * SIDE)
                        .map(index -> Math.abs((surface.pixels().get(index) & 0xFF)
                                - (reference.getRGB(index % SIDE, index / SIDE) & 0xFF)))
                        .max()
                        .orElseThrow())
                .isLessThan(100);
    }

    @Property(seed = "13", tries = 200)
    void edgesOfTheSurfaceChangeNothingWithin(@ForAll long seed) {
        PixelSurface small = scribbled(seed, SIDE, 0);
        PixelSurface large = scribbled(seed, 3 * SIDE, SIDE);
        assertThat(IntStream.range(0, SIDE * SIDE)
                        .filter(index -> Math.abs((small.pixels().get(index) & 0xFF)
                                        - (large.pixels().get((index / SIDE + SIDE) * 3 * SIDE + index % SIDE + SIDE)
                                                & 0xFF))
                                > 4))
                .isEmpty();
    }

    private static PixelSurface scribbled(long seed, int side, int shift) {
        int[] at = new Random(seed).ints(10, shift - 30, shift + SIDE + 30).toArray();
        PixelSurface surface = new PixelSurface(side, side, 1, GLYPHS);
        surface.fill(Box.around(at[0], at[1], 50, 30), 8, 0x40);
        surface.text("Wäre 表 سلام", at[2], at[3], 13, 200, 0xFF);
        surface.icon("database", at[4], at[5], 16, 0xC0);
        surface.arrow(at[6], at[7], 12, 0x80);
        Route route = Route.direct(at[8] - shift, at[9] - shift, at[0] - shift, at[1] - shift);
        surface.curve(route, new Viewport(-shift, -shift, 1), 0xFF, 2, false);
        return surface;
    }
}
