package org.gridloom.model.edit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Inheritance;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.DesignText;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;

class RestructuringTest {
    private static final Point STILL = new Point(0, 0);
    private static final Project SHOP = Designs.project(
                    """
    definition-sets: {default: {values: {root: '/data/${def:team}', team: shop, unused: x}}}
    property-sets: {base: {properties: {queue: etl}}, team: {base: base}, other: }
    templates: {loader: {type: command, property-set: team}}
    views: {orders: {location: '${def:root}/orders'}}
    """, "w", """
    steps:
      a: {template: loader, writes: orders, with: {commands: 'sh bin/a.sh ${view:orders}'}}
      b: {workflow: w/b, after: a}
      c: {type: command, after: b, with: {commands: echo orders_daily}}
      alarm: {type: no-op, after-failure: c}
    notes: {why: Nightly.}
    """, "w/b", "steps: {x: {type: no-op}, y: {type: no-op, after: x}}")
            .withFiles(TreePMap.from(Map.of(
                    "bin/a.sh",
                    FileContent.of("echo ORDERS_daily\r\necho orders_daily\r\n"),
                    "bin/other.sh",
                    FileContent.of(""))));

    @TempDir
    Path folder;

    private static Set<NodeId> steps(String... names) {
        return Stream.of(names).map(NodeId::step).collect(toSet());
    }

    private static List<Link> links(Project project, String step) {
        return project.workflows().get("w").steps().get(step).links();
    }

    @Test
    void stepsPastedIntoAnotherProjectBringWhatTheyNeedAndNothingElse() {
        String text =
                DesignText.write(Fragments.withTextFiles(Fragments.copy(SHOP, "w", steps("a", "b"), false), SHOP));
        Project pasted = Fragments.paste(
                        Designs.project("", "main", "steps: {b: {type: no-op}}"),
                        "main",
                        DesignText.read(text.replace("\n", "\r\n")),
                        STILL)
                .project();
        assertThat(Designs.errors(pasted, "")).isEmpty();
        assertThat(pasted.files()).containsOnlyKeys("bin/a.sh");
        assertThat(pasted.workflows().names()).containsExactly("main", "main/b-2");
        assertThat(Designs.job(Designs.resolve(pasted, ""), "main", "a").properties())
                .containsEntry("command", "sh bin/a.sh /data/shop/orders")
                .containsEntry("queue", "etl");
        assertThat(text).doesNotContain("unused", "other");
        assertThatThrownBy(() -> DesignText.read(text.replace("bin/a.sh:", "../a.sh:")))
                .hasMessageContaining("outside the project");
    }

    @Test
    void insertingAndReconnectingUndoEachOther() {
        Project inserted = CanvasEdits.addStep("w", Step.of("n", Job.ofType("no-op")), STILL)
                .andThen(Rewiring.insert("w", "n", new Connection.Flow(Link.of("c", Link.Kind.FAILURE), "alarm")))
                .applyTo(SHOP);
        assertThat(links(inserted, "n")).containsExactly(Link.of("c", Link.Kind.FAILURE));
        assertThat(links(inserted, "alarm")).containsExactly(Link.after("n"));
        assertThat(Rewiring.deleteAndReconnect("w", steps("n")).applyTo(inserted))
                .isEqualTo(SHOP);
        assertThat(links(Rewiring.deleteAndReconnect("w", steps("b", "c")).applyTo(SHOP), "alarm"))
                .isEmpty();
    }

    @Test
    void collapsedStepsKeepTheirOrderAndExpandAgain() {
        Project collapsed = Rewiring.collapse("w", steps("a", "b"), "load").applyTo(SHOP);
        assertThat(collapsed.workflows().names()).containsExactly("w", "w/load", "w/load/b");
        assertThat(links(collapsed, "c")).containsExactly(Link.after("load"));
        assertThat(Designs.errors(collapsed, "")).isEmpty();
        Project expanded = Rewiring.expand("w", "load").applyTo(collapsed);
        assertThat(expanded.workflows().names()).isEqualTo(SHOP.workflows().names());
        assertThat(expanded.workflows().get("w").steps())
                .containsExactlyInAnyOrderElementsOf(SHOP.workflows().get("w").steps());
        assertThatThrownBy(() -> Rewiring.collapse("w", steps("a", "c"), "ends").applyTo(SHOP))
                .hasMessageContaining("lies between");
    }

