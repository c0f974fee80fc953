package org.gridloom.renderers.diagram;

import java.util.function.Consumer;

/** The course of a line from the bottom of one box to the top of another: a chain of cubic curves. */
public final class Route {
    /** A route past a hundred rows of nodes has hundreds of curves, of which few are ever in view. */
    private static final int CURVES_IN_STRETCH = 12;

    /** The start, and then two control points and an end for each curve, as x and y in turn. */
    private final float[] points;
    /** The left, top, right and bottom of each stretch of curves. */
    private final float[] stretches;
    /** Added to all points, so that dragging both ends copies nothing. */
    private final double shiftX;

    private final double shiftY;
    private final Box bounds;

    private Route(float[] points, float[] stretches, double shiftX, double shiftY, Box bounds) {
        this.points = points;
        this.stretches = stretches;
        this.shiftX = shiftX;
        this.shiftY = shiftY;
        this.bounds = bounds;
    }

    static Route through(double... coordinates) {
        float[] points = new float[coordinates.length];
        for (int index = 0; index < points.length; index++) {
            points[index] = (float) coordinates[index];
        }
        float[] stretches = new float[4 * ((points.length / 6 - 1) / CURVES_IN_STRETCH + 1)];
        Box bounds = Box.around(points[0], points[1], 0, 0);
        for (int stretch = 0; stretch < stretches.length; stretch += 4) {
            int first = stretch / 4 * CURVES_IN_STRETCH * 6;
            int end = Math.min(points.length, first + CURVES_IN_STRETCH * 6 + 2);
            for (int index = first; index < end; index++) {
                int low = stretch + index % 2;
                boolean isFirst = index < first + 2;
                stretches[low] = isFirst ? points[index] : Math.min(stretches[low], points[index]);
                stretches[low + 2] = isFirst ? points[index] : Math.max(stretches[low + 2], points[index]);
            }
            bounds = bounds.union(new Box(
                    stretches[stretch], stretches[stretch + 1], stretches[stretch + 2], stretches[stretch + 3]));
        }
        return new Route(points, stretches, 0, 0, bounds);
    }

    /** One curve, whatever is in its way. */
    public static Route direct(double x1, double y1, double x2, double y2) {
        double pull = y2 > y1 ? Math.max(20, (y2 - y1) / 2) : Math.min(160, 60 + (y1 - y2) / 3);
        return through(x1, y1, x1, y1 + pull, x2, y2 - pull, x2, y2);
    }

    public Box bounds() {
        return bounds;
    }

    /** The number of points. */
    public int size() {
        return points.length / 2;
    }

    public double x(int point) {
        return points[2 * point] + shiftX;
    }

    public double y(int point) {
        return points[2 * point + 1] + shiftY;
    }

    /** The x at a fraction of the way, counted in curves. */
    public double xAt(double fraction) {
        return at(fraction, 0) + shiftX;
    }

    public double yAt(double fraction) {
        return at(fraction, 1) + shiftY;
    }

    public int curves() {
        return points.length / 6;
    }

    public Cubic curve(int index) {
        int first = 3 * index;
        return new Cubic(
                x(first), y(first), x(first + 1), y(first + 1), x(first + 2), y(first + 2), x(first + 3), y(first + 3));
    }

    /** Visits, in order, every curve that enters the box, and perhaps some that are near. */
    public void forEachCurveNear(Box box, Consumer<Cubic> visitor) {
        for (int stretch = 0; stretch < stretches.length / 4; stretch++) {
            if (stretch(stretch).intersects(box)) {
                int end = Math.min(curves(), (stretch + 1) * CURVES_IN_STRETCH);
                for (int index = stretch * CURVES_IN_STRETCH; index < end; index++) {
                    visitor.accept(curve(index));
                }
            }
        }
    }

    /** Roughly how much of it lies in the box, with each curve counted as that much longer. It is zero only if none does. */
    public double lengthWithin(Box box, double perCurve) {
        if (!bounds.intersects(box)) {
            return 0;
        }
        double length = 0;
        for (int stretch = 0; stretch < stretches.length / 4; stretch++) {
            Box all = stretch(stretch);
            if (all.intersects(box)) {
                Box part = box.clamp(all);
                length += Math.max(part.width(), part.height())
                        + perCurve * Math.min(CURVES_IN_STRETCH, curves() - stretch * CURVES_IN_STRETCH);
            }
        }
        return length;
    }

    Route movedBy(double dx, double dy) {
        return new Route(points, stretches, shiftX + dx, shiftY + dy, bounds.movedBy(dx, dy));
    }

    /** Exact only up to the limit; what is farther away may count as infinitely far. */
    double distanceTo(double x, double y, double limit) {
        double nearest = Double.POSITIVE_INFINITY;
        if (lengthWithin(Box.around(x, y, 2 * limit, 2 * limit), 1) > 0) {
            for (int index = 0; index < curves(); index++) {
                nearest = Math.min(nearest, curve(index).distanceTo(x, y, limit));
            }
        }
        return nearest;
    }

    /** Whether the hull of one of its curves meets the box. */
    boolean nears(Box box) {
        if (lengthWithin(box, 1) > 0) {
            for (int index = 0; index < curves(); index++) {
                if (curve(index).hull().intersects(box)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Box stretch(int index) {
        return new Box(
                stretches[4 * index] + shiftX,
                stretches[4 * index + 1] + shiftY,
                stretches[4 * index + 2] + shiftX,
                stretches[4 * index + 3] + shiftY);
    }

    private double at(double fraction, int axis) {
        int curve = Math.min(curves() - 1, (int) (fraction * curves()));
        double t = fraction * curves() - curve;
        double u = 1 - t;
        int first = 6 * curve + axis;
        return u * u * u * points[first]
                + 3 * u * u * t * points[first + 2]
                + 3 * u * t * t * points[first + 4]
                + t * t * t * points[first + 6];
    }
}
