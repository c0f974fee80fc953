package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Hands the routes that an edit cannot have touched from the diagram before it to the one after. */
final class RouteReuse {
    /** Every route is compared with every changed place. */
    private static final int MOST_CHANGED_PLACES = 64;
    /** A route that came this near to a shape may have been going around it. */
    private static final double REACH = 24;

    private static final int GONE = -1;

    private RouteReuse() {}

    static void hand(Diagram before, Diagram after) {
        List<Shape> oldShapes = before.shapes();
        List<Shape> newShapes = after.shapes();
        int[] newIndexes = new int[oldShapes.size()];
        Arrays.fill(newIndexes, GONE);
        List<Box> changed = new ArrayList<>();
        for (int index = 0; index < newShapes.size(); index++) {
            Shape shape = newShapes.get(index);
            int old = index < oldShapes.size() && oldShapes.get(index).id().equals(shape.id())
                    ? index
                    : before.indexOf(shape.id()).orElse(GONE);
            if (old != GONE && oldShapes.get(old).box().equals(shape.box())) {
                newIndexes[old] = index;
            } else {
                changed.add(shape.box().grownBy(REACH));
            }
        }
        IntStream.range(0, oldShapes.size())
                .filter(old -> newIndexes[old] == GONE)
                .forEach(old -> changed.add(oldShapes.get(old).box().grownBy(REACH)));
        if (changed.size() > MOST_CHANGED_PLACES) {
            return;
        }
        hand(before.lines(), after.lines(), newIndexes, changed);
    }

    private static void hand(List<Line> before, List<Line> after, int[] newIndexes, List<Box> changed) {
        // The earlier lines by their ends, chained in arrays: a map's entries would take most of an edit's time.
        int[] heads = new int[4 * Integer.highestOneBit(after.size())];
        int[] next = new int[before.size()];
        Arrays.fill(heads, GONE);
        for (int index = 0; index < next.length; index++) {
            Line line = before.get(index);
            if (line.isRouted() && !nearsAny(line, changed)) {
                int bucket = bucket(newIndexes[line.source()], newIndexes[line.target()], heads.length);
                next[index] = heads[bucket];
                heads[bucket] = index;
            }
        }
        for (Line line : after) {
            for (int index = heads[bucket(line.source(), line.target(), heads.length)];
                    index != GONE;
                    index = next[index]) {
                Line old = before.get(index);
                if (newIndexes[old.source()] == line.source()
                        && newIndexes[old.target()] == line.target()
                        && old.track().offset() == line.track().offset()) {
                    line.adoptRouteOf(old);
                }
            }
        }
    }

    private static boolean nearsAny(Line line, List<Box> places) {
        for (Box place : places) {
            if (line.mayCross(place) && line.route().nears(place)) {
                return true;
            }
        }
        return false;
    }

    /** The number of buckets is a power of two. */
    private static int bucket(int source, int target, int buckets) {
        return (source * 0x9E3779B1 + target) & (buckets - 1);
    }
}
