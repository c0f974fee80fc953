package org.gridloom.exporters.oozie.forks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses where to put a wait into a graph that does not nest. A cut costs the longest path before it plus the longest
 * path after it, over imagined runs. By that alone the best cut would shave off a step and leave the tangle for later,
 * so a cut is also credited for the links that it settles.
 */
final class CutFinder {
    /** Found by trial on random graphs, where anything from a sixth to a quarter of a job does about as well. */
    private static final int CREDIT_PER_LINK = Durations.MEDIAN * 18 / 100;

    private static final int FEWEST_RUNS = 16;
    private static final int MOST_RUNS = 128;
    /** Steps and links times runs. A larger workflow is judged on fewer runs. */
    private static final int WORK_PER_PASS = 400_000;

    private final Durations durations;

    /** All of {@code later} is to wait for all of {@code earlier}. */
    record Cut(StepGraph earlier, StepGraph later) {}

    /** Takes the whole workflow, and those of its steps that take almost no time. */
    CutFinder(StepGraph workflow, BitSet instantSteps) {
        int affordableRuns = WORK_PER_PASS / (workflow.size() + workflow.links());
        durations = new Durations(
                workflow.size(), instantSteps, Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, affordableRuns)));
    }

    /** The cheapest cut that keeps every link and leaves at least {@code fewestSteps}, one or more, on each side. */
    Cut cut(StepGraph graph, int fewestSteps) {
        int[][] heads = longestPathsTo(graph);
        int[][] tails = longestPathsFrom(graph);
        int[] order = earlyToLate(heads, tails);
        long[] costs = costsOfCuttingAfter(graph, order, heads, tails);
        int best = fewestSteps - 1;
        for (int last = fewestSteps; last < graph.size() - fewestSteps; last++) {
            if (costs[last] < costs[best]) {
                best = last;
            }
        }
        int[] sideOf = new int[graph.size()];
        for (int position = best + 1; position < order.length; position++) {
            sideOf[order[position]] = 1;
        }
        List<StepGraph> sides = graph.split(sideOf, 2);
        return new Cut(sides.get(0), sides.get(1));
    }

    /** By node and run, with the node's own duration. */
    private int[][] longestPathsTo(StepGraph graph) {
        int[][] heads = new int[graph.size()][durations.runs()];
        for (int node = 0; node < graph.size(); node++) {
            for (int source : graph.sources(node)) {
                raise(heads[node], heads[source]);
            }
            add(heads[node], durations.of(graph.step(node)));
        }
        return heads;
    }

    /** By node and run, with the node's own duration. */
    private int[][] longestPathsFrom(StepGraph graph) {
        int[][] tails = new int[graph.size()][durations.runs()];
        for (int node = graph.size() - 1; node >= 0; node--) {
            add(tails[node], durations.of(graph.step(node)));
            for (int source : graph.sources(node)) {
                raise(tails[source], tails[node]);
            }
        }
        return tails;
    }

    /** Heads grow and tails shrink along every link, so this order may be cut anywhere. */
    private static int[] earlyToLate(int[][] heads, int[][] tails) {
        long[] lateness = new long[heads.length];
        Integer[] nodes = new Integer[heads.length];
        for (int node = 0; node < nodes.length; node++) {
            lateness[node] = sum(heads[node]) - sum(tails[node]);
            nodes[node] = node;
        }
        Arrays.sort(nodes, Comparator.comparingLong(node -> lateness[node]));
        int[] order = new int[nodes.length];
        for (int position = 0; position < order.length; position++) {
            order[position] = nodes[position];
        }
        return order;
    }

    private long[] costsOfCuttingAfter(StepGraph graph, int[] order, int[][] heads, int[][] tails) {
        int[] settled = settledLinks(graph, order);
        long[] costs = new long[order.length - 1];
        int[] before = new int[durations.runs()];
        for (int last = 0; last < costs.length; last++) {
            raise(before, heads[order[last]]);
            costs[last] = sum(before) - (long) settled[last] * CREDIT_PER_LINK * durations.runs();
        }
        int[] after = new int[durations.runs()];
        for (int last = costs.length - 1; last >= 0; last--) {
            raise(after, tails[order[last + 1]]);
            costs[last] += sum(after);
        }
        return costs;
    }

    /** Only a step's two latest sources count; in a dense graph the credit would otherwise outweigh the paths. */
    private static int[] settledLinks(StepGraph graph, int[] order) {
        int[] positions = new int[order.length];
        for (int position = 0; position < order.length; position++) {
            positions[order[position]] = position;
        }
        RangeCounts settled = new RangeCounts(order.length);
        for (int node = 0; node < graph.size(); node++) {
            int latest = -1;
            int secondLatest = -1;
            for (int source : graph.sources(node)) {
                secondLatest = Math.max(secondLatest, Math.min(latest, positions[source]));
                latest = Math.max(latest, positions[source]);
            }
            if (latest >= 0) {
                settled.add(latest, positions[node]);
            }
            if (secondLatest >= 0) {
                settled.add(secondLatest, positions[node]);
            }
        }
        return settled.totals();
    }

    private static void raise(int[] lengths, int[] atLeast) {
        for (int run = 0; run < lengths.length; run++) {
            lengths[run] = Math.max(lengths[run], atLeast[run]);
        }
    }

    private static void add(int[] lengths, int[] more) {
        for (int run = 0; run < lengths.length; run++) {
            lengths[run] += more[run];
        }
    }

    private static long sum(int[] lengths) {
        long sum = 0;
        for (int length : lengths) {
            sum += length;
        }
        return sum;
    }
}
