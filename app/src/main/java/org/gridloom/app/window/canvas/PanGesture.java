package org.gridloom.app.window.canvas;

import org.gridloom.renderers.paint.Viewport;

/** Drags the whole picture. */
record PanGesture(CanvasView view, Viewport start, double startX, double startY, Runnable onClick) implements Gesture {
    @Override
    public void drag(double x, double y) {
        view.viewport().set(start.pannedBy(x - startX, y - startY));
    }

    @Override
    public void release(double x, double y) {
        if (Math.hypot(x - startX, y - startY) < Pointer.SLACK) {
            onClick.run();
        }
    }
}
