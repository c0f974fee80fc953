package org.gridloom.renderers.surface;

import java.util.Arrays;

/** Opaque pixels, row by row, as 0xAARRGGBB. What is drawn outside them is dropped. */
final class Raster {
    static final int OPAQUE = 0xFF000000;
    /** The coverage of a pixel that is covered entirely. */
    static final int FULL = 256;

    final int width;
    final int height;
    final int[] pixels;

    Raster(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    /** The right and bottom edges are not included. */
    void fill(int left, int top, int right, int bottom, int colour) {
        int from = Math.max(0, left);
        int to = Math.min(width, right);
        int end = Math.min(height, bottom);
        for (int y = Math.max(0, top); y < end && from < to; y++) {
            Arrays.fill(pixels, y * width + from, y * width + to, OPAQUE | colour);
        }
    }

    void fillRounded(int left, int top, int right, int bottom, double radius, int colour) {
        int corner = Math.min((int) Math.ceil(radius), Math.min(right - left, bottom - top) / 2);
        double fitted = Math.min(radius, corner);
        fill(left, top + corner, right, bottom - corner, colour);
        for (int row = 0; row < corner; row++) {
            double dy = Math.max(0, fitted - row - 0.5);
            int column = 0;
            for (; column < corner; column++) {
                double dx = Math.max(0, fitted - column - 0.5);
                int coverage = (int) (FULL * (fitted + 0.5 - Math.sqrt(dx * dx + dy * dy)));
                if (coverage >= FULL) {
                    break;
                }
                if (coverage > 0) {
                    blend(left + column, top + row, colour, coverage);
                    blend(right - 1 - column, top + row, colour, coverage);
                    blend(left + column, bottom - 1 - row, colour, coverage);
                    blend(right - 1 - column, bottom - 1 - row, colour, coverage);
                }
            }
            fill(left + column, top + row, right - column, top + row + 1, colour);
            fill(left + column, bottom - 1 - row, right - column, bottom - row, colour);
        }
    }

    /** Paints through the mask, with the mask's origin at the pixel. */
    void stamp(Mask mask, int x, int y, int colour) {
        int left = x + mask.left;
        int top = y + mask.top;
        int from = Math.max(0, -left);
        int to = Math.min(mask.width, width - left);
        int end = Math.min(mask.height, height - top);
        for (int row = Math.max(0, -top); row < end; row++) {
            for (int column = from; column < to; column++) {
                int coverage = mask.coverage[row * mask.width + column] & 0xFF;
                if (coverage > 0) {
                    blendAt((top + row) * width + left + column, colour, coverage + 1);
                }
            }
        }
    }

    void blend(int x, int y, int colour, int coverage) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            blendAt(y * width + x, colour, coverage);
        }
    }

    void blendAt(int index, int colour, int coverage) {
        int under = pixels[index];
        int redAndBlue = (colour & 0xFF00FF) * coverage + (under & 0xFF00FF) * (FULL - coverage);
        int green = (colour & 0xFF00) * coverage + (under & 0xFF00) * (FULL - coverage);
        pixels[index] = OPAQUE | (redAndBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
    }
}
