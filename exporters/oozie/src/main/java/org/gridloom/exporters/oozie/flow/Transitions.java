package org.gridloom.exporters.oozie.flow;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gridloom.model.graph.Dependencies;

/**
 * A workflow's control flow as Oozie states it. An action's targets are {@code ok} and {@code error}, and a decision's are its
 * cases and then its default. Kill and end nodes have none.
 *
 * @param targets by a step's name, by {@link #START}, or by {@link #fork} or {@link #join} of a name
 */
public record Transitions(Map<String, List<String>> targets, String end) {
    public static final String START = "start node";

    private static final String FORK = "fork ";
    private static final String JOIN = "join ";

    public static String fork(String name) {
        return FORK + name;
    }

    public static String join(String name) {
        return JOIN + name;
    }

    public boolean isFork(String node) {
        return targets.containsKey(fork(node));
    }

    public boolean isJoin(String node) {
        return targets.containsKey(join(node));
    }

    /** The forks and joins. */
    public List<String> junctions() {
        return targets.keySet().stream()
                .filter(key -> key.startsWith(FORK) || key.startsWith(JOIN))
                .map(key -> key.substring(FORK.length()))
                .toList();
    }

    public List<String> of(String node) {
        return targets.getOrDefault(isFork(node) ? fork(node) : isJoin(node) ? join(node) : node, List.of());
    }

    /** Where a transition to the node leads once forks and joins are seen through. */
    public Set<String> leadsTo(String node) {
        Set<String> reached = new TreeSet<>(
                Dependencies.withAncestors(List.of(node), next -> isFork(next) || isJoin(next) ? of(next) : List.of()));
        reached.removeIf(next -> isFork(next) || isJoin(next));
        return reached;
    }

    public Set<String> reachable() {
        return Dependencies.withAncestors(List.of(START), this::of);
    }

    /** Equal but for the order of each fork's paths. */
    public boolean isSameAs(Transitions other) {
        return targets.keySet().equals(other.targets.keySet())
                && targets.keySet().stream()
                        .allMatch(node -> node.startsWith(FORK)
                                ? targets.get(node).stream()
                                        .sorted()
                                        .toList()
                                        .equals(other.targets.get(node).stream()
                                                .sorted()
                                                .toList())
                                : targets.get(node).equals(other.targets.get(node)));
    }

    /** Equal once forks and joins are seen through. */
    public boolean leadsLike(Transitions other) {
        return targets.keySet().stream()
                .filter(node -> !node.startsWith(FORK) && !node.startsWith(JOIN))
                .allMatch(node -> of(node).stream()
                        .map(this::leadsTo)
                        .toList()
                        .equals(other.of(node).stream().map(other::leadsTo).toList()));
    }

    /** The names that the original gives to the forks of these transitions and to their joins, in the same order. */
    public Map<String, String> junctionNamesIn(Transitions original) {
        Map<String, String> names = new HashMap<>();
        Set<String> given = new HashSet<>();
        Deque<List<String>> pairs = new ArrayDeque<>();
        targets.keySet().stream()
                .filter(node ->
                        original.of(node).size() == of(node).size() && !node.startsWith(FORK) && !node.startsWith(JOIN))
                .forEach(node -> IntStream.range(0, of(node).size())
                        .forEach(exit -> pairs.add(
                                List.of(of(node).get(exit), original.of(node).get(exit)))));
        while (!pairs.isEmpty()) {
            String own = pairs.element().get(0);
            String theirs = pairs.remove().get(1);
            if (((isFork(own) && original.isFork(theirs)) || (isJoin(own) && original.isJoin(theirs)))
                    && !names.containsKey(own)
                    && given.add(theirs)) {
                names.put(own, theirs);
                Map<Set<String>, List<String>> paths =
                        original.of(theirs).stream().collect(groupingBy(original::leadsTo));
                of(own).forEach(next ->
                        paths.getOrDefault(leadsTo(next), List.of()).forEach(other -> pairs.add(List.of(next, other))));
            }
        }
        List<String> junctions = junctions();
        Map<String, String> forks = new LinkedHashMap<>();
        for (int index = 0; index < junctions.size(); index += 2) {
            forks.put(
                    names.getOrDefault(junctions.get(index), junctions.get(index)),
                    names.getOrDefault(junctions.get(index + 1), junctions.get(index + 1)));
        }
        return forks;
    }

    /** Why Oozie would refuse these transitions, given the kill nodes. It looks only at what can be reached. */
    public List<String> faults(Set<String> kills) {
        Map<String, List<String>> reached = new TreeMap<>();
        reachable().forEach(node -> reached.put(node, of(node)));
        List<String> faults = new ArrayList<>();
        reached.forEach((node, next) -> next.stream()
                .filter(target -> of(target).isEmpty() && !target.equals(end) && !kills.contains(target))
                .distinct()
                .forEach(target -> faults.add((node.equals(START) ? "the start" : "'" + node + "'") + " leads to '"
                        + target + "', and there is no such node")));
        for (List<String> cycle : Dependencies.cycles(reached)) {
            List<String> forwards = new ArrayList<>(cycle);
            Collections.reverse(forwards);
            faults.add("its transitions go round: " + Dependencies.describe(forwards));
        }
        return faults;
    }
}
