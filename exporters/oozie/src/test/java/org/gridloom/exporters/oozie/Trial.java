package org.gridloom.exporters.oozie;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A graph, and its jobs' durations in some runs, which no planner sees. */
record Trial(JobGraph graph, List<double[]> runs) {
    /** The deepest nesting that an export with short step names allows. */
    static final int DEPTH = 50;

    /** Graphs of 12 to 60 jobs with up to two parents each, and log-normal durations with a sigma of 1. */
    static List<Trial> sample(long seed, int graphs, int runs) {
        Random random = new Random(seed);
        return Stream.generate(() -> of(JobGraph.random(random, 12 + random.nextInt(49), 2), random, runs))
                .limit(graphs)
                .toList();
    }

    static Trial of(JobGraph graph, Random random, int runs) {
        return new Trial(
                graph,
                Stream.generate(() -> DoubleStream.generate(() -> StrictMath.exp(random.nextGaussian()))
                                .limit(graph.size())
                                .toArray())
                        .limit(runs)
                        .toList());
    }
}
