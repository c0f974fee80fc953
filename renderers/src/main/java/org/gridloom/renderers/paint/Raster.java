package org.gridloom.renderers.paint;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.gridloom.renderers.diagram.Box;

/** Plain pixels, for crowded pictures: a toolkit needs many frames' time to stroke thousands of lines. */
public final class Raster {
    private static final int OPAQUE = 0xFF000000;

    private final int width;
    private final int height;
    private final int[] pixels;

    Raster(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Row by row, as 0xAARRGGBB. */
    public IntBuffer pixels() {
        return IntBuffer.wrap(pixels);
    }

    void clear(int colour) {
        Arrays.fill(pixels, OPAQUE | colour);
    }

    /** Covers at least one pixel, so that nothing vanishes from afar. */
    void fill(Box box, int colour) {
        int left = (int) Math.max(0, box.left());
        int right = (int) Math.min(width, Math.max(box.right(), box.left() + 1));
        int bottom = (int) Math.min(height, Math.max(box.bottom(), box.top() + 1));
        for (int y = (int) Math.max(0, box.top()); y < bottom && left < right; y++) {
            Arrays.fill(pixels, y * width + left, y * width + right, OPAQUE | colour);
        }
    }

    void line(double x1, double y1, double x2, double y2, int colour) {
        double dx = x2 - x1;
        double dy = y2 - y1;
        // The fractions of the line between which it is inside the picture.
        double from = Math.max(0, Math.max(enters(x1, dx, width), enters(y1, dy, height)));
        double to = Math.min(1, 1 - Math.max(enters(x2, -dx, width), enters(y2, -dy, height)));
        if (from > to) {
            return;
        }
        int steps = (int) ((to - from) * Math.max(Math.abs(dx), Math.abs(dy))) + 1;
        int x = (int) ((x1 + from * dx) * 65536);
        int y = (int) ((y1 + from * dy) * 65536);
        int stepX = (int) ((to - from) * dx * 65536 / steps);
        int stepY = (int) ((to - from) * dy * 65536 / steps);
        for (int step = 0; step <= steps; step++, x += stepX, y += stepY) {
            pixels[Math.max(0, Math.min(height - 1, y >> 16)) * width + Math.max(0, Math.min(width - 1, x >> 16))] =
                    OPAQUE | colour;
        }
    }

    private static double enters(double start, double distance, int size) {
        if (start >= 0 && start <= size - 1) {
            return 0;
        }
        double fraction = ((start < 0 ? 0 : size - 1) - start) / distance;
        return fraction >= 0 ? fraction : Double.POSITIVE_INFINITY;
    }
}
