package org.gridloom.renderers.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Line;

/**
 * The lines that one frame has time for. Their cost is counted as ink: their length in pixels, and a little for each curve.
 *
 * @param rough those to draw as hairlines
 * @param smooth those to draw in full, on top
 */
record LinesInView(List<Line> rough, List<Line> smooth) {
    private static final double MOST_SMOOTH_INK = 160_000;
    /** By now the lines have merged into bands, and more of them would show little more. */
    private static final double MOST_INK = 550_000;
    /** How many times as long a smooth line takes as a hairline. */
    private static final double SMOOTH_COST = 3;

    private static final double INK_OF_SHAPE = 30;
    private static final double INK_OF_LINE = 80;
    private static final double INK_OF_CURVE = 24;
    /** A crowd of lines is judged by about this many. */
    private static final int SAMPLE = 1000;

    /** The shapes in view are given by their indexes. */
    static LinesInView of(List<Line> lines, BitSet shapes, Frame frame) {
        Box visible = frame.visible();
        Share selected = new Share();
        Share endingInView = new Share();
        Share passing = new Share();
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (line.mayCross(visible) && !(frame.highlights().hidesFailureLinks() && line.followsFailure())) {
                boolean ends = (shapes.get(line.source()) || shapes.get(line.target())) && !frame.isDimmed(line);
                (frame.isSelected(line) ? selected : ends ? endingInView : passing).add(line, index);
            }
        }
        LinesInView chosen = new LinesInView(new ArrayList<>(), new ArrayList<>());
        double budget = Math.max(MOST_INK / 3, MOST_INK - INK_OF_SHAPE * shapes.cardinality());
        double spent = 0;
        // Those that matter most are the last to turn rough or to be left out.
        for (Share share : List.of(selected, endingInView, passing)) {
            double ink = share.ink(visible, frame.view().zoom());
            boolean isSmooth = spent / SMOOTH_COST + ink <= MOST_SMOOTH_INK;
            (isSmooth ? chosen.smooth : chosen.rough).addAll(0, share.fraction(isSmooth ? 1 : (budget - spent) / ink));
            spent += isSmooth ? SMOOTH_COST * ink : ink;
        }
        return chosen;
    }

    /** Lines that matter equally. Each draws a lot that is the same in every frame, so that thinning them does not flicker. */
    private static final class Share {
        private static final int LOTS = 256;

        private final List<Line> lines = new ArrayList<>();
        private byte[] lots = new byte[LOTS];

        void add(Line line, int index) {
            if (lines.size() == lots.length) {
                lots = Arrays.copyOf(lots, 2 * lots.length);
            }
            lots[lines.size()] = (byte) ((index * 0x9E3779B1) >>> 24);
            lines.add(line);
        }

        double ink(Box visible, double zoom) {
            List<Line> sample = fraction((double) SAMPLE / lines.size());
            double ink = 0;
            for (Line line : sample) {
                ink += INK_OF_LINE + zoom * line.routeSoFar().lengthWithin(visible, INK_OF_CURVE / zoom);
            }
            return ink * lines.size() / Math.max(1, sample.size());
        }

        List<Line> fraction(double kept) {
            if (kept >= 1) {
                return lines;
            }
            List<Line> some = new ArrayList<>();
            int limit = (int) Math.ceil(kept * LOTS);
            for (int index = 0; index < lines.size(); index++) {
                if ((lots[index] & 0xFF) < limit) {
                    some.add(lines.get(index));
                }
            }
            return some;
        }
    }
}
