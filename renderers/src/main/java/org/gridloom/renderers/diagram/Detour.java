package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * One search for a way of level and upright stretches between obstacles. It heads for the goal and follows the sides
 * of whatever it runs into, so its cost depends on the obstacles on the way and not on how many there are in all.
 */
final class Detour {
    /** How much more the way still to go counts than the way gone. The shortest way would take far longer to find. */
    private static final double HASTE = 3;

    private static final double BEND_COST = 40;
    private static final double TIE_BREAK = 0.001;
    private static final int MOST_PLACES = 50_000;
    /** Left straight, for the arrow. */
    private static final double LAST_STRETCH = 7;
    /** Where a control point lies between a corner and the end of its quarter circle. */
    private static final double ROUNDING = 0.45;

    /** A place on the way, with the obstacle that it lies beside. */
    private record Place(double x, double y, int wall) {}

    private static final class Way {
        private final Place end;
        private final Optional<Way> before;
        private final double cost;
        private final double estimate;

        Way(Place end, Optional<Way> before, double cost, double estimate) {
            this.end = end;
            this.before = before;
            this.cost = cost;
            this.estimate = estimate;
        }
    }

    private final Obstacles obstacles;
    private final double clearX;
    private final double clearY;
    private final double leaning;
    private final Place start;
    private final Place goal;
    private final Queue<Way> open = new PriorityQueue<>(Comparator.comparingDouble(way -> way.estimate));
    private final Set<Place> visited = new HashSet<>();

    /** The way keeps the given distances from every obstacle, sideways and upright. */
    Detour(Obstacles obstacles, int source, int target, Track track, double clearX, double clearY) {
        this.obstacles = obstacles;
        this.clearX = clearX;
        this.clearY = clearY;
        this.leaning = track.side() * TIE_BREAK;
        start = new Place(
                obstacles.box(source).centreX() + track.offset(), zone(source).bottom(), source);
        goal = new Place(
                obstacles.box(target).centreX() + track.offset(), zone(target).top(), target);
    }

    Optional<Route> find() {
        if (isTaken(start) || isTaken(goal)) {
            return Optional.empty();
        }
        open.add(new Way(start, Optional.empty(), 0, 0));
        while (!open.isEmpty() && visited.size() < MOST_PLACES) {
            Way way = open.remove();
            if (way.end.x == goal.x && way.end.y == goal.y) {
                return Optional.of(rounded(corners(way)));
            }
            if (visited.add(way.end)) {
                extend(way);
            }
        }
        return Optional.empty();
    }

    private void extend(Way way) {
        Place at = way.end;
        go(way, at.x, goal.y, Obstacles.NONE);
        go(way, goal.x, at.y, Obstacles.NONE);
        if (at.wall != Obstacles.NONE) {
            Box zone = zone(at.wall);
            if (at.y == zone.top() || at.y == zone.bottom()) {
                go(way, zone.left(), at.y, at.wall);
                go(way, zone.right(), at.y, at.wall);
            }
            if (at.x == zone.left() || at.x == zone.right()) {
                go(way, at.x, zone.top(), at.wall);
                go(way, at.x, zone.bottom(), at.wall);
            }
        }
    }

    /** Goes straight to the point, or as far towards it as it can. */
    private void go(Way way, double x, double y, int wall) {
        Place at = way.end;
        double dx = x - at.x;
        double dy = y - at.y;
        if (dx == 0 && dy == 0) {
            return;
        }
        int hit = obstacles.firstHit(room(at), dx, dy);
        Place next;
        if (hit == Obstacles.NONE) {
            next = new Place(x, y, wall);
        } else if (dx != 0) {
            next = new Place(dx > 0 ? zone(hit).left() : zone(hit).right(), y, hit);
        } else {
            next = new Place(x, dy > 0 ? zone(hit).top() : zone(hit).bottom(), hit);
        }
        boolean wasLevel = way.before.isPresent() && way.before.get().end.x != at.x;
        double cost = way.cost + distance(at, next) + (wasLevel == (dx != 0) ? 0 : BEND_COST);
        open.add(new Way(next, Optional.of(way), cost, cost + HASTE * distance(next, goal) - leaning * next.x));
    }

    /** From the source's edge to the target's, without the places at which the way does not turn. */
    private List<Place> corners(Way found) {
        List<Place> corners = new ArrayList<>();
        corners.add(new Place(goal.x, goal.y + clearY, goal.wall));
        for (Optional<Way> way = Optional.of(found); way.isPresent(); way = way.get().before) {
            turnTo(way.get().end, corners);
        }
        turnTo(new Place(start.x, start.y - clearY, start.wall), corners);
        Collections.reverse(corners);
        return corners;
    }

    private static void turnTo(Place next, List<Place> corners) {
        while (corners.size() > 1) {
            Place last = corners.get(corners.size() - 1);
            Place earlier = corners.get(corners.size() - 2);
            if (!(earlier.x == last.x && last.x == next.x) && !(earlier.y == last.y && last.y == next.y)) {
                break;
            }
            corners.remove(corners.size() - 1);
        }
        corners.add(next);
    }

    /** A straight curve for each stretch, and a bend for each corner. A bend of twice the clearance still misses the obstacle. */
    private Route rounded(List<Place> corners) {
        List<Place> points = new ArrayList<>(List.of(corners.get(0)));
        int last = corners.size() - 1;
        for (int index = 1; index < last; index++) {
            Place corner = corners.get(index);
            Place in = towards(
                    corner, corners.get(index - 1), index == 1 ? 0 : distance(corner, corners.get(index - 1)) / 2);
            Place out = towards(
                    corner,
                    corners.get(index + 1),
                    index == last - 1 ? LAST_STRETCH : distance(corner, corners.get(index + 1)) / 2);
            Collections.addAll(points, points.get(points.size() - 1), in, in);
            Collections.addAll(points, between(corner, in, ROUNDING), between(corner, out, ROUNDING), out);
        }
        Collections.addAll(points, points.get(points.size() - 1), corners.get(last), corners.get(last));
        double[] coordinates = new double[2 * points.size()];
        for (int index = 0; index < points.size(); index++) {
            coordinates[2 * index] = points.get(index).x;
            coordinates[2 * index + 1] = points.get(index).y;
        }
        return Route.through(coordinates);
    }

    private Place towards(Place corner, Place other, double leftOver) {
        double length = distance(corner, other);
        double radius = Math.min(2 * (corner.x == other.x ? clearY : clearX), length - leftOver);
        return radius <= 0 ? corner : between(corner, other, radius / length);
    }

    private static Place between(Place from, Place to, double fraction) {
        return new Place(from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction, Obstacles.NONE);
    }

    private boolean isTaken(Place place) {
        return obstacles.find(room(place), any -> true) != Obstacles.NONE;
    }

    /** What must be free around a place. It is a hair smaller than the clearance, lest rounding block a way along a wall. */
    private Box room(Place place) {
        return Box.around(place.x, place.y, 2 * clearX, 2 * clearY).grownBy(-1.0 / 1024);
    }

    private Box zone(int obstacle) {
        Box box = obstacles.box(obstacle);
        return new Box(box.left() - clearX, box.top() - clearY, box.right() + clearX, box.bottom() + clearY);
    }

    private static double distance(Place from, Place to) {
        return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    }
}
