package org.gridloom.app.window.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.data.DataFlow;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.paint.Theme;
import org.pcollections.HashTreePMap;

/** Which workflows write and read which views, across the project. A click shows an element, and a double click opens a workflow. */
public final class LineageCanvas {
    private final Workspace workspace;
    private final Background background;
    private final CanvasView view;
    private final Label emptyHint = Controls.muted("The project has no views yet.");
    private Optional<Workflow> drawn = Optional.empty();
    private Optional<Gesture> gesture = Optional.empty();

    public LineageCanvas(Workspace workspace, Background background, Consumer<Address> reveal) {
        this.workspace = workspace;
        this.background = background;
        view = new CanvasView(Diagram.of(workspace.project(), Workflow.named(""), GridChoice.DEFAULTS));
        view.setId("lineage");
        view.setAccessibleText("Lineage of the project's views");
        view.setOnMousePressed(mouse ->
                gesture = Optional.of(new PanGesture(view, view.viewport().get(), mouse.getX(), mouse.getY(), () -> {
                    Point point = view.pointAt(mouse.getX(), mouse.getY());
                    view.diagram()
                            .shapeAt(point.x(), point.y(), 0)
                            .map(Shape::id)
                            .ifPresent(node -> {
                                Address address = Address.of(
                                        node.isStep() ? Address.Kind.WORKFLOW : Address.Kind.VIEW, node.name());
                                view.highlight(shown -> shown.withNodes(Set.of(node))
                                        .withConnections(view.diagram().lines().stream()
                                                .map(Line::connection)
                                                .filter(line -> line.source().equals(node)
                                                        || line.target().equals(node))
                                                .collect(toSet())));
                                if (mouse.getClickCount() == 2) {
                                    reveal.accept(address);
                                } else {
                                    workspace.select(Selection.of(address));
                                }
                            });
                })));
        view.setOnMouseDragged(mouse -> gesture.ifPresent(current -> current.drag(mouse.getX(), mouse.getY())));
        view.setOnMouseReleased(mouse -> gesture.ifPresent(current -> current.release(mouse.getX(), mouse.getY())));
        refresh();
    }

    public Node node() {
        return new VBox(
                CanvasHeader.of(Controls.muted("Workflows, and the views that they read and write"), view),
                Controls.growing(new StackPane(view, emptyHint)));
    }

    public void refresh() {
        Project project = workspace.project();
        Workflow flow = DataFlow.of(project);
        emptyHint.setVisible(project.views().isEmpty());
        view.setTheme(workspace.dark().get() ? Theme.DARK : Theme.LIGHT);
        view.highlight(shown -> shown.withMarks(Marks.ofViews(workspace)));
        if (!drawn.equals(Optional.of(flow))) {
            drawn = Optional.of(flow);
            background.run(
                    "Laying out",
                    () -> Diagram.ofLineage(
                            project,
                            flow.withPositions(
                                    HashTreePMap.from(new ElkLayout().arrange(Diagram.ofLineage(project, flow))))),
                    diagram -> {
                        view.show(diagram);
                        view.fit();
                    });
        }
    }
}
