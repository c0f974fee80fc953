package org.gridloom.app.benchmark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.pcollections.HashTreePMap;

/** The designs that are timed. */
final class BenchmarkProjects {
    static final String WORKFLOW = "big";

    private BenchmarkProjects() {}

    /** As many layers as each has jobs. A job follows two at random; one link in ten spans two to eight layers. */
    static Project random(int jobs) {
        int width = (int) Math.sqrt(jobs);
        Random random = new Random(1);
        return of(Workflow.named(WORKFLOW)
                .withSteps(steps(
                        jobs,
                        index -> IntStream.range(0, index < width ? 0 : 2)
                                .map(link -> Math.max(
                                                        0,
                                                        index / width
                                                                - (random.nextInt(10) == 0 ? random.nextInt(2, 9) : 1))
                                                * width
                                        + random.nextInt(width)))));
    }

    /** All between the first job and the last. */
    static Project fan(int jobs) {
        return of(Workflow.named(WORKFLOW)
                .withSteps(steps(
                        jobs,
                        index -> index == jobs - 1
                                ? IntStream.range(1, index)
                                : IntStream.range(0, Math.min(1, index)))));
    }

    static Project manyWorkflows(int jobs) {
        return of(IntStream.range(0, jobs / 20)
                .mapToObj(index ->
                        Workflow.named(index == 0 ? WORKFLOW : "w" + index).withSteps(branches(20)))
                .toArray(Workflow[]::new));
    }

    /** Each workflow ends with the next. */
    static Project nested(int jobs) {
        IntFunction<String> name = depth -> depth == 0 ? WORKFLOW : "w" + depth;
        return of(IntStream.range(0, Limits.NESTING)
                .mapToObj(depth -> {
                    Workflow workflow = Workflow.named(name.apply(depth)).withSteps(branches(jobs / Limits.NESTING));
                    return depth == Limits.NESTING - 1
                            ? workflow
                            : workflow.withStep(Step.of("c" + depth, Action.Child.of(name.apply(depth + 1)))
                                    .withLink(Link.after("j0")));
                })
                .toArray(Workflow[]::new));
    }

    private static ByName<Step> branches(int jobs) {
        return steps(jobs, index -> index == 0 ? IntStream.empty() : IntStream.of(Math.max(0, index - 4)));
    }

    private static ByName<Step> steps(int jobs, IntFunction<IntStream> sources) {
        return ByName.of(IntStream.range(0, jobs)
                .mapToObj(index -> Step.of("j" + index, pig(index))
                        .withLinks(sources.apply(index)
                                .mapToObj(source -> Link.after("j" + source))
                                .toList()))
                .toList());
    }

    private static Job pig(int index) {
        return Job.ofType("pig")
                .withPropertySet("mr")
                .withField("script", new FieldValue.Text("pig/s" + index + ".pig"));
    }

    /** Each job also waits for one in any earlier layer, and the layers are staggered, so that no long link has a straight way down. */
    static Project tangled(int jobs, int width) {
        Project project = layered(jobs, width);
        Workflow workflow = project.workflows().get(WORKFLOW);
        Random random = new Random(1);
        int[] indents = random.ints(jobs / width + 1, 0, 206).toArray();
        Map<NodeId, Point> positions = new HashMap<>();
        for (int index = 0; index < jobs; index++) {
            int layer = index / width;
            positions.put(NodeId.step("j" + index), new Point(index % width * 206 + indents[layer], layer * 92));
            if (layer > 0) {
                Link far = Link.after("j" + random.nextInt(layer * width));
                workflow = workflow.updateStep("j" + index, step -> step.withLink(far));
            }
        }
        return project.withWorkflow(workflow.withPositions(HashTreePMap.from(positions)));
    }

    /** Layers of Pig jobs, each after two of the layer before; the same design that the Hadoop DSL was timed on. */
    static Project layered(int jobs, int width) {
        List<Step> steps = new ArrayList<>();
        for (int index = 0; index < jobs; index++) {
            int layer = index / width;
            int above = index - width;
            int across = (layer - 1) * width + (index % width * 7 + layer * 3 + 1) % width;
            Job job = pig(index)
                    .withWrites(Map.of("o", "/d/" + index))
                    .withReads(layer == 0 ? Map.of() : new TreeMap<>(Map.of("a", "/d/" + above, "b", "/d/" + across)));
            steps.add(Step.of("j" + index, job)
                    .withLinks(layer == 0 ? List.of() : List.of(Link.after("j" + above), Link.after("j" + across))));
        }
        return of(Workflow.named(WORKFLOW).withSteps(ByName.of(steps)));
    }

    private static Project of(Workflow... workflows) {
        return Project.named("big")
                .withWorkflows(ByName.of(List.of(workflows)))
                .withPropertySets(ByName.of(List.of(
                        new PropertySet(
                                "base",
                                "",
                                PropertyGroups.NONE.withPlain(
                                        new TreeMap<>(Map.of("user.to.proxy", "etl", "retries", "2")))),
                        new PropertySet(
                                "mr",
                                "base",
                                new PropertyGroups(
                                        Map.of(),
                                        Map.of("env", "prod"),
                                        Map.of("mapreduce.job.queuename", "batch"))))));
    }
}
