package org.gridloom.app.window.canvas;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.edit.Connection;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.diagram.Shape;

/** Draws a link from a node's handle, or moves one end of a link. A new one that ends in the open asks for a step to put there. */
final class LinkGesture implements Gesture {
    /** A shorter drag is a slip of the hand. */
    private static final double LEAST_PIXELS = 30;

    private final WorkflowCanvas canvas;
    private final Shape fixed;
    private final boolean fixedIsSource;
    private final Optional<Connection> replaced;
    private final Map<NodeId, Optional<String>> refusals = new HashMap<>();

    LinkGesture(WorkflowCanvas canvas, Shape fixed, boolean fixedIsSource, Optional<Connection> replaced) {
        this.canvas = canvas;
        this.fixed = fixed;
        this.fixedIsSource = fixedIsSource;
        this.replaced = replaced;
    }

    @Override
    public void drag(double x, double y) {
        Point pointer = canvas.view().pointAt(x, y);
        Optional<Shape> other = other(pointer);
        Box loose = other.map(Shape::box).orElse(Box.around(pointer.x(), pointer.y(), 0, 0));
        Box source = fixedIsSource ? fixed.box() : loose;
        Box target = fixedIsSource ? loose : fixed.box();
        canvas.view()
                .highlight(shown -> shown.withPendingLink(Optional.of(
                                Route.direct(source.centreX(), source.bottom(), target.centreX(), target.top())))
                        .withRefusal(other.flatMap(shape -> refusals.computeIfAbsent(
                                shape.id(), node -> canvas.linking().refusal(source(node), target(node), replaced)))));
    }

    @Override
    public void release(double x, double y) {
        cancel();
        Point pointer = canvas.view().pointAt(x, y);
        other(pointer)
                .map(Shape::id)
                .ifPresentOrElse(node -> canvas.linking().connect(source(node), target(node), replaced), () -> {
                    if (replaced.isEmpty()
                            && !fixed.box()
                                    .grownBy(LEAST_PIXELS
                                            / canvas.view().viewport().get().zoom())
                                    .contains(pointer.x(), pointer.y())) {
                        canvas.adding()
                                .ask(
                                        pointer.movedBy(0, (int) Shape.HEIGHT / 2),
                                        Optional.of(fixed.id()),
                                        Optional.empty());
                    }
                });
    }

    @Override
    public void cancel() {
        canvas.view().highlight(shown -> shown.withPendingLink(Optional.empty()).withRefusal(Optional.empty()));
    }

    private NodeId source(NodeId other) {
        return fixedIsSource ? fixed.id() : other;
    }

    private NodeId target(NodeId other) {
        return fixedIsSource ? other : fixed.id();
    }

    private Optional<Shape> other(Point pointer) {
        return canvas.view()
                .diagram()
                .shapeAt(pointer.x(), pointer.y(), 8)
                .filter(shape -> !shape.id().equals(fixed.id()));
    }
}
