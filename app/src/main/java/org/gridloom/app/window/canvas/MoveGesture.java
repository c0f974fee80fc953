package org.gridloom.app.window.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.Rewiring;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** Moves the selected nodes, as one edit. The one under the pointer snaps into line with those in view, and a loose step can be put onto a link. */
final class MoveGesture implements Gesture {
    private static final double SNAP_PIXELS = 6;

    private final WorkflowCanvas canvas;
    private final Diagram start;
    private final Set<NodeId> nodes;
    private final Shape held;
    private final Point2D press;
    private final boolean isLoose;
    private final List<Point> neighbours;

    MoveGesture(WorkflowCanvas canvas, Shape held, Point2D press, boolean snaps) {
        this.canvas = canvas;
        this.start = canvas.view().diagram();
        this.nodes = canvas.selection().nodes();
        this.held = held;
        this.press = press;
        this.isLoose = nodes.size() == 1
                && held.id().isStep()
                && start.lines().stream()
                        .map(Line::connection)
                        .noneMatch(line -> line instanceof Connection.Flow
                                && (line.source().equals(held.id())
                                        || line.target().equals(held.id())));
        Box visible = canvas.view()
                .viewport()
                .get()
                .visible(canvas.view().getWidth(), canvas.view().getHeight());
        // From afar there would be something to snap to at every pixel.
        this.neighbours = start.shapes().stream()
                .filter(shape ->
                        snaps && zoom() >= 0.3 && shape.box().intersects(visible) && !nodes.contains(shape.id()))
                .map(Shape::centre)
                .toList();
    }

    @Override
    public void drag(double x, double y) {
        Point at = centre(x, y);
        canvas.view()
                .show(start.moved(
                        nodes,
                        at.x() - held.centre().x(),
                        at.y() - held.centre().y()));
        canvas.view()
                .highlight(shown -> shown.withGuides(neighbours.stream()
                        .filter(other -> other.x() == at.x() || other.y() == at.y())
                        .map(other -> Box.spanning(at.x(), at.y(), other.x(), other.y()))
                        .toList()));
        canvas.offer(link(at));
    }

    @Override
    public void release(double x, double y) {
        Point at = centre(x, y);
        Optional<Connection.Flow> link = link(at);
        cancel();
        if (press.distance(x, y) < Pointer.SLACK) {
            canvas.select(Set.of(held.id()), Set.of());
            return;
        }
        Edit move = CanvasEdits.place(
                "Move",
                canvas.workflow(),
                nodes.stream()
                        .flatMap(node -> start.shape(node).stream())
                        .collect(Collectors.toMap(
                                Shape::id,
                                shape -> shape.centre()
                                        .movedBy(
                                                at.x() - held.centre().x(),
                                                at.y() - held.centre().y()))));
        canvas.apply(
                link.map(line -> Rewiring.insert(canvas.workflow(), held.id().name(), line)
                                .andThen(move))
                        .orElse(move));
    }

    @Override
    public void cancel() {
        canvas.view().show(start);
        canvas.view().highlight(shown -> shown.withGuides(List.of()));
        canvas.offer(Optional.empty());
    }

    private double zoom() {
        return canvas.view().viewport().get().zoom();
    }

    private Optional<Connection.Flow> link(Point at) {
        return isLoose && !at.equals(held.centre()) ? canvas.linkAt(at) : Optional.empty();
    }

    private Point centre(double x, double y) {
        return press.distance(x, y) < Pointer.SLACK
                ? held.centre()
                : new Point(
                        snapped(held.centre().x() + (x - press.getX()) / zoom(), Point::x),
                        snapped(held.centre().y() + (y - press.getY()) / zoom(), Point::y));
    }

    private int snapped(double free, ToIntFunction<Point> axis) {
        return neighbours.stream()
                .map(axis::applyAsInt)
                .filter(line -> Math.abs(line - free) * zoom() <= SNAP_PIXELS)
                .min(Comparator.comparingDouble(line -> Math.abs(line - free)))
                .orElse((int) Math.round(free));
    }
}
