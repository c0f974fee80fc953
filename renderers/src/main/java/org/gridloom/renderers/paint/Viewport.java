package org.gridloom.renderers.paint;

import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Cubic;

/** The part of a diagram that is shown: the diagram's point at the top left corner, and the scale. */
public record Viewport(double left, double top, double zoom) {
    private static final double FARTHEST = 0.002;
    private static final double NEAREST = 3;
    private static final double MARGIN = 40;

    /** Shows all of the box, centred, and never larger than life. */
    public static Viewport fitting(Box box, double width, double height) {
        double zoom = Math.max(
                FARTHEST, Math.min(1, Math.min((width - MARGIN) / box.width(), (height - MARGIN) / box.height())));
        return centredOn(box, zoom, width, height);
    }

    public static Viewport centredOn(Box box, double zoom, double width, double height) {
        return new Viewport(box.centreX() - width / 2 / zoom, box.centreY() - height / 2 / zoom, zoom);
    }

    public double screenX(double x) {
        return (x - left) * zoom;
    }

    public double screenY(double y) {
        return (y - top) * zoom;
    }

    public double diagramX(double screenX) {
        return left + screenX / zoom;
    }

    public double diagramY(double screenY) {
        return top + screenY / zoom;
    }

    public Box onScreen(Box box) {
        return new Box(screenX(box.left()), screenY(box.top()), screenX(box.right()), screenY(box.bottom()));
    }

    public Cubic onScreen(Cubic curve) {
        return new Cubic(
                screenX(curve.x1()),
                screenY(curve.y1()),
                screenX(curve.x2()),
                screenY(curve.y2()),
                screenX(curve.x3()),
                screenY(curve.y3()),
                screenX(curve.x4()),
                screenY(curve.y4()));
    }

    public Box visible(double width, double height) {
        return new Box(left, top, diagramX(width), diagramY(height));
    }

    public Viewport pannedBy(double screenDx, double screenDy) {
        return new Viewport(left - screenDx / zoom, top - screenDy / zoom, zoom);
    }

    /** Keeps the diagram's point under the given one of the screen. */
    public Viewport zoomedBy(double factor, double screenX, double screenY) {
        double next = Math.max(FARTHEST, Math.min(NEAREST, zoom * factor));
        return new Viewport(diagramX(screenX) - screenX / next, diagramY(screenY) - screenY / next, next);
    }
}