    @Test
    void searchReachesScriptsAndReplacesValuesButNoReferences() {
        Search search = Search.of("orders", true, false);
        Project replaced = search.replace(
                SHOP,
                search.in(SHOP).stream()
                        .filter(hit -> hit.excerpt().contains("echo")
                                || hit.place().field().contains("writes"))
                        .toList(),
                "$1\\");
        assertThat(TextFiles.read("", replaced.files().get("bin/a.sh")))
                .isEqualTo("echo ORDERS_daily\r\necho $1\\_daily\r\n");
        assertThat(Designs.job(Designs.resolve(replaced, ""), "w", "c").properties())
                .containsEntry("command", "echo $1\\_daily");
        assertThat(replaced.workflows().get("w").steps().get("a"))
                .isEqualTo(SHOP.workflows().get("w").steps().get("a"));
    }

    @Test
    void usagesAreReferencesAndNotLookalikes() {
        assertThat(Search.usages(SHOP, Address.of(Address.Kind.VIEW, "orders")))
                .extracting(Search.Hit::place)
                .containsExactly(
                        Address.step("w", "a").at("writes"),
                        Address.step("w", "a").at("with", "commands"));
        assertThat(Search.usages(SHOP, Address.workflow("w/b")))
                .extracting(Search.Hit::place)
                .containsExactly(Address.step("w", "b").at("workflow"));
        assertThat(Search.usages(SHOP, Address.workflow("w"))).isEmpty();
    }

    @Test
    void firstQuickFixMendsEachProblem() {
        Project project = Designs.project(
                "definition-sets: {default: {values: {root: /r}}}\nviews: {clicks: {location: /c}}", "w", """
      steps:
        load: {type: command, reads: clikcs@-1, property-set: team, with: {comands: 'sh bin/new.sh ${def:rot} ${def:elsewhere}'}}
        bad_name: {type: no-op, after: [lod, vanished]}
      """);
        for (int round = 0; round < 12; round++) {
            Problems problems = new Problems();
            Project before = project;
            Resolver.resolve(project, GridChoice.DEFAULTS, problems);
            project = problems.list().stream()
                    .flatMap(problem -> QuickFixes.of(problem, before).stream())
                    .findFirst()
                    .map(fix -> fix.applyTo(before))
                    .orElse(before);
        }
        assertThat(Designs.problems(project, "")).isEmpty();
        assertThat(links(project, "bad-name")).containsExactly(Link.after("load"));
        assertThat(project.files()).containsKey("bin/new.sh");
    }

    @Test
    void severalJobsChangeOnlyWhereTheirCommonPartDoes() {
        Job one = Designs.command("one").withField("environment", new FieldValue.Table(Map.of("A", "1")));
        Job common = SeveralJobs.common(List.of(one, Designs.command("two")));
        assertThat(SeveralJobs.change(
                        one, common, common.withField("environment", new FieldValue.Table(Map.of("B", "2")))))
                .isEqualTo(one.withField("environment", new FieldValue.Table(Map.of("A", "1", "B", "2"))));
    }

    @Test
    void inheritedValuesAreThoseThatTheJobRunsWith() {
        Project sample = ProjectFolder.open(Designs.sample("web-analytics")).project();
        Definitions definitions = Definitions.of(sample, GridChoice.of("prod"));
        int compared = 0;
        for (ResolvedStep resolved : Designs.resolve(sample, "prod").workflows().values().stream()
                .flatMap(workflow -> workflow.steps().stream())
                .toList()) {
            Optional<Step> step =
                    sample.workflows().get(resolved.address().name()).steps().find(resolved.name());
            if (step.map(Step::action).orElse(null) instanceof Job job) {
                for (Map.Entry<String, Inheritance.Inherited> entry : Inheritance.of(
                                sample, "prod", job, resolved.address().name(), step)
                        .entrySet()) {
                    if (job.properties().isEmpty()
                            && job.fields().keySet().stream().noneMatch(entry.getKey()::contains)
                            && !entry.getKey().matches("-D.*|hadoop-inject.*")) {
                        assertThat(((ResolvedJob) resolved.work()).effective())
                                .containsEntry(
                                        entry.getKey(),
                                        definitions
                                                .fill(entry.getValue().value())
                                                .text());
                        compared++;
                    }
                }
            }
        }
        assertThat(compared).isPositive();
    }

