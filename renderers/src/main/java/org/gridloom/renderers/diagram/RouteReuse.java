package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        Map<Ends, Route> routes = new HashMap<>(2 * before.lines().size());
        for (Line line : before.lines()) {
            if (line.isRouted() && !nearsAny(line.route(), changed)) {
                routes.put(
                        new Ends(
                                newIndexes[line.source()],
                                newIndexes[line.target()],
                                line.track().offset()),
                        line.route());
            }
        }
        for (Line line : after.lines()) {
            Route route = routes.get(
                    new Ends(line.source(), line.target(), line.track().offset()));
            if (route != null) {
                line.adopt(route);
            }
        }
    }

    private static boolean nearsAny(Route route, List<Box> places) {
        for (Box place : places) {
            if (route.nears(place)) {
                return true;
            }
        }
        return false;
    }

    private record Ends(int source, int target, double offset) {
        /** The usual hash gives the pairs of a regular graph few different values. */
        @Override
        public int hashCode() {
            return source * 0x9E3779B1 + target;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Ends ends
                    && source == ends.source
                    && target == ends.target
                    && offset == ends.offset;
        }
    }
}
