package org.gridloom.exporters.oozie;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.gridloom.exporters.oozie.forks.ForkPlanner;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.testing.Designs;

/** Measures one thing a run, so that each timing has a cold JVM: {@code waits SEED}, {@code plan JOBS} or {@code export JOBS}. */
public final class ForkBenchmark {
    private static final int GRAPHS = 2_000;
    private static final int RUNS = 100;

    private ForkBenchmark() {}

    public static void main(String[] arguments) {
        switch (arguments.length == 2 ? arguments[0] : "") {
            case "waits" -> compareWaits(Long.parseLong(arguments[1]));
            case "plan" -> timePlanner(graph(Integer.parseInt(arguments[1])));
            case "export" -> timeExport(graph(Integer.parseInt(arguments[1])));
            default -> throw new IllegalArgumentException("expected waits SEED, plan JOBS or export JOBS");
        }
    }

    private static JobGraph graph(int jobs) {
        return JobGraph.random(new Random(jobs), jobs, 2);
    }

    private static void compareWaits(long seed) {
        List<Trial> trials = Trial.sample(seed, GRAPHS, RUNS);
        AddedTime gridloom = AddedTime.byGridloom(trials);
        AddedTime levels = AddedTime.levelByLevel(trials);
        print("Added run time on %,d graphs of 12 to 60 jobs, %d runs each, seed %d", GRAPHS, RUNS, seed);
        print("  %-28s %15s %15s", "", "mean of ratios", "ratio of sums");
        printRow("Gridloom", gridloom);
        printRow("level by level", levels);
        print(
                "  %-28s %15.3f %15.3f",
                "Gridloom / level by level",
                gridloom.meanOfRatios() / levels.meanOfRatios(),
                gridloom.ratioOfSums() / levels.ratioOfSums());
        compareWithFluentApi(trials);
    }

    private static void compareWithFluentApi(List<Trial> trials) {
        Map<JobGraph, FluentForks> arranged = new HashMap<>();
        Map<String, Integer> failures = new TreeMap<>();
        for (Trial trial : trials) {
            try {
                arranged.put(trial.graph(), FluentForks.of(trial.graph()));
            } catch (RuntimeException failed) {
                failures.merge(failed.toString(), 1, Integer::sum);
            }
        }
        List<Trial> rest = trials.stream()
                .filter(trial -> arranged.containsKey(trial.graph()))
                .toList();
        print("Oozie's fluent job API throws on %,d of them", trials.size() - rest.size());
        failures.forEach((failure, count) -> print("  %,d: %s", count, failure));
        print("Added run time on the other %,d", rest.size());
        printRow("Gridloom", AddedTime.byGridloom(rest));
        printRow("level by level", AddedTime.levelByLevel(rest));
        printRow("Oozie's fluent job API", AddedTime.of(rest, graph -> arranged.get(graph)::runTime));
    }

    private static void timePlanner(JobGraph graph) {
        List<ResolvedStep> steps = graph.design().workflow("jobs").steps();
        long start = System.nanoTime();
        ForkPlanner.plan(steps, Trial.DEPTH, wait -> {});
        print("Planning %,d jobs: %d ms", graph.size(), millisSince(start));
    }

    private static void timeExport(JobGraph graph) {
        ResolvedProject design = graph.design();
        Problems report = new Problems();
        long start = System.nanoTime();
        new OozieTarget().export(design, report);
        long millis = millisSince(start);
        if (!Designs.errors(report).isEmpty()) {
            throw new IllegalStateException("the export failed: " + Designs.errors(report));
        }
        print("Converting %,d jobs, planning included: %d ms", graph.size(), millis);
    }

    private static long millisSince(long startNanos) {
        return (System.nanoTime() - startNanos) / 1_000_000;
    }

    private static void printRow(String label, AddedTime added) {
        print("  %-28s %14.1f%% %14.1f%%", label, 100 * added.meanOfRatios(), 100 * added.ratioOfSums());
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
