package org.gridloom.renderers.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class DiagramTest {
    private final Project project = CanvasEdits.place(
                    "",
                    "w",
                    Map.of(
                            NodeId.step("a"),
                            new Point(0, 0),
                            NodeId.step("b"),
                            new Point(0, 100),
                            NodeId.step("c"),
                            new Point(0, 200)))
            .applyTo(Designs.project(
                    "", "w", "steps: {a: {type: no-op}, b: {type: no-op, after: a}, c: {type: no-op, after: [a, b]}}"));
    private final Diagram diagram = Diagram.of(project, project.workflows().get("w"), GridChoice.DEFAULTS);

    @Test
    void findsWhatIsUnderThePointer() {
        assertThat(diagram.shapeAt(70, 110, 0).map(Shape::id)).contains(NodeId.step("b"));
        assertThat(diagram.shapeAt(0, 50, 0)).isEmpty();
        assertThat(diagram.lineAt(2, 62, 4).map(Line::connection)).contains(new Connection.Flow(Link.after("a"), "b"));
        assertThat(diagram.moved(Set.of(NodeId.step("b")), 300, 0)
                        .shapeAt(300, 100, 0)
                        .map(Shape::id))
                .contains(NodeId.step("b"));
    }

    @Test
    void longLinkGoesAroundTheShapeInItsWay() {
        Route route = diagram.lines().stream()
                .filter(line -> line.connection().equals(new Connection.Flow(Link.after("a"), "c")))
                .findFirst()
                .orElseThrow()
                .route();
        Box between = diagram.shape(NodeId.step("b")).orElseThrow().box();
        assertThat(IntStream.rangeClosed(0, 100))
                .noneMatch(percent -> between.contains(route.xAt(percent / 100.0), route.yAt(percent / 100.0)));
    }
}
