package org.gridloom.renderers.paint;

import java.util.ArrayList;
import java.util.List;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;

/**
 * The lines that one frame has time for. Their cost is counted as ink: their length in pixels, and a little for each curve.
 *
 * @param rough those to draw as hairlines
 * @param smooth those to draw in full, on top
 */
record LinesInView(List<Line> rough, List<Line> smooth) {
    private static final double MOST_SMOOTH_INK = 200_000;
    /** By now the lines have merged into one mass, and more of them would show nothing more. */
    private static final double MOST_ROUGH_INK = 1_200_000;

    private static final double INK_OF_CURVE = 24;

    // Ranks. The lines that matter most are the last to turn rough or to be left out.
    private static final byte SELECTED = 0;
    private static final byte ENDING_IN_VIEW = 1;
    private static final byte PASSING = 2;

    static LinesInView of(Diagram diagram, Frame frame) {
        Box visible = frame.visible();
        double zoom = frame.view().zoom();
        List<Line> lines = diagram.lines();
        float[] inks = new float[lines.size()];
        byte[] ranks = new byte[lines.size()];
        double[] totals = new double[PASSING + 1];
        for (int index = 0; index < inks.length; index++) {
            Line line = lines.get(index);
            inks[index] = (float) (zoom * line.routeSoFar().lengthWithin(visible, INK_OF_CURVE / zoom));
            if (inks[index] > 0 && frame.highlights().hidesFailureLinks() && line.followsFailure()) {
                inks[index] = 0;
            }
            if (inks[index] > 0) {
                ranks[index] = rank(line, diagram, visible, frame);
                totals[ranks[index]] += inks[index];
            }
        }
        boolean[] isSmooth = new boolean[totals.length];
        double[] longest = new double[totals.length];
        double spent = 0;
        for (int rank = 0; rank < totals.length; rank++) {
            isSmooth[rank] = spent + totals[rank] <= MOST_SMOOTH_INK;
            longest[rank] = allowance(inks, ranks, rank, totals[rank], MOST_ROUGH_INK - spent);
            spent += totals[rank];
        }
        LinesInView chosen = new LinesInView(new ArrayList<>(), new ArrayList<>());
        for (int rank = totals.length - 1; rank >= 0; rank--) {
            for (int index = 0; index < inks.length && totals[rank] > 0; index++) {
                if (inks[index] > 0 && ranks[index] == rank && inks[index] * lot(index) <= longest[rank]) {
                    (isSmooth[rank] ? chosen.smooth : chosen.rough).add(lines.get(index));
                }
            }
        }
        return chosen;
    }

    /**
     * The ink up to which every line of the rank is drawn. A line that needs ten times as much has one chance in ten, so
     * that on average none costs more than this.
     */
    private static double allowance(float[] inks, byte[] ranks, int rank, double total, double budget) {
        if (total <= budget || budget <= 0) {
            return total <= budget ? Double.POSITIVE_INFINITY : -1;
        }
        double allowance = 0;
        // Each round shares out what the lines below the allowance leave unused.
        for (int round = 0; round < 3; round++) {
            double left = budget;
            int above = 0;
            for (int index = 0; index < inks.length; index++) {
                if (ranks[index] == rank && inks[index] > allowance) {
                    above++;
                } else if (ranks[index] == rank) {
                    left -= inks[index];
                }
            }
            allowance = left / Math.max(1, above);
        }
        return allowance;
    }

    /** Between 0 and 1, evenly spread, and the same in every frame, so that lines do not flicker. */
    private static double lot(int index) {
        return (index * 0x9E3779B1 >>> 8) / (double) (1 << 24);
    }

    private static byte rank(Line line, Diagram diagram, Box visible, Frame frame) {
        if (frame.isSelected(line)) {
            return SELECTED;
        }
        boolean attached = diagram.shapes().get(line.source()).box().intersects(visible)
                || diagram.shapes().get(line.target()).box().intersects(visible);
        return attached && !frame.isDimmed(line) ? ENDING_IN_VIEW : PASSING;
    }
}
