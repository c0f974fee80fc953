package org.gridloom.renderers.diagram;

import java.util.List;
import java.util.Optional;

/** Finds routes between one diagram's shapes. Any thread may use it. */
final class Router {
    /** How near a curve may come to a shape. */
    private static final double MARGIN = 4;
    /** The clearance to fall back on between shapes that stand close together. */
    private static final double SQUEEZE = 2;

    private final List<Shape> shapes;
    private Optional<Obstacles> obstacles = Optional.empty();

    Router(List<Shape> shapes) {
        this.shapes = shapes;
    }

    Route direct(int source, int target, Track track) {
        Box from = shapes.get(source).box();
        Box to = shapes.get(target).box();
        return Route.direct(from.centreX() + track.offset(), from.bottom(), to.centreX() + track.offset(), to.top());
    }

    /** One curve if that is clear of all shapes, and else a way around them. Only an end that is walled in leaves neither. */
    Route route(int source, int target, Track track) {
        Route direct = direct(source, target, track);
        Obstacles boxes = obstacles();
        if (direct.y(3) > direct.y(0) && isClear(direct.curve(0), source, target, boxes)) {
            return direct;
        }
        return new Detour(boxes, source, target, track, track.clearX(), track.clearY())
                .find()
                .or(() -> new Detour(boxes, source, target, track, 2 * SQUEEZE, 4 * SQUEEZE).find())
                .or(() -> new Detour(boxes, source, target, track, SQUEEZE, SQUEEZE).find())
                .orElse(direct);
    }

    private static boolean isClear(Cubic curve, int source, int target, Obstacles boxes) {
        Box hull = curve.hull();
        int near = boxes.find(
                hull.grownBy(MARGIN),
                index -> (index != source && index != target)
                        || boxes.box(index).grownBy(-0.5).overlaps(hull));
        return near == Obstacles.NONE
                || (Math.min(hull.width(), hull.height()) > 1
                        && isClear(curve.firstHalf(), source, target, boxes)
                        && isClear(curve.secondHalf(), source, target, boxes));
    }

    private synchronized Obstacles obstacles() {
        if (obstacles.isEmpty()) {
            obstacles = Optional.of(new Obstacles(shapes));
        }
        return obstacles.get();
    }
}