    @Test
    void randomEditsAreUndoneAndSavedWhole() {
        for (int seed = 0; seed < 25; seed++) {
            Random random = new Random(seed);
            Project start = SHOP.withWorkflow(RandomDesigns.controlFlow(random, 8));
            History history = new History(start);
            for (int edit = 0; edit < 40; edit++) {
                try {
                    history.apply(randomEdit(random, history.current()));
                } catch (Failure refused) {
                    assertThat(refused).hasMessageEndingWith(".");
                }
            }
            Project edited = history.current();
            assertThat(edited).isNotEqualTo(start);
            assertThat(ProjectFolder.open(ProjectFolder.create(folder.resolve("p" + seed), edited)
                                    .path())
                            .project()
                            .withFiles(edited.files()))
                    .as("seed %d", seed)
                    .isEqualTo(edited);
            while (history.undoLabel().isPresent()) {
                history.undo();
            }
            assertThat(history.current()).as("seed %d", seed).isEqualTo(start);
        }
    }

    private static Edit randomEdit(Random random, Project project) {
        Workflow workflow = project.workflows().stream()
                .toList()
                .get(random.nextInt(project.workflows().size()));
        String name = workflow.name();
        String fresh = CanvasEdits.freeStepName(project, name, "n");
        Point at = new Point(random.nextInt(900) - 300, random.nextInt(900));
        Edit add = CanvasEdits.addStep(
                name, Step.of(fresh, Designs.command("echo " + RandomDesigns.awkwardText(random))), at);
        if (workflow.steps().isEmpty()) {
            return add;
        }
        Supplier<NodeId> any = () -> NodeId.step(
                workflow.steps().names().get(random.nextInt(workflow.steps().size())));
        Set<NodeId> some = Stream.generate(any).limit(1L + random.nextInt(3)).collect(toSet());
        Step step = workflow.steps().get(any.get().name());
        Search search = Search.of("echo", true, true);
        return switch (random.nextInt(13)) {
            case 0 -> add;
            case 1 -> CanvasEdits.connect(name, CanvasEdits.between(workflow, any.get(), any.get()));
            case 2 -> CanvasEdits.delete(name, Set.of(any.get()), Set.of());
            case 3 -> Rewiring.deleteAndReconnect(name, some);
            case 4 -> Rewiring.collapse(name, some, fresh);
            case 5 -> Rewiring.expand(name, step.name());
            case 6 ->
                step.links().isEmpty()
                        ? add
                        : add.andThen(Rewiring.insert(
                                name, fresh, new Connection.Flow(step.links().get(0), step.name())));
            case 7 ->
                Edit.of(
                        "Paste",
                        before -> Fragments.paste(
                                        before,
                                        "w",
                                        DesignText.read(DesignText.write(Fragments.copy(before, name, some, false))),
                                        at)
                                .project());
            case 8 ->
                Edit.of(
                        "Duplicate",
                        before -> Fragments.paste(before, name, Fragments.copy(before, name, some, true), at)
                                .project());
            case 9 ->
                CanvasEdits.putNote(name, "note", RandomDesigns.awkwardText(random))
                        .andThen(CanvasEdits.place("", name, Map.of(NodeId.note("note"), at)));
            case 10 -> CanvasEdits.toggleDisabled(name, some);
            case 11 ->
                Edit.of(
                        "Replace",
                        before ->
                                search.replace(before, search.in(before), "echo " + RandomDesigns.awkwardText(random)));
            default -> ElementEdits.rename(Address.step(name, step.name()), fresh);
        };
    }
}
