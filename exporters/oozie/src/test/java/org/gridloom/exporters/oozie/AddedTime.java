package org.gridloom.exporters.oozie;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.gridloom.exporters.oozie.forks.Block;
import org.gridloom.exporters.oozie.forks.ForkPlanner;

/** How much longer than its critical path an arranged graph runs, as a fraction, averaged in two ways. */
record AddedTime(double meanOfRatios, double ratioOfSums) {
    static AddedTime byGridloom(List<Trial> trials) {
        return of(trials, graph -> {
            Block block = ForkPlanner.plan(graph.steps(), Trial.DEPTH, wait -> {});
            return durations -> runTime(block, durations);
        });
    }

    static AddedTime levelByLevel(List<Trial> trials) {
        return of(trials, graph -> graph::levelByLevel);
    }

    /** {@code arrange} turns a graph into its run time for given durations. */
    static AddedTime of(List<Trial> trials, Function<JobGraph, ToDoubleFunction<double[]>> arrange) {
        double ratios = 0;
        double runTimes = 0;
        double criticalPaths = 0;
        int runs = 0;
        for (Trial trial : trials) {
            ToDoubleFunction<double[]> arranged = arrange.apply(trial.graph());
            for (double[] durations : trial.runs()) {
                double runTime = arranged.applyAsDouble(durations);
                double criticalPath = trial.graph().criticalPath(durations);
                ratios += runTime / criticalPath;
                runTimes += runTime;
                criticalPaths += criticalPath;
                runs++;
            }
        }
        return new AddedTime(ratios / runs - 1, runTimes / criticalPaths - 1);
    }

    private static double runTime(Block block, double[] durations) {
        double time = 0;
        if (block instanceof Block.Series series) {
            for (Block part : series.parts()) {
                time += runTime(part, durations);
            }
        } else if (block instanceof Block.Parallel parallel) {
            for (Block part : parallel.parts()) {
                time = Math.max(time, runTime(part, durations));
            }
        } else {
            time = durations[JobGraph.job(((Block.Single) block).step().name())];
        }
        return time;
    }
}
