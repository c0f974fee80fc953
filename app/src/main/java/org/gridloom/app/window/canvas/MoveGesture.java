package org.gridloom.app.window.canvas;

import java.util.Set;
import java.util.stream.Collectors;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;

/** Moves the selected nodes, as one edit. */
record MoveGesture(
        WorkflowCanvas canvas, Diagram start, Set<NodeId> nodes, double startX, double startY, Runnable onClick)
        implements Gesture {
    @Override
    public void drag(double x, double y) {
        Point offset = offset(x, y);
        canvas.view().show(start.moved(nodes, offset.x(), offset.y()));
    }

    @Override
    public void release(double x, double y) {
        Point offset = offset(x, y);
        if (offset.equals(new Point(0, 0))) {
            cancel();
            onClick.run();
            return;
        }
        canvas.apply(CanvasEdits.place(
                "Move",
                canvas.workflow(),
                nodes.stream()
                        .flatMap(node -> start.shape(node).stream())
                        .collect(Collectors.toMap(
                                Shape::id, shape -> shape.centre().movedBy(offset.x(), offset.y())))));
    }

    @Override
    public void cancel() {
        canvas.view().show(start);
    }

    private Point offset(double x, double y) {
        double zoom = canvas.view().viewport().get().zoom();
        return Math.hypot(x - startX, y - startY) < Pointer.SLACK
                ? new Point(0, 0)
                : new Point((int) Math.round((x - startX) / zoom), (int) Math.round((y - startY) / zoom));
    }
}
