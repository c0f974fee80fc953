package org.gridloom.app.window.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Shape;

/** Adds the nodes that a rubber band touches to the selection. */
record BandGesture(WorkflowCanvas canvas, Point start) implements Gesture {
    @Override
    public void drag(double x, double y) {
        canvas.view().highlight(shown -> shown.withBand(Optional.of(band(x, y))));
    }

    @Override
    public void release(double x, double y) {
        cancel();
        Box band = band(x, y);
        canvas.select(
                Stream.concat(
                                canvas.selection().nodes().stream(),
                                canvas.view().diagram().shapes().stream()
                                        .filter(shape -> shape.box().intersects(band))
                                        .map(Shape::id))
                        .collect(toSet()),
                Set.of());
    }

    @Override
    public void cancel() {
        canvas.view().highlight(shown -> shown.withBand(Optional.empty()));
    }

    private Box band(double x, double y) {
        Point end = canvas.view().pointAt(x, y);
        return Box.spanning(start.x(), start.y(), end.x(), end.y());
    }
}
