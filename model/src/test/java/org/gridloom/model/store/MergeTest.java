package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.pcollections.TreePMap;

class MergeTest {
    private static final String STEPS = "steps: {a: {type: no-op}, b: {type: no-op, after: a}}";

    /** Each side changes, deletes or leaves each step, so the outcome for each is known beforehand. */
    @Property(seed = "7", tries = 300)
    void everyChangeSurvivesOrIsAskedAbout(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow base = RandomDesigns.controlFlow(random, 8);
        Workflow mine = edited(base, random, "mine");
        Workflow theirs = edited(base, random, "theirs");
        Merge merge = Merge.of(holding(base), holding(mine), holding(theirs));
        List<String> clashes = new ArrayList<>();
        Stream.of(base, mine, theirs)
                .flatMap(workflow -> workflow.steps().names().stream())
                .distinct()
                .forEach(name -> {
                    Optional<Step> was = base.steps().find(name);
                    Optional<Step> my = mine.steps().find(name);
                    Optional<Step> their = theirs.steps().find(name);
                    assertThat(steps(merge.keepingMine()).find(name)).isEqualTo(my.equals(was) ? their : my);
                    assertThat(steps(merge.takingTheirs()).find(name)).isEqualTo(their.equals(was) ? my : their);
                    if (Stream.of(was, my, their).distinct().count() == 3) {
                        clashes.add("step " + base.name() + "/" + name);
                    }
                });
        assertThat(merge.clashes()).containsExactlyInAnyOrderElementsOf(clashes);
        assertThat(steps(merge.keepingMine()).names().stream()
                        .filter(mine.steps()::has)
                        .filter(base.steps()::has))
                .isSorted();
        assertThat(Merge.of(holding(base), merge.takingTheirs(), holding(theirs))
                        .clashes())
                .isEmpty();
    }

    @Test
    void definitionsFilesAndSettingsMergeOneByOne() {
        Merge merge = Merge.of(
                Designs.project("definition-sets: {default: {values: {x: 1, y: 1}}}", "w", STEPS),
                ElementEdits.putFile("mine.sh", FileContent.of("m"))
                        .applyTo(Designs.project(
                                "definition-sets: {default: {values: {x: 2, y: 1}}}", "w", STEPS + "\ndescription: d")),
                ElementEdits.putFile("theirs.sh", FileContent.of("t"))
                        .applyTo(Designs.project(
                                "definition-sets: {default: {values: {x: 1, y: 3}}}",
                                "w",
                                STEPS + "\nparameters: {p: q}")));
        assertThat(merge.clashes()).isEmpty();
        assertThat(merge.keepingMine().files()).containsOnlyKeys("mine.sh", "theirs.sh");
        assertThat(merge.keepingMine().withFiles(TreePMap.empty()))
                .isEqualTo(Designs.project(
                        "definition-sets: {default: {values: {x: 2, y: 3}}}",
                        "w",
                        STEPS + "\ndescription: d\nparameters: {p: q}"));
    }

    @Test
    void editingAWorkflowThatTheyDeletedIsAClash() {
        Project mine = Designs.project("", "w", STEPS + "\ndescription: d");
        Merge merge = Merge.of(Designs.project("", "w", STEPS), mine, Designs.project(""));
        assertThat(merge).isEqualTo(new Merge(mine, Designs.project(""), List.of("workflow w")));
    }

    @Test
    void movingANodeOnBothSidesKeepsMyPlaceWithoutAsking() {
        Project base = Designs.project("", "w", STEPS);
        Function<Point, Project> moved = place ->
                CanvasEdits.place("Move", "w", Map.of(NodeId.step("a"), place)).applyTo(base);
        Project mine = moved.apply(new Point(1, 1));
        assertThat(Merge.of(base, mine, moved.apply(new Point(2, 2)))).isEqualTo(new Merge(mine, mine, List.of()));
    }

    private static Workflow edited(Workflow base, Random random, String side) {
        List<Step> steps = new ArrayList<>();
        for (Step step : base.steps()) {
            switch (random.nextInt(10)) {
                case 0 -> {}
                case 1, 2 -> steps.add(step.withNote(side));
                case 3 -> steps.add(step.withNote("both"));
                case 4 -> steps.addAll(List.of(step, step.withName(step.name() + side)));
                case 5 ->
                    steps.addAll(
                            List.of(step, step.withName(step.name() + "new").withNote(side)));
                default -> steps.add(step);
            }
        }
        return base.withSteps(ByName.of(steps));
    }

    private static Project holding(Workflow workflow) {
        return Project.named("p").withWorkflow(workflow);
    }

    private static ByName<Step> steps(Project project) {
        return project.workflows().iterator().next().steps();
    }
}
