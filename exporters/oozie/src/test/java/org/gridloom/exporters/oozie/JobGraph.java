package org.gridloom.exporters.oozie;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.testing.Designs;

/** Numbered jobs, each with the numbers of its parents, which are lower than its own. */
record JobGraph(List<List<Integer>> parents) {
    private static final int PARENT_WINDOW = 15;
    private static final ResolvedStep COMMAND =
            of(1, job -> List.of()).design().workflow("jobs").steps().get(0);

    static JobGraph of(int size, IntFunction<List<Integer>> parents) {
        return new JobGraph(IntStream.range(0, size).mapToObj(parents).toList());
    }

    /** Each job has from none to {@code mostParents} distinct parents among the fifteen before it. */
    static JobGraph random(Random random, int size, int mostParents) {
        return of(
                size,
                job -> job == 0
                        ? List.of()
                        : random.ints(Math.max(0, job - PARENT_WINDOW), job)
                                .distinct()
                                .limit(Math.min(job, random.nextInt(mostParents + 1)))
                                .boxed()
                                .toList());
    }

    static String name(int job) {
        return "s" + job;
    }

    static int job(String name) {
        return Integer.parseInt(name.substring(1));
    }

    int size() {
        return parents.size();
    }

    ResolvedProject design() {
        List<Step> steps = IntStream.range(0, size())
                .mapToObj(job -> Step.of(name(job), Designs.command("true")).withLinks(links(job)))
                .toList();
        return Designs.resolve(
                Project.named("p").withWorkflow(Workflow.named("jobs").withSteps(ByName.of(steps))), "");
    }

    /** What the planner reads, without the cost of resolving a design. */
    List<ResolvedStep> steps() {
        return IntStream.range(0, size())
                .mapToObj(job -> COMMAND.withName(name(job)).withLinks(links(job)))
                .toList();
    }

    private List<Link> links(int job) {
        return parents.get(job).stream().map(parent -> Link.after(name(parent))).toList();
    }

    /** The run time if each job starts as soon as its parents end. */
    double criticalPath(double[] durations) {
        double[] ends = new double[size()];
        for (int job = 0; job < size(); job++) {
            for (int parent : parents.get(job)) {
                ends[job] = Math.max(ends[job], ends[parent]);
            }
            ends[job] += durations[job];
        }
        return Arrays.stream(ends).max().orElse(0);
    }

    /** The run time if each level waits for all of the level before. */
    double levelByLevel(double[] durations) {
        int[] levels = new int[size()];
        double[] slowest = new double[size()];
        for (int job = 0; job < size(); job++) {
            for (int parent : parents.get(job)) {
                levels[job] = Math.max(levels[job], levels[parent] + 1);
            }
            slowest[levels[job]] = Math.max(slowest[levels[job]], durations[job]);
        }
        return Arrays.stream(slowest).sum();
    }
}
