package org.gridloom.renderers.diagram;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** The shapes' boxes in a grid of cells, so that a search visits only those that are near. */
final class Obstacles {
    static final int NONE = -1;

    private static final double SMALLEST_CELL = 128;

    private final Box[] boxes;
    private final Box all;
    private final double cellSize;
    private final int columns;
    private final int rows;
    /** Where each cell's part of the entries starts. */
    private final int[] starts;

    private final int[] entries;

    /** There must be a shape. */
    Obstacles(List<Shape> shapes) {
        boxes = shapes.stream().map(Shape::box).toArray(Box[]::new);
        all = Shape.boundsOf(shapes).orElseThrow();
        // However far apart the shapes lie, there are only a few cells for each.
        double cells = 4.0 * boxes.length;
        cellSize = Math.max(
                SMALLEST_CELL,
                Math.max(Math.sqrt(all.width() * all.height() / cells), (all.width() + all.height()) / cells));
        columns = (int) (all.width() / cellSize) + 1;
        rows = (int) (all.height() / cellSize) + 1;
        starts = new int[columns * rows + 1];
        for (Box box : boxes) {
            forEachCell(box, cell -> starts[cell]++);
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        int[] filled = new int[starts[starts.length - 1]];
        for (int index = 0; index < boxes.length; index++) {
            int shape = index;
            forEachCell(boxes[index], cell -> filled[--starts[cell]] = shape);
        }
        entries = filled;
    }

    Box box(int index) {
        return boxes[index];
    }

    /** A box that reaches into the area and passes the test, or else {@link #NONE}. Touching the area's edge does not count. */
    int find(Box area, IntPredicate test) {
        int left = column(area.left());
        int right = column(area.right());
        int bottom = row(area.bottom());
        for (int row = row(area.top()); row <= bottom; row++) {
            for (int entry = starts[row * columns + left]; entry < starts[row * columns + right + 1]; entry++) {
                if (boxes[entries[entry]].overlaps(area) && test.test(entries[entry])) {
                    return entries[entry];
                }
            }
        }
        return NONE;
    }

    /** The first box that the moving one runs into on its way along one axis, or else {@link #NONE}. */
    int firstHit(Box moving, double dx, double dy) {
        double distance = Math.abs(dx + dy);
        // In strides that double, since most ways are blocked early and some are very long.
        for (double from = 0, stride = cellSize; from < distance; from += stride, stride *= 2) {
            double to = Math.min(distance, from + stride);
            int hit = NONE;
            while (true) {
                Box swept = moving.movedBy(Math.signum(dx) * from, Math.signum(dy) * from)
                        .union(moving.movedBy(Math.signum(dx) * to, Math.signum(dy) * to));
                double limit = to;
                int nearer = find(swept, index -> gap(moving, boxes[index], dx, dy) < limit);
                if (nearer == NONE) {
                    break;
                }
                hit = nearer;
                to = gap(moving, boxes[hit], dx, dy);
            }
            if (hit != NONE) {
                return hit;
            }
        }
        return NONE;
    }

    private static double gap(Box moving, Box other, double dx, double dy) {
        if (dx != 0) {
            return dx > 0 ? other.left() - moving.right() : moving.left() - other.right();
        }
        return dy > 0 ? other.top() - moving.bottom() : moving.top() - other.bottom();
    }

    private void forEachCell(Box box, IntConsumer visitor) {
        int left = column(box.left());
        int right = column(box.right());
        int bottom = row(box.bottom());
        for (int row = row(box.top()); row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                visitor.accept(row * columns + column);
            }
        }
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - all.left()) / cellSize)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - all.top()) / cellSize)));
    }
}
