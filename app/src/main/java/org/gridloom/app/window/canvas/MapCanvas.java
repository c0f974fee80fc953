package org.gridloom.app.window.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.app.window.tree.ElementKinds;
import org.gridloom.model.data.DataFlow;
import org.gridloom.model.data.Overview;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Look;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.paint.Theme;
import org.pcollections.HashTreePMap;

/** A picture of the whole project. A click shows an element with all that it hangs together with, and a double click opens it. */
public final class MapCanvas {
    private final Subject subject;
    private final Workspace workspace;
    private final CanvasHost host;
    private final CanvasView view;
    private final Label emptyHint;
    private Overview drawn = new Overview(Workflow.named("none"), Map.of());
    private Optional<Gesture> gesture = Optional.empty();

    public enum Subject {
        LINEAGE("Workflows, and the views that they read and write", "Add a view, and link jobs to it."),
        OVERVIEW("Bundles, schedules and workflows, and what starts them", "Add a workflow in the project tree.");

        private final String title;
        private final String whenEmpty;

        Subject(String title, String whenEmpty) {
            this.title = title;
            this.whenEmpty = whenEmpty;
        }
    }

    public MapCanvas(Subject subject, CanvasHost host) {
        this.subject = subject;
        this.workspace = host.workspace();
        this.host = host;
        emptyHint = Controls.muted(subject.whenEmpty);
        view = new CanvasView(Diagram.of(workspace.project(), Workflow.named(""), GridChoice.DEFAULTS));
        view.setId(Words.of(subject));
        view.setAccessibleText(subject.title);
        view.setOnMousePressed(mouse ->
                gesture = Optional.of(new PanGesture(view, view.viewport().get(), mouse.getX(), mouse.getY(), () -> {
                    Point point = view.pointAt(mouse.getX(), mouse.getY());
                    Address address = view.diagram()
                            .shapeAt(point.x(), point.y(), 0)
                            .map(shape -> addressOf(drawn, shape.id()))
                            .orElse(Address.PROJECT);
                    if (mouse.getClickCount() == 2) {
                        host.reveal().accept(address);
                    } else {
                        workspace.select(Selection.of(address));
                    }
                })));
        view.setOnMouseDragged(mouse -> gesture.ifPresent(current -> current.drag(mouse.getX(), mouse.getY())));
        view.setOnMouseReleased(mouse -> gesture.ifPresent(current -> current.release(mouse.getX(), mouse.getY())));
        refresh();
    }

    public Node node() {
        return new VBox(
                CanvasHeader.of(Controls.muted(subject.title), view, host.pictureButton(view, Words.of(subject))),
                Controls.growing(new StackPane(view, emptyHint)));
    }

    public void refresh() {
        Project project = workspace.project();
        Overview map = subject == Subject.LINEAGE ? new Overview(DataFlow.of(project), Map.of()) : Overview.of(project);
        emptyHint.setVisible(
                map.flow().steps().isEmpty() && map.flow().positions().isEmpty());
        view.setTheme(workspace.dark().get() ? Theme.DARK : Theme.LIGHT);
        if (!drawn.equals(map)) {
            drawn = map;
            Function<NodeId, Look> looks =
                    node -> ElementKinds.look(addressOf(map, node).kind());
            host.background()
                    .run(
                            "Laying out",
                            () -> Diagram.ofMap(
                                    project,
                                    map.flow()
                                            .withPositions(HashTreePMap.from(new ElkLayout()
                                                    .arrange(Diagram.ofMap(project, map.flow(), looks)))),
                                    looks),
                            diagram -> {
                                view.show(diagram);
                                view.fit();
                                highlight();
                            });
        }
        highlight();
    }

    private static Address addressOf(Overview map, NodeId node) {
        return map.elements()
                .getOrDefault(node, Address.of(node.isStep() ? Address.Kind.WORKFLOW : Address.Kind.VIEW, node.name()));
    }

    private void highlight() {
        Optional<Address> selected =
                workspace.selection().get().subject().map(address -> Address.of(address.kind(), address.name()));
        Set<NodeId> nodes = view.diagram().shapes().stream()
                .map(Shape::id)
                .filter(node -> selected.equals(Optional.of(addressOf(drawn, node))))
                .collect(toSet());

        view.highlight(shown -> shown.withMarks(Marks.ofViews(workspace))
                .withNodes(nodes)
                .withFocus(Optional.of(nodes)
                        .filter(any -> !nodes.isEmpty() && gesture.isPresent())
                        .map(any -> Stream.of(false, true)
                                .flatMap(downstream -> Walking.reach(view.diagram(), nodes, downstream).stream())
                                .collect(toSet()))));
    }
}
