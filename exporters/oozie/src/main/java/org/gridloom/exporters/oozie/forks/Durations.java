package org.gridloom.exporters.oozie.forks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;

/** How long each step takes in each of some imagined runs. The real times are unknown, so all jobs are taken alike. */
final class Durations {
    static final int MEDIAN = 100;

    /** Gives a log-logistic spread in which one job in ten takes over three times the median. */
    private static final double SPREAD = 0.55;

    private static final long SEED = 1;
    /** Steps this far apart share their durations, which bounds the memory. */
    private static final int MOST_ROWS = 1021;

    private final BitSet instantSteps;
    private final int[] instant;
    private final int[][] rows;

    Durations(int steps, BitSet instantSteps, int runs) {
        this.instantSteps = instantSteps;
        // Above zero, so that a step always ends later than its sources.
        instant = new int[runs];
        Arrays.fill(instant, 1);
        // Each job gets the same quantiles in another order, so that none looks slower by chance.
        int[] quantiles = new int[runs];
        for (int run = 0; run < runs; run++) {
            double odds = (run + 0.5) / (runs - run - 0.5);
            quantiles[run] = (int) Math.ceil(MEDIAN * StrictMath.pow(odds, SPREAD));
        }
        Random random = new Random(SEED);
        rows = new int[Math.min(steps, MOST_ROWS)][];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = shuffled(quantiles, random);
        }
    }

    private static int[] shuffled(int[] values, Random random) {
        int[] shuffled = new int[values.length];
        for (int next = 0; next < values.length; next++) {
            int place = random.nextInt(next + 1);
            shuffled[next] = shuffled[place];
            shuffled[place] = values[next];
        }
        return shuffled;
    }

    int runs() {
        return instant.length;
    }

    /** The step's duration in each run. The array is shared. */
    int[] of(int step) {
        return instantSteps.get(step) ? instant : rows[step % rows.length];
    }
}
