package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;

class ControlFlowTest extends ValidatedExports {
    private static final Interpreter.Scenario ALL_WELL = new Interpreter.Scenario(Set.of(), Map.of());

    private Map<String, Set<String>> assertKeepsDependencies(Workflow workflow) {
        Walk walk = new Walk(export(workflow), ALL_WELL);
        assertThat(walk.run("workflows/random")).isTrue();
        workflow.steps()
                .forEach(step -> assertThat(walk.finishedBefore().get(step.name()))
                        .as(step.name())
                        .containsAll(step.links().stream().map(Link::from).toList()));
        return walk.finishedBefore();
    }

    @Property(seed = "5", tries = 200)
    void anyGraphBecomesValidForksWithEveryDependency(@ForAll long seed) {
        Random random = new Random(seed);
        assertKeepsDependencies(RandomDesigns.dependencies(random, 1 + random.nextInt(60)));
    }

    @Property(seed = "6", tries = 100)
    void seriesParallelGraphGainsNoWait(@ForAll long seed) {
        List<Step> steps = new ArrayList<>();
        seriesParallel(new Random(seed), 5, List.of(), steps);
        Workflow workflow = Workflow.named("random").withSteps(ByName.of(steps));
        assertKeepsDependencies(workflow)
                .forEach((name, before) -> assertThat(Dependencies.withAncestors(
                                List.of(name),
                                step -> workflow.steps().get(step).links().stream()
                                        .map(Link::from)
                                        .toList()))
                        .containsAll(before));
    }

    @Test
    void addedWaitIsReported() {
        assertKeepsDependencies(Designs.project(
                        "",
                        "random",
                        "steps: {a: {type: no-op}, b: {type: no-op}, c: {type: no-op, after: [a, b]}, d: {type: no-op, after: b}}")
                .workflows()
                .get("random"));
        assertThat(report.list())
                .extracting(Problem::message)
                .contains("since Oozie's forks must nest, 'd' also waits for a");
    }

    @Test
    void longWorkflowIsSplitIntoSubWorkflows() {
        assertKeepsDependencies(RandomDesigns.dependencies(new Random(7), 900));
        assertThat(report.list()).anyMatch(problem -> problem.message().contains("became sub-workflows"));
    }

    /** Without the forks around its guards, Oozie's validator would walk 2^60 paths here. */
    @Test
    void longChainOfHandledFailuresValidates() {
        Workflow chain = Workflow.named("random")
                .withOnFailure(Workflow.FailurePolicy.FINISH_POSSIBLE)
                .withSteps(ByName.of(IntStream.range(0, 60)
                        .mapToObj(index -> Step.of("s" + index, Designs.command("true"))
                                .withLinks(index == 0 ? List.of() : List.of(Link.after("s" + (index - 1)))))
                        .toList()));
        assertKeepsDependencies(chain);
    }

    @Test
    void guardsAboutHundredsOfStepsAreJudgedInPieces() {
        List<String> jobs =
                IntStream.range(0, 700).mapToObj(index -> "s" + index).toList();
        List<Link> afterAll = jobs.stream().map(Link::after).toList();
        Workflow workflow = Workflow.named("random")
                .withSteps(ByName.of(Stream.concat(
                                jobs.stream().map(name -> Step.of(name, Designs.command("true"))),
                                Stream.of(
                                        Step.of("next", Designs.command("true")).withLinks(afterAll),
                                        Step.of("watcher", Designs.command("true"))
                                                .withLinks(afterAll)
                                                .withStart(StartRule.ONE_FAILED),
                                        Step.of("handler", Designs.command("true"))
                                                .withLinks(jobs.stream()
                                                        .map(name -> Link.of(name, Link.Kind.RECOVERY))
                                                        .toList())))
                        .toList()));
        FileTree tree = export(workflow);

        assertThat(tree.files().keySet().stream()
                        .flatMap(path -> tree.text(path).lines())
                        .mapToInt(line -> StringUtils.countMatches(line, "fs:exists"))
                        .max())
                .hasValue(300);
        for (Set<String> failing : List.of(Set.<String>of(), Set.of("s0"), Set.of("s699"))) {
            Walk walk = new Walk(tree, new Interpreter.Scenario(failing, Map.of()));
            assertThat(walk.run("workflows/random")).isTrue();
            assertThat(Stream.of("next", "watcher", "handler").filter(walk.finishedBefore()::containsKey))
                    .containsExactlyElementsOf(failing.isEmpty() ? List.of("next") : List.of("watcher", "handler"));
        }
    }

    @Property(seed = "8", tries = 1000)
    void exportedWorkflowRunsAsTheInterpreterSays(@ForAll long seed) {
        Random random = new Random(seed);
        assertRunsAsInterpreted(RandomDesigns.controlFlow(random, 2 + random.nextInt(12)), random);
    }

    @Property(seed = "10", tries = 120)
    void splitWorkflowRunsAsTheInterpreterSays(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow workflow = RandomDesigns.controlFlow(random, 10 + random.nextInt(8));
        FileTree tree = assertRunsAsInterpreted(
                workflow.withSteps(workflow.steps().map(step -> step.withNote("long ".repeat(3000)))), random);
        assertThat(tree.files()).containsKey("workflows/random/_part-2/workflow.xml");
    }

    @Test
    void stepsThatReadEachOthersOutputStayInOneFileWhenTheRestIsSplitOff() {
        Workflow chain = Workflow.named("random")
                .withSteps(ByName.of(IntStream.range(0, 600)
                        .mapToObj(index -> Step.of(
                                        "s" + index,
                                        Designs.command(index == 599 ? "echo ${wf:actionData('s0')['k']}" : "true"))
                                .withLinks(index == 0 ? List.of() : List.of(Link.after("s" + (index - 1)))))
                        .toList()));

        assertKeepsDependencies(chain);

        assertThat(export(chain).text("workflows/random/workflow.xml"))
                .contains("name=\"s0\"", "name=\"s599\"")
                .doesNotContain("name=\"s300\"");
    }

    /** Adds a random nesting of series and parallels after the given steps, and returns its last ones. */
    private static List<String> seriesParallel(Random random, int depth, List<String> after, List<Step> steps) {
        if (depth == 0 || random.nextInt(5) == 0) {
            steps.add(Step.of("s" + steps.size(), Designs.command("true"))
                    .withLinks(after.stream().map(Link::after).toList()));
            return List.of("s" + (steps.size() - 1));
        }
        List<String> first = seriesParallel(random, depth - 1, after, steps);
        return random.nextBoolean()
                ? seriesParallel(random, depth - 1, first, steps)
                : Stream.concat(first.stream(), seriesParallel(random, depth - 1, after, steps).stream())
                        .toList();
    }
}
