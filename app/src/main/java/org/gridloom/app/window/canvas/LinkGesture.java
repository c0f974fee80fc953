package org.gridloom.app.window.canvas;

import java.util.Optional;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.diagram.Shape;

/** Draws a link from a node's handle to another node. */
record LinkGesture(WorkflowCanvas canvas, Shape source) implements Gesture {
    @Override
    public void drag(double x, double y) {
        Point pointer = canvas.view().pointAt(x, y);
        Route route = target(x, y)
                .map(shape -> Route.direct(
                        source.box().centreX(),
                        source.box().bottom(),
                        shape.box().centreX(),
                        shape.box().top()))
                .orElseGet(
                        () -> Route.direct(source.box().centreX(), source.box().bottom(), pointer.x(), pointer.y()));
        canvas.view().highlight(shown -> shown.withPendingLink(Optional.of(route)));
    }

    @Override
    public void release(double x, double y) {
        cancel();
        target(x, y).ifPresent(target -> canvas.connect(source.id(), target.id()));
    }

    @Override
    public void cancel() {
        canvas.view().highlight(shown -> shown.withPendingLink(Optional.empty()));
    }

    private Optional<Shape> target(double x, double y) {
        Point pointer = canvas.view().pointAt(x, y);
        return canvas.view()
                .diagram()
                .shapeAt(pointer.x(), pointer.y(), 8)
                .filter(shape -> !shape.id().equals(source.id()));
    }
}
