package org.gridloom.renderers.diagram;

/**
 * What keeps a line apart from others that go the same way.
 *
 * @param rank its place among the lines between the same two shapes
 * @param count how many of those there are
 * @param lane lines in different lanes pass a shape at different distances
 */
record Track(int rank, int count, int lane) {
    static final Track ALONE = new Track(0, 1, 0);

    private static final int LANES = 4;
    private static final double SPACING = 76;
    /** The width over which ends may spread: the narrowest shape's, less its round corners. */
    private static final double SPREAD = 120;

    /** How far right of the shapes' middles its ends lie. */
    double offset() {
        return count == 1 ? 0 : (rank - (count - 1) / 2.0) * Math.min(SPACING, SPREAD / (count - 1));
    }

    /** The outermost lane still fits between the shapes of an automatic layout. */
    double clearX() {
        return 8 + 3 * (lane % LANES);
    }

    double clearY() {
        return 14 + 2.5 * (lane % LANES);
    }

    /** Which way it turns if both are equally long: -1 for left, 1 for right. */
    int side() {
        return lane % 2 == 0 ? 1 : -1;
    }

    /** The fraction of the way at which its label lies. */
    double labelAt() {
        return count <= 2 ? 0.5 : rank % 2 == 0 ? 0.25 : 0.65;
    }
}
