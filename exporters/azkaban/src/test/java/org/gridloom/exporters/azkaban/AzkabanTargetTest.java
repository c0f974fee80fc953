package org.gridloom.exporters.azkaban;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AzkabanTargetTest {
    @TempDir
    Path folder;

    private static FileTree export(Project project, String grid) {
        Problems report = new Problems();
        FileTree tree = new CdfOnSpark(new AzkabanTarget()).export(Designs.resolve(project, grid), report);
        assertThat(Designs.errors(report)).isEmpty();
        return tree;
    }

    @Test
    void sampleLoadsWithEachGridsValues() {
        Project sample = ProjectFolder.open(Designs.sample("web-analytics")).project();
        RealAzkaban dev = RealAzkaban.load(export(sample, "dev"), folder.resolve("dev"));
        RealAzkaban prod = RealAzkaban.load(export(sample, "prod"), folder.resolve("prod"));
        assertThat(prod.flows()).containsOnlyKeys("web-analytics");
        assertThat(prod.graph("web-analytics"))
                .containsEntry("web-analytics_drop-robots", Set.of("web-analytics_wait-for-raw-clicks"))
                .containsEntry(
                        "web-analytics_expire-clicks",
                        Set.of(
                                "web-analytics_traffic-tables",
                                "web-analytics_score-campaigns",
                                "web-analytics_mark-campaign-results-done"))
                .containsEntry(
                        "web-analytics_traffic-tables__start",
                        Set.of("web-analytics_sessionize", "web-analytics_mark-sessions-done"));
        assertThat(dev.graph("web-analytics")).doesNotContainKey("web-analytics_expire-clicks");
        assertThat(prod.values("web-analytics", "web-analytics_sessionize", Map.of()))
                .contains(
                        entry("num-executors", "40"),
                        entry("params", "/data/web/clean-clicks/day=2024-02-29 /data/web/sessions/day=2024-02-29 30"));
        assertThat(dev.values("web-analytics", "web-analytics_sessionize", Map.of()))
                .containsEntry("num-executors", "2");
        assertThat(prod.folder().resolve("web-analytics/traffic-tables/hive/daily_totals.hql"))
                .exists();
    }

    @Test
    void oneFlowParameterMovesEveryFormOfTheBusinessDate() {
        RealAzkaban azkaban = RealAzkaban.load(
                export(
                        Designs.project(
                                "",
                                "w",
                                "steps: {a: {type: command, with: {commands: 'run ${run:date} ${run:date-1mo:yyyy/M} ${run:date-1h:ddTHH} ${wf:id()} $${def:x}'}}}"),
                        ""),
                folder);
        assertThat(azkaban.values("w", "w_a", Map.of()))
                .containsEntry("command", "run 2024-03-01 2024/2 29T23 7 ${def:x}");
        assertThat(azkaban.values("w", "w_a", Map.of("run.date", "2020-01-15")))
                .containsEntry("command", "run 2020-01-15 2019/12 14T23 7 ${def:x}");
    }

    @Test
    void sharedChildGetsEachUsesParameters() {
        RealAzkaban azkaban = RealAzkaban.load(
                export(
                        Designs.project(
                                "",
                                "w",
                                "parameters: {table: all}\nsteps: {one: {workflow: copy, parameters: {table: '${table}-1'}}, two: {workflow: copy, grouped: true, after: one}}",
                                "copy",
                                "parameters: {table: none, mode: fast}\nsteps: {run: {type: command, with: {commands: 'copy ${table} ${mode}'}}}"),
                        ""),
                folder);
        assertThat(azkaban.graph("w")).containsEntry("w_two__flow", Set.of("w_one"));
        assertThat(azkaban.values("w", "w_one_run", Map.of())).containsEntry("command", "copy all-1 fast");
        assertThat(azkaban.values("w_two", "w_two_run", Map.of())).containsEntry("command", "copy all fast");
    }

    @Test
    void refusesWhatWouldRunDifferently() {
        Problems report = new Problems();
        new AzkabanTarget().export(Designs.resolve(Designs.project("", "w", """
                steps:
                  a: {type: command, with: {commands: "echo ${wf:lastErrorNode()}"}}
                  b: {type: no-op, after-failure: a}
                """), ""), report);
        assertThat(Designs.errors(report))
                .satisfiesExactlyInAnyOrder(
                        error -> assertThat(error).contains("w/a: Azkaban has nothing like"),
                        error -> assertThat(error).contains("w/b: Azkaban job files know only dependencies"));
    }

    @Property(seed = "11", tries = 40)
    void loaderReadsTheValuesOfNestedDesigns(@ForAll long seed) {
        Project project = RandomDesigns.nested(new Random(seed), "w");
        ResolvedProject design = Designs.resolve(project, "");
        Designs.inTemporaryFolder(temporary -> {
            RealAzkaban azkaban = RealAzkaban.load(export(project, ""), temporary);
            assertValues(azkaban, design, "w", "w", "w");
            return azkaban;
        });
    }

    private static void assertValues(
            RealAzkaban azkaban, ResolvedProject design, String workflow, String flow, String prefix) {
        for (ResolvedStep step : design.workflow(workflow).steps()) {
            String name = prefix + "_" + step.name();
            if (step.work() instanceof Work.Child child) {
                assertValues(azkaban, design, child.workflow(), child.grouped() ? name : flow, name);
            } else {
                assertThat(azkaban.values(flow, name, Map.of()))
                        .containsAllEntriesOf(((ResolvedJob) step.work()).effective());
            }
        }
    }

    @Property(seed = "4", tries = 60)
    void loaderReadsTheSameGraphAndValues(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow graph = RandomDesigns.dependencies(random, 1 + random.nextInt(20));
        Workflow workflow = graph.withSteps(graph.steps()
                .map(step -> step.withNote(RandomDesigns.awkwardText(random))
                        .withAction(((Job) step.action())
                                .withProperties(PropertyGroups.NONE.withPlain(Map.of(
                                        "k" + RandomDesigns.awkwardText(random),
                                        RandomDesigns.awkwardText(random)))))));
        Designs.inTemporaryFolder(temporary -> {
            RealAzkaban azkaban = RealAzkaban.load(export(Project.named("p").withWorkflow(workflow), ""), temporary);
            for (Step step : workflow.steps()) {
                assertThat(azkaban.graph("random").get("random_" + step.name()))
                        .isEqualTo(step.links().stream()
                                .map(link -> "random_" + link.from())
                                .collect(toSet()));
                assertThat(azkaban.values("random", "random_" + step.name(), Map.of()))
                        .containsAllEntriesOf(((Job) step.action()).properties().plain());
            }
            return azkaban;
        });
    }
}
