package org.gridloom.renderers.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static Diagram laidOut(Workflow workflow) {
        Project project = Placement.complete(Project.named("p").withWorkflow(workflow), ElkLayout::new);
        return Diagram.of(project, project.workflows().get(workflow.name()), GridChoice.DEFAULTS);
    }

    private static void assertNoOverlap(Diagram diagram) {
        for (Shape shape : diagram.shapes()) {
            assertThat(diagram.shapes().stream().filter(other -> other.box().intersects(shape.box())))
                    .containsExactly(shape);
        }
    }

    @Property(seed = "10", tries = 30)
    void shapesNeverOverlapAndLinksPointDown(@ForAll long seed) {
        Random random = new Random(seed);
        Diagram diagram = laidOut(RandomDesigns.dependencies(random, 2 + random.nextInt(40)));
        assertNoOverlap(diagram);
        assertThat(diagram.lines())
                .allSatisfy(line -> assertThat(
                                diagram.shapes().get(line.target()).box().top())
                        .isGreaterThan(diagram.shapes().get(line.source()).box().bottom()));
    }

    @Property(seed = "11", tries = 20)
    void notesStayAndStepsKeepClearOfThem(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow workflow = RandomDesigns.dependencies(random, 1 + random.nextInt(20));
        Point place = new Point(random.nextInt(400), random.nextInt(400));
        Diagram diagram = laidOut(
                workflow.withNotes(Map.of("placed", "Ask before a rerun.\n".repeat(5), "loose", "x".repeat(200)))
                        .withPositions(workflow.positions().plus(NodeId.note("placed"), place)));
        assertThat(diagram.shape(NodeId.note("placed")).map(Shape::centre)).contains(place);
        assertNoOverlap(diagram);
    }

    @Test
    void longChainDoesNotOverflowTheStack() {
        Diagram diagram = laidOut(Workflow.named("w")
                .withSteps(ByName.of(IntStream.range(0, 10_000)
                        .mapToObj(index ->
                                Step.of("s" + index, Job.ofType("no-op")).withLink(Link.after("s" + (index - 1))))
                        .toList())));
        assertThat(diagram.shapes().stream().map(Shape::centre).distinct()).hasSize(10_000);
    }

    @Test
    void stepAddedByHandIsFittedInWithoutMovingTheOthers() {
        Project sample = ProjectFolder.open(Designs.sample("hello-sandbox")).project();
        Workflow before = sample.workflows().get("daily-sales");
        Project after = Placement.complete(
                sample.withWorkflow(
                        before.withStep(Step.of("extra", Job.ofType("no-op")).withLink(Link.after("load-orders")))),
                ElkLayout::new);
        assertThat(after.workflows().get("daily-sales").positions())
                .containsAllEntriesOf(before.positions())
                .containsKey(NodeId.step("extra"));
        assertNoOverlap(Diagram.of(after, after.workflows().get("daily-sales"), GridChoice.DEFAULTS));
    }
}
