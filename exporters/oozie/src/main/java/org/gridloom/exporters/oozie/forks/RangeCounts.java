package org.gridloom.exporters.oozie.forks;

/** Counts the ranges that cover each position, at a cost that does not depend on their lengths. */
final class RangeCounts {
    private final int[] changes;

    RangeCounts(int positions) {
        changes = new int[positions + 1];
    }

    /** Covers the positions from {@code from} up to, but without, {@code to}; there may be none. */
    void add(int from, int to) {
        if (from < to) {
            changes[from]++;
            changes[to]--;
        }
    }

    int[] totals() {
        int[] totals = new int[changes.length - 1];
        int total = 0;
        for (int position = 0; position < totals.length; position++) {
            total += changes[position];
            totals[position] = total;
        }
        return totals;
    }
}
