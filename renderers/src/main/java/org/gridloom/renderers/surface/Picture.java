package org.gridloom.renderers.surface;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.gridloom.model.problem.Failure;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.paint.Painter;
import org.gridloom.renderers.paint.Theme;
import org.gridloom.renderers.paint.Viewport;

/** A whole diagram at full detail, as the contents of a file. It needs no display. */
public final class Picture {
    private static final int MOST_PIXELS = 64_000_000;
    /** Many viewers open nothing longer. */
    private static final int LONGEST_SIDE = 32_000;
    /** Room for the labels of the outermost lines too. */
    private static final double MARGIN = 40;

    private final Diagram diagram;
    private final Theme theme;
    private final Viewport view;
    private final int width;
    private final int height;

    public Picture(Diagram diagram, Theme theme) {
        Box all = diagram.lines().stream()
                .map(line -> line.route().bounds())
                .reduce(diagram.bounds().orElse(new Box(0, 0, 0, 0)), Box::union)
                .grownBy(MARGIN);
        this.diagram = diagram;
        this.theme = theme;
        this.view = new Viewport(Math.floor(all.left()), Math.floor(all.top()), 1);
        this.width = (int) Math.ceil(all.width());
        this.height = (int) Math.ceil(all.height());
    }

    public String svg() {
        SvgSurface surface = new SvgSurface(width, height, new Glyphs());
        Painter.paintFully(diagram, view, theme, surface);
        return surface.document();
    }

    /** Twice life size, for sharp screens and print, unless that is too large. Fails if life size is too large as well. */
    public byte[] png() {
        if (!fits(1)) {
            throw new Failure(String.format(
                    Locale.ROOT,
                    "the picture would be %,d by %,d pixels, and a PNG may have %,d in all and %,d a side; write an SVG instead",
                    width,
                    height,
                    MOST_PIXELS,
                    LONGEST_SIDE));
        }
        int scale = fits(2) ? 2 : 1;
        PixelSurface surface = new PixelSurface(scale * width, scale * height, scale, new Glyphs());
        Painter.paintFully(diagram, view, theme, surface);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image(surface.pixels().array(), scale * width, scale * height), "png", stream);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private boolean fits(long scale) {
        return scale * Math.max(width, height) <= LONGEST_SIDE && scale * width * scale * height <= MOST_PIXELS;
    }

    /** It shares the pixels, which may take hundreds of megabytes. */
    private static BufferedImage image(int[] pixels, int width, int height) {
        DirectColorModel colours = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        return new BufferedImage(
                colours,
                java.awt.image.Raster.createPackedRaster(
                        new DataBufferInt(pixels, pixels.length), width, height, width, colours.getMasks(), null),
                false,
                null);
    }
}
