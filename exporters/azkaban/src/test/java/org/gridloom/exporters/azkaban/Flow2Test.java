package org.gridloom.exporters.azkaban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import azkaban.project.FlowLoaderUtils;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Flow2Test {
    @TempDir
    Path folder;

    private static FileTree export(Project project) {
        Problems report = new Problems();
        FileTree tree = new Flow2Target().export(Designs.resolve(project, ""), report);
        assertThat(Designs.errors(report)).isEmpty();
        return tree;
    }

    private Project imported(String flow) {
        try (Source source = Source.open(
                Designs.write(folder.resolve("in"), "p.project", "azkaban-flow-version: 2.0\n", "w.flow", flow))) {
            return new Flow2Importer().read(source, new Problems());
        }
    }

    @Property(seed = "12", tries = 40)
    void loaderReadsTheSameGraphAndValues(@ForAll long seed) {
        Project project = RandomDesigns.nested(new Random(seed), "w");
        Designs.inTemporaryFolder(temporary -> {
            RealAzkaban azkaban = RealAzkaban.load(export(project), temporary);
            assertSame(azkaban, Designs.resolve(project, ""), "w", "w");
            return azkaban;
        });
    }

    private static void assertSame(RealAzkaban azkaban, ResolvedProject design, String workflow, String flow) {
        for (ResolvedStep step : design.workflow(workflow).steps()) {
            assertThat(azkaban.graph(flow).get(step.name())).containsExactlyInAnyOrderElementsOf(step.sources());
            if (step.work() instanceof Work.Child child) {
                assertSame(azkaban, design, child.workflow(), flow + ":" + step.name());
            } else {
                assertThat(azkaban.config(flow + ":" + step.name()))
                        .containsAllEntriesOf(((ResolvedJob) step.work()).effective());
            }
        }
    }

    @Property(seed = "13", tries = 150)
    void conditionsRunWhatTheDesignRuns(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow drawn = RandomDesigns.controlFlow(random, 2 + random.nextInt(12));
        Workflow workflow = drawn.withSteps(drawn.steps()
                .map(step -> step.action() instanceof Action.Decision decision
                        ? step.withAction(new Action.Decision(decision.cases().stream()
                                .map(option -> new Action.Decision.Case(
                                        option.name(), "'" + step.name() + "' == '" + option.name() + "'"))
                                .toList()))
                        : step));
        Project project = Project.named("p").withWorkflow(workflow);
        ResolvedWorkflow design = Designs.resolve(project, "").workflow("random");
        // A workflow with start rules alone is exported as it stands, and Azkaban's own verdict holds.
        Assume.that(!Gates.compile(design, new Problems()).equals(design));
        RealAzkaban azkaban = Designs.inTemporaryFolder(temporary -> RealAzkaban.load(export(project), temporary));

        for (int round = 0; round < 20; round++) {
            Interpreter.Scenario scenario = RandomDesigns.scenario(random, workflow);
            Interpreter.Run expected = Interpreter.run(design, scenario);
            Flow2Run actual = new Flow2Run(azkaban, "random", scenario);

            assertThat(actual.succeeded()).as("%s in %s", scenario, design).isEqualTo(expected.succeeded());
            if (!expected.cutShort()) {
                assertThat(actual.isCutShort()).as("%s in %s", scenario, design).isFalse();
                design.steps().stream()
                        .filter(step -> step.work() instanceof ResolvedJob)
                        .forEach(step -> assertThat(actual.ran(step.name()))
                                .as("%s with %s in %s", step.name(), scenario, design)
                                .isEqualTo(expected.ran(step.name())));
            }
        }
    }

    @Test
    void triggerConditionsAndEmbeddedFlowsSurviveARoundTrip() {
        RealAzkaban azkaban = RealAzkaban.load(export(imported("""
        trigger:
          maxWaitMins: 90
          schedule: {type: cron, value: 0 30 4 ? * MON}
          triggerDependencies:
            - {name: orders, type: kafka, params: {topic: orders}}
        config: {team: shop}
        nodes:
          - {name: count, type: command, config: {command: count}}
          - name: mend
            type: flow
            dependsOn: [count]
            condition: one_failed && ${count:rows} > 3
            nodes:
              - {name: fix, type: command, config: {command: fix, retries: 010}}
        """)), folder.resolve("out"));
        azkaban.project.FlowTrigger trigger = FlowLoaderUtils.getFlowTriggerFromYamlFile(azkaban.flowFile("w"));

        assertThat(trigger.getSchedule().getCronExpression()).isEqualTo("0 30 4 ? * MON");
        assertThat(trigger.getMaxWaitDuration()).contains(Duration.ofMinutes(90));
        assertThat(trigger.getDependencies())
                .singleElement()
                .satisfies(awaited -> assertThat(awaited.getProps()).containsEntry("topic", "orders"));
        assertThat(azkaban.flows().get("w").getNode("mend").getCondition())
                .isEqualTo("one_failed && ${count:rows} > 3");
        assertThat(azkaban.config("w:mend:fix")).contains(entry("team", "shop"), entry("command", "fix"));
    }

    @Test
    void faultyFlowIsRefusedWithFileAndLine() {
        assertThatThrownBy(() ->
                        imported("trigger:\n  schedule: {type: cron, value: soon}\nnodes: [{name: a, type: noop}]\n"))
                .hasMessageContaining("w.flow:2")
                .hasMessageContaining("'soon'");
    }
}
