package org.gridloom.renderers.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.junit.jupiter.api.Test;
import org.pcollections.HashTreePMap;

class RoutingTest {
    /** Steps that stand apart in no order, each after two others anywhere, or after itself. */
    private static Workflow scattered(Random random, int count) {
        int columns = (int) Math.sqrt(count) + 1;
        Map<NodeId, Point> positions = new HashMap<>();
        for (int index = 0; index < count; index++) {
            positions.put(
                    NodeId.step("s" + index),
                    new Point(index % columns * 280 + random.nextInt(100), index / columns * 110 + random.nextInt(52)));
        }
        return Workflow.named("w")
                .withSteps(ByName.of(IntStream.range(0, count)
                        .mapToObj(index -> Step.of("s" + index, Job.ofType("no-op"))
                                .withLinks(List.of(
                                        Link.after("s" + random.nextInt(count)),
                                        Link.of("s" + random.nextInt(count), Link.Kind.FAILURE))))
                        .toList()))
                .withPositions(HashTreePMap.from(positions));
    }

    private static Diagram drawn(Workflow workflow) {
        return Diagram.of(Project.named("p"), workflow, GridChoice.DEFAULTS);
    }

    private static boolean enters(Cubic curve, Box box) {
        Box hull = curve.hull();
        return hull.intersects(box)
                && (hull.width() + hull.height() < 1
                        || enters(curve.firstHalf(), box)
                        || enters(curve.secondHalf(), box));
    }

    private static void assertClean(Diagram diagram) {
        List<Box> insides =
                diagram.shapes().stream().map(shape -> shape.box().grownBy(-1)).toList();
        assertThat(diagram.lines().stream()
                        .filter(line -> insides.stream()
                                .filter(line.route().bounds()::intersects)
                                .anyMatch(box -> IntStream.range(0, line.route().curves())
                                        .anyMatch(curve -> enters(line.route().curve(curve), box))))
                        .map(Line::connection))
                .isEmpty();
        assertThat(diagram.lines())
                .allMatch(line -> line.route().yAt(0)
                                == diagram.shapes().get(line.source()).box().bottom()
                        && line.route().yAt(1)
                                == diagram.shapes().get(line.target()).box().top());
    }

    @Property(seed = "21", tries = 150)
    void noLinePassesThroughAShape(@ForAll long seed) {
        Random random = new Random(seed);
        assertClean(drawn(scattered(random, 1 + random.nextInt(40))));
    }

    @Test
    void largeDiagramKeepsTheRoutesThatADragLeavesAlone() {
        Workflow workflow = scattered(new Random(22), 600);
        NodeId dragged = NodeId.step("s312");
        Diagram before = drawn(workflow.withPositions(workflow.positions().plus(dragged, new Point(-500, 0))));
        assertClean(before);
        Diagram after = drawn(workflow);
        after.reuseRoutesOf(before.moved(Set.of(dragged), 300, 300));
        assertThat(after.lines().stream().filter(Line::isRouted).count()).isBetween(900L, 1199L);
        assertClean(after);
    }

    @Test
    void eachOfParallelLinksCanBePointedAt() {
        List<Link> links =
                Stream.of("x", "y", "z").map(name -> Link.onCase("a", name)).toList();
        Diagram diagram = drawn(Workflow.named("w")
                .withStep(Step.of("a", Job.ofType("no-op")))
                .withStep(Step.of("b", Job.ofType("no-op")).withLinks(links))
                .withStep(Step.of("c", Job.ofType("no-op")).withLinks(links))
                .withPositions(HashTreePMap.from(
                        Map.of(NodeId.step("b"), new Point(0, 120), NodeId.step("c"), new Point(0, 240)))));
        assertClean(diagram);
        assertThat(diagram.lines())
                .hasSize(6)
                .allSatisfy(line -> assertThat(diagram.lineAt(
                                line.route().xAt(0.5), line.route().yAt(0.5), 1))
                        .containsSame(line));
    }
}
