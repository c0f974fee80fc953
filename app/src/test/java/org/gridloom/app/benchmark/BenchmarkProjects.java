package org.gridloom.app.benchmark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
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
    private BenchmarkProjects() {}

    /** Each job also waits for one in any earlier layer, and the layers are staggered, so that no long link has a straight way down. */
    static Project tangled(int jobs, int width) {
        Project project = layered(jobs, width);
        Workflow workflow = project.workflows().get("big");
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
            Job job = Job.ofType("pig")
                    .withPropertySet("mr")
                    .withField("script", new FieldValue.Text("pig/s" + index + ".pig"))
                    .withWrites(Map.of("o", "/d/" + index))
                    .withReads(layer == 0 ? Map.of() : new TreeMap<>(Map.of("a", "/d/" + above, "b", "/d/" + across)));
            steps.add(Step.of("j" + index, job)
                    .withLinks(layer == 0 ? List.of() : List.of(Link.after("j" + above), Link.after("j" + across))));
        }
        return Project.named("big")
                .withWorkflow(Workflow.named("big").withSteps(ByName.of(steps)))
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
