package org.gridloom.model.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** Orders named things that wait for each other, and finds their cycles. Nothing here recurses. */
public final class Dependencies {
    private Dependencies() {}

    /**
     * The names in an order that puts each after its sources and otherwise keeps the given one.
     * Unknown sources are ignored; names on or behind a cycle are left out.
     */
    public static List<String> order(Map<String, List<String>> sourcesByName) {
        List<String> names = List.copyOf(sourcesByName.keySet());
        if (isInOrder(sourcesByName)) {
            return names;
        }
        Map<String, List<Integer>> followers = new HashMap<>();
        int[] waiting = new int[names.size()];
        Queue<Integer> ready = new PriorityQueue<>();
        for (int index = 0; index < names.size(); index++) {
            for (String source : sourcesByName.get(names.get(index))) {
                if (sourcesByName.containsKey(source)) {
                    followers.computeIfAbsent(source, name -> new ArrayList<>()).add(index);
                    waiting[index]++;
                }
            }
            if (waiting[index] == 0) {
                ready.add(index);
            }
        }
        List<String> ordered = new ArrayList<>();
        while (!ready.isEmpty()) {
            String name = names.get(ready.remove());
            ordered.add(name);
            for (int follower : followers.getOrDefault(name, List.of())) {
                if (--waiting[follower] == 0) {
                    ready.add(follower);
                }
            }
        }
        return ordered;
    }

    /** Most designs are written so, and finding that out is much quicker than sorting. */
    private static boolean isInOrder(Map<String, List<String>> sourcesByName) {
        Set<String> earlier = new HashSet<>(2 * sourcesByName.size());
        for (Map.Entry<String, List<String>> entry : sourcesByName.entrySet()) {
            for (String source : entry.getValue()) {
                if (!earlier.contains(source) && sourcesByName.containsKey(source)) {
                    return false;
                }
            }
            earlier.add(entry.getKey());
        }
        return true;
    }

    /** One cycle from each knot, in the direction of its links and with its first name again at the end. */
    public static List<List<String>> cycles(Map<String, List<String>> sourcesByName) {
        if (order(sourcesByName).size() == sourcesByName.size()) {
            return List.of();
        }
        Graph<String, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        sourcesByName.keySet().forEach(graph::addVertex);
        sourcesByName.forEach((name, sources) ->
                sources.stream().filter(graph::containsVertex).forEach(source -> graph.addEdge(source, name)));
        List<List<String>> cycles = new ArrayList<>();
        for (Graph<String, DefaultEdge> knot :
                new KosarajuStrongConnectivityInspector<>(graph).getStronglyConnectedComponents()) {
            String first = Collections.min(knot.vertexSet());
            sourcesByName.get(first).stream()
                    .filter(knot::containsVertex)
                    .findFirst()
                    .ifPresent(last -> {
                        List<String> cycle = new ArrayList<>(BFSShortestPath.findPathBetween(knot, first, last)
                                .getVertexList());
                        cycle.add(first);
                        cycles.add(cycle);
                    });
        }
        cycles.sort(Comparator.comparing(cycle -> cycle.get(0)));
        return cycles;
    }

    /** The given names and all that they wait for, directly or not. */
    public static <T> Set<T> withAncestors(Collection<T> names, Function<T, List<T>> sources) {
        Set<T> reached = new HashSet<>(names);
        Deque<T> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            sources.apply(pending.pop()).stream().filter(reached::add).forEach(pending::push);
        }
        return reached;
    }

    /** A cycle for a message; a long one is cut short. */
    public static String describe(List<String> cycle) {
        return String.join(
                " > ",
                cycle.size() <= 12 ? cycle : List.of(String.join(" > ", cycle.subList(0, 10)), "...", cycle.get(0)));
    }
}
