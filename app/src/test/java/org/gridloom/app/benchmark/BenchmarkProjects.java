package org.gridloom.app.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;

/** The designs that are timed. */
final class BenchmarkProjects {
    private BenchmarkProjects() {}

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
