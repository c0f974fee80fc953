package org.gridloom.renderers.diagram;

import java.awt.geom.Line2D;

/** One Bézier curve: its start, two control points, and its end. */
public record Cubic(double x1, double y1, double x2, double y2, double x3, double y3, double x4, double y4) {
    /** The box around the four points, which holds the curve. */
    public Box hull() {
        return new Box(
                least(x1, x2, x3, x4), least(y1, y2, y3, y4), -least(-x1, -x2, -x3, -x4), -least(-y1, -y2, -y3, -y4));
    }

    public Cubic firstHalf() {
        return new Cubic(
                x1,
                y1,
                (x1 + x2) / 2,
                (y1 + y2) / 2,
                (x1 + 2 * x2 + x3) / 4,
                (y1 + 2 * y2 + y3) / 4,
                middleX(),
                middleY());
    }

    public Cubic secondHalf() {
        return new Cubic(
                middleX(),
                middleY(),
                (x2 + 2 * x3 + x4) / 4,
                (y2 + 2 * y3 + y4) / 4,
                (x3 + x4) / 2,
                (y3 + y4) / 2,
                x4,
                y4);
    }

    /** Whether it keeps within the tolerance of the straight line between its ends. */
    public boolean isFlat(double tolerance) {
        double dx = x4 - x1;
        double dy = y4 - y1;
        double square = dx * dx + dy * dy;
        if (square < tolerance * tolerance) {
            return Math.abs(x2 - x1) + Math.abs(y2 - y1) + Math.abs(x3 - x1) + Math.abs(y3 - y1) < 4 * tolerance;
        }
        double aside = Math.abs((x2 - x1) * dy - (y2 - y1) * dx) + Math.abs((x3 - x1) * dy - (y3 - y1) * dx);
        // A curve strays less than half as far as its two control points do together.
        return aside * aside <= 4 * tolerance * tolerance * square;
    }

    /** Exact only up to the limit; what is farther away may count as infinitely far. */
    double distanceTo(double x, double y, double limit) {
        if (!hull().grownBy(limit).contains(x, y)) {
            return Double.POSITIVE_INFINITY;
        }
        return isFlat(0.25)
                ? Line2D.ptSegDist(x1, y1, x4, y4, x, y)
                : Math.min(firstHalf().distanceTo(x, y, limit), secondHalf().distanceTo(x, y, limit));
    }

    private double middleX() {
        return (x1 + 3 * (x2 + x3) + x4) / 8;
    }

    private double middleY() {
        return (y1 + 3 * (y2 + y3) + y4) / 8;
    }

    private static double least(double a, double b, double c, double d) {
        return Math.min(Math.min(a, b), Math.min(c, d));
    }
}
