package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.edit.Connection;

/** Makes a diagram's lines, each with a track of its own. */
final class Lines {
    /** A line that drops farther than this, or does not drop, is likely to have to go around something. */
    private static final double ONE_ROW = 120;

    private Lines() {}

    /** The connections are those that each step holds, in the order of the shapes. One whose source is missing is left out. */
    static List<Line> of(
            List<List<Connection>> connections, List<Shape> shapes, Map<NodeId, Integer> indexes, Router router) {
        List<Line> lines = new ArrayList<>();
        // Parallel lines are held by the same step. These are indexed by the other end, twice over for the two
        // directions.
        int[] counts = new int[2 * shapes.size()];
        int[] ranks = new int[counts.length];
        int[] lanes = new int[counts.length];
        int nextLane = 0;
        for (int step = 0; step < connections.size(); step++) {
            List<Connection> held = connections.get(step);
            int[] keys = new int[held.size()];
            for (int index = 0; index < keys.length; index++) {
                boolean leaves = held.get(index) instanceof Connection.Data data && data.writes();
                Integer other = indexes.get(
                        leaves ? held.get(index).target() : held.get(index).source());
                keys[index] = other == null ? -1 : 2 * other + (leaves ? 1 : 0);
                if (other != null) {
                    counts[keys[index]]++;
                }
            }
            for (int index = 0; index < keys.length; index++) {
                int key = keys[index];
                if (key < 0) {
                    continue;
                }
                int source = key % 2 == 0 ? key / 2 : step;
                int target = key % 2 == 0 ? step : key / 2;
                int rank = ranks[key]++;
                if (rank == 0) {
                    double drop = shapes.get(target).box().top()
                            - shapes.get(source).box().bottom();
                    lanes[key] = nextLane;
                    nextLane += drop <= 0 || drop > ONE_ROW ? counts[key] : 0;
                }
                lines.add(new Line(
                        held.get(index), source, target, new Track(rank, counts[key], lanes[key] + rank), router));
                if (ranks[key] == counts[key]) {
                    ranks[key] = 0;
                    counts[key] = 0;
                }
            }
        }
        return lines;
    }
}
