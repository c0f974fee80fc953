package org.gridloom.renderers.diagram;

import java.awt.geom.Line2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The course of a line from the bottom of one box to the top of another: a chain of cubic curves.
 */
public final class Route {
    private static final double LANE_MARGIN = 18;
    private static final double BEND = 44;
    private static final int SAMPLES = 12;

    /** The start, and then two control points and an end for each curve, as x and y in turn. */
    private final double[] points;

    private final Box bounds;

    private Route(double... points) {
        this.points = points;
        Box all = Box.spanning(points[0], points[1], points[0], points[1]);
        for (int index = 2; index < points.length; index += 2) {
            all = all.union(Box.spanning(points[index], points[index + 1], points[index], points[index + 1]));
        }
        this.bounds = all;
    }

    public static Route direct(double x1, double y1, double x2, double y2) {
        double pull = y2 > y1 ? Math.max(20, (y2 - y1) / 2) : Math.min(160, 60 + (y1 - y2) / 3);
        return new Route(x1, y1, x1, y1 + pull, x2, y2 - pull, x2, y2);
    }

    /** Goes straight if it can, and else down the nearest free lane between the obstacles. */
    public static Route between(Box source, Box target, List<Shape> obstacles) {
        double x1 = source.centreX();
        double y1 = source.bottom();
        double x2 = target.centreX();
        double y2 = target.top();
        Route direct = direct(x1, y1, x2, y2);
        if (y2 - y1 < 2 * BEND + Shape.HEIGHT / 2 || obstacles.isEmpty()) {
            return direct;
        }
        List<Box> between = obstacles.stream()
                .map(Shape::box)
                .filter(box -> box.top() > y1 && box.bottom() < y2)
                .toList();
        if (between.stream().noneMatch(box -> box.intersects(direct.bounds) && direct.passes(box.grownBy(6)))) {
            return direct;
        }
        double lane = DoubleStream.concat(
                        DoubleStream.of(x1, x2),
                        between.stream()
                                .flatMapToDouble(
                                        box -> DoubleStream.of(box.left() - LANE_MARGIN, box.right() + LANE_MARGIN)))
                .boxed()
                .sorted(Comparator.comparingDouble(x -> Math.abs(x - x1) + Math.abs(x - x2)))
                .filter(x -> between.stream()
                        .noneMatch(box -> x > box.left() - LANE_MARGIN / 2 && x < box.right() + LANE_MARGIN / 2))
                .findFirst()
                .orElse(x1);
        double in = y1 + BEND;
        double out = y2 - BEND;
        return new Route(
                x1,
                y1,
                x1,
                in - BEND / 3,
                lane,
                y1 + BEND / 3,
                lane,
                in,
                lane,
                in,
                lane,
                out,
                lane,
                out,
                lane,
                y2 - BEND / 3,
                x2,
                out + BEND / 3,
                x2,
                y2);
    }

    public Box bounds() {
        return bounds;
    }

    public int size() {
        return points.length / 2;
    }

    public double x(int point) {
        return points[2 * point];
    }

    public double y(int point) {
        return points[2 * point + 1];
    }

    /** The x at a fraction of the way, counted in curves. */
    public double xAt(double fraction) {
        return at(fraction, 0);
    }

    public double yAt(double fraction) {
        return at(fraction, 1);
    }

    double distanceTo(double x, double y) {
        int pieces = SAMPLES * size() / 2;
        double nearest = Double.MAX_VALUE;
        for (int piece = 0; piece < pieces; piece++) {
            double from = (double) piece / pieces;
            double to = (piece + 1.0) / pieces;
            nearest = Math.min(nearest, Line2D.ptSegDist(xAt(from), yAt(from), xAt(to), yAt(to), x, y));
        }
        return nearest;
    }

    private boolean passes(Box box) {
        int steps = (int) Math.min(400, SAMPLES + bounds.height() / 10);
        return IntStream.rangeClosed(0, steps)
                .anyMatch(step -> box.contains(xAt((double) step / steps), yAt((double) step / steps)));
    }

    private double at(double fraction, int axis) {
        int curves = (size() - 1) / 3;
        int curve = Math.min(curves - 1, (int) (fraction * curves));
        double t = fraction * curves - curve;
        double u = 1 - t;
        int first = 6 * curve + axis;
        return u * u * u * points[first]
                + 3 * u * u * t * points[first + 2]
                + 3 * u * t * t * points[first + 4]
                + t * t * t * points[first + 6];
    }
}
