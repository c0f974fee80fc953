package org.gridloom.app.window.canvas;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.app.window.palette.PaletteItem;
import org.gridloom.app.window.shared.Chooser;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.Rewiring;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** Puts the palette's items on a canvas, where there is room for them. */
record Adding(WorkflowCanvas canvas, CanvasHost host) {
    private static final int ROW = 92;

    /** In the middle of the view, or the first free spot below. */
    Point freeSpot() {
        CanvasView view = canvas.view();
        return firstFree(view.pointAt(view.getWidth() / 2, view.getHeight() / 3), 0, ROW);
    }

    /** After the selected node, or into the selected link. */
    void quickAdd() {
        Selection.OnCanvas selection = canvas.selection();
        Diagram diagram = canvas.view().diagram();
        Optional<Shape> before = selection.nodes().stream()
                .findFirst()
                .filter(chosen -> selection.nodes().size() == 1 && !chosen.isNote())
                .flatMap(diagram::shape);
        Optional<Line> line = diagram.lines().stream()
                .filter(own -> own.connection() instanceof Connection.Flow
                        && selection.connections().contains(own.connection()))
                .findFirst();
        ask(
                before.map(shape -> shape.centre().movedBy(0, ROW))
                        .or(() -> line.map(own -> new Point(
                                (int) own.route().xAt(0.5), (int) own.route().yAt(0.5))))
                        .map(wanted -> firstFree(wanted, ROW / 2, 0))
                        .orElseGet(this::freeSpot),
                before.map(Shape::id),
                line.map(own -> (Connection.Flow) own.connection()));
    }

    /** Lets the user choose what is added. */
    void ask(Point at, Optional<NodeId> after, Optional<Connection.Flow> into) {
        Function<NodeId, Optional<Edit>> linking = added -> after.filter(any -> !added.isNote())
                .map(source -> canvas.linking().edit(source, added, Optional.empty()))
                .or(() -> inserting(added, into));
        Chooser.show(
                host.dialogs(),
                after.map(source -> "Add after " + source.name()).orElse("Add"),
                PaletteItem.allFor(host.workspace().project()).stream()
                        .map(item -> new Chooser.Option(
                                item.label(),
                                item.section(),
                                () -> Controls.badge(item.look()),
                                () -> add(item, at, linking)))
                        .toList());
    }

    void atCentre(PaletteItem item) {
        add(item, freeSpot(), added -> Optional.empty());
    }

    /** A step that lands on a link goes between its ends. */
    void drop(PaletteItem item, Point at) {
        add(item, at, added -> inserting(added, canvas.linkAt(at)));
    }

    private Optional<Edit> inserting(NodeId added, Optional<Connection.Flow> into) {
        return into.filter(any -> added.isStep()).map(line -> Rewiring.insert(canvas.workflow(), added.name(), line));
    }

    private Point firstFree(Point wanted, int dx, int dy) {
        Diagram diagram = canvas.view().diagram();
        return Stream.iterate(wanted, point -> point.movedBy(dx, dy))
                .filter(point -> IntStream.of(-80, 0, 80)
                        .allMatch(side ->
                                diagram.shapeAt(point.x() + side, point.y(), 36).isEmpty()))
                .findFirst()
                .orElseThrow();
    }

    private void add(PaletteItem item, Point at, Function<NodeId, Optional<Edit>> linking) {
        PaletteItem.Addition addition = item.addition().to(host.workspace().project(), canvas.workflow(), at);
        if (canvas.apply(
                linking.apply(addition.node()).map(addition.edit()::andThen).orElse(addition.edit()))) {
            canvas.view().requestFocus();
            canvas.select(Set.of(addition.node()), Set.of());
            canvas.reveal(addition.node());
        }
    }
}
