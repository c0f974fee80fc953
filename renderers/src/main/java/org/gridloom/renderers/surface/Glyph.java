package org.gridloom.renderers.surface;

import java.awt.Shape;

/** A letter, an icon, or a run of letters that must be shaped together. It keeps the masks that it was last drawn with. */
final class Glyph {
    /** The size at which outlines and advances are given. */
    static final float SIZE = 64;
    /** The places within a pixel at which a glyph can start. With fewer, letters look unevenly spaced. */
    static final int PHASES = 3;
    /** Sizes are whole numbers of these, so that zooming needs few new masks. */
    static final double SIZE_STEP = 0.5;

    private static final int SIZES_KEPT = 64;

    private final Shape outline;
    private final double advance;
    private final Mask[] masks = new Mask[SIZES_KEPT * PHASES];
    private final int[] sizes = new int[masks.length];

    Glyph(Shape outline, double advance) {
        this.outline = outline;
        this.advance = advance;
    }

    Shape outline() {
        return outline;
    }

    double advance() {
        return advance;
    }

    Mask mask(int sizeSteps, int phase) {
        int slot = sizeSteps % SIZES_KEPT * PHASES + phase;
        if (masks[slot] == null || sizes[slot] != sizeSteps) {
            masks[slot] = new Mask(outline, sizeSteps * SIZE_STEP / SIZE, (double) phase / PHASES);
            sizes[slot] = sizeSteps;
        }
        return masks[slot];
    }
}
