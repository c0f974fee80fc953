package org.gridloom.exporters.oozie.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.ImportedFlow;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.graph.Dependencies;
import org.jgrapht.alg.util.UnionFind;

/**
 * Turns links back into Oozie's own transitions, with a fork wherever one way out leads to several steps. It adds no wait
 * and no guard, so it gives up on graphs that need either.
 */
public final class Weaver {
    /** Far more than fit in one file. */
    private static final int MOST_STEPS = 5_000;

    /** Deeper than Oozie can run. It bounds the stack. */
    private static final int MOST_NESTED_FORKS = 500;

    private final Map<String, FlowStep> steps = new LinkedHashMap<>();
    private final ImportedFlow flow;
    private final Predicate<String> tolerated;
    private final Set<String> sharedHandlers = new TreeSet<>();

    /** For each way out of a step, the steps that it starts; none means the end. */
    private final Map<String, List<Set<String>>> exits = new HashMap<>();

    /** The steps from which the run can still succeed. The others are handlers, and belong to no branch. */
    private final Set<String> hopeful = new HashSet<>();

    private final List<String> inFileOrder;
    private final Map<String, Integer> positions = new HashMap<>();

    /** For each step, the positions of itself and all that follows it, without the handlers along the way. */
    private final Map<String, BitSet> reach = new HashMap<>();

    private final Map<String, Branch> placed = new HashMap<>();
    private final Map<Set<String>, String> forks = new HashMap<>();
    private final Deque<String> pending = new ArrayDeque<>();
    private final Map<String, List<String>> targets = new LinkedHashMap<>();
    private final Set<String> names;
    private final Iterator<Map.Entry<String, String>> givenNames;

    /** The transitions, and the handlers in them that parallel branches share. */
    public record Woven(Transitions transitions, List<String> sharedHandlers) {}

    /**
     * One path of a fork, or the whole workflow.
     *
     * @param route the fork and the path's number, for each fork around it
     * @param after the steps that its join leads to
     */
    private record Branch(List<String> route, String join, Set<String> after) {
        boolean runsBeside(Branch other) {
            int same = 0;
            while (same < Math.min(route.size(), other.route.size())
                    && route.get(same).equals(other.route.get(same))) {
                same++;
            }
            return same % 2 == 1;
        }
    }

    /** A fork, with its join and the steps that this leads to. */
    private record Fork(String name, String join, Set<String> after) {}

    private static final class Unfit extends Exception {
        private static final long serialVersionUID = 1L;
    }

    private Weaver(List<FlowStep> all, ImportedFlow flow, Predicate<String> tolerated) {
        all.forEach(step -> steps.put(step.name(), step));
        this.inFileOrder = List.copyOf(steps.keySet());
        inFileOrder.forEach(step -> positions.put(step, positions.size()));
        this.flow = flow;
        this.tolerated = tolerated;
        this.names = new HashSet<>(steps.keySet());
        this.names.addAll(List.of(flow.kill(), flow.end()));
        this.givenNames = flow.forks().entrySet().iterator();
    }

    /** Oozie fails a run in which two branches reach one handler, so only the tolerated ones may be shared. */
    public static Optional<Woven> weave(List<FlowStep> steps, ImportedFlow flow, Predicate<String> tolerated) {
        try {
            return steps.size() > MOST_STEPS
                    ? Optional.empty()
                    : Optional.of(new Weaver(steps, flow, tolerated).weave());
        } catch (Unfit needsGuards) {
            return Optional.empty();
        }
    }

    private Woven weave() throws Unfit {
        readLinks();
        Set<String> first = new LinkedHashSet<>();
        steps.values().stream()
                .filter(step -> step.links().isEmpty() && step.start() != StartRule.NEVER)
                .forEach(step -> first.add(step.name()));
        targets.put(Transitions.START, List.of(enter(withoutEnd(first), new Branch(List.of(), flow.end(), Set.of()))));
        while (!pending.isEmpty()) {
            String step = pending.remove();
            List<String> next = new ArrayList<>();
            for (Set<String> exit : exits.get(step)) {
                next.add(enter(exit, placed.get(step)));
            }
            targets.put(step, next);
        }
        for (FlowStep step : steps.values()) {
            if (step.exits() > 0 && !placed.containsKey(step.name())) {
                List<String> next = exits.get(step.name()).stream()
                        .map(exit -> exit.isEmpty()
                                ? flow.end()
                                : exit.size() == 1 ? exit.iterator().next() : forks.getOrDefault(exit, ""))
                        .toList();
                require(!next.contains(""));
                targets.put(step.name(), next);
            }
        }
        return new Woven(new Transitions(targets, flow.end()), List.copyOf(sharedHandlers));
    }

    private void readLinks() throws Unfit {

        steps.values()
                .forEach(step -> exits.put(
                        step.name(),
                        Stream.<Set<String>>generate(LinkedHashSet::new)
                                .limit(step.exits())
                                .collect(Collectors.toCollection(ArrayList::new))));
        for (FlowStep step : steps.values()) {
            require(step.start() == StartRule.BY_LINKS
                    || (step.start() == StartRule.NEVER && step.links().isEmpty()));
            for (Link link : step.links()) {
                int exit =
                        steps.containsKey(link.from()) ? steps.get(link.from()).exitOf(link) : -1;
                require(exit >= 0);
                exits.get(link.from()).get(exit).add(step.name());
            }
        }
        List<String> order = new ArrayList<>(Dependencies.order(Ordered.mapValues(
                steps, step -> step.links().stream().map(Link::from).toList())));
        require(order.size() == steps.size());
        Collections.reverse(order);
        for (String name : order) {
            List<Set<String>> ways = exits.get(name);
            if (steps.get(name).kind() == FlowStep.Kind.ACTION && ways.get(1).isEmpty()) {
                ways.set(1, Set.of(flow.kill()));
            }
            for (int exit = 0; exit < ways.size(); exit++) {
                ways.set(exit, withoutEnd(ways.get(exit)));
            }
            if (steps.get(name).kind() == FlowStep.Kind.END
                    || ways.stream().anyMatch(way -> way.isEmpty() || !Collections.disjoint(hopeful, way))) {
                hopeful.add(name);
            }
            // Oozie forgets a failure once the end is reached.
            require(!hopeful.contains(name)
                    || steps.get(name).links().stream().noneMatch(link -> link.kind() == Link.Kind.FAILURE));
            BitSet reached = new BitSet();
            reached.set(positions.get(name));
            onward(name).forEach(way -> way.forEach(next -> reached.or(reach.get(next))));
            reach.put(name, reached);
        }
    }

    /** An ending cannot start beside other steps. */
    private Set<String> withoutEnd(Set<String> started) throws Unfit {
        require(started.size() == 1
                || started.stream().allMatch(step -> steps.get(step).exits() > 0));
        return started.stream()
                        .anyMatch(step ->
                                steps.containsKey(step) && steps.get(step).kind() == FlowStep.Kind.END)
                ? Set.of()
                : started;
    }

    /** The node that starts these steps within the branch. */
    private String enter(Set<String> started, Branch branch) throws Unfit {
        if (!needsFork(started, branch)) {
            return place(started, branch);
        }
        Fork first = fork(started, branch);
        Fork last = first;
        while (needsFork(last.after(), branch)) {
            Fork next = fork(last.after(), branch);
            targets.put(Transitions.join(last.join()), List.of(next.name()));
            last = next;
        }
        targets.put(Transitions.join(last.join()), List.of(place(last.after(), branch)));
        return first.name();
    }

    private boolean needsFork(Set<String> started, Branch branch) {
        return started.size() > 1 && !started.equals(branch.after()) && !forks.containsKey(started);
    }

    private String place(Set<String> started, Branch branch) throws Unfit {
        if (started.equals(branch.after())) {
            return branch.join();
        }
        require(!started.isEmpty());
        String node = started.size() == 1 ? started.iterator().next() : forks.get(started);
        if (started.size() == 1 && exits.getOrDefault(node, List.of()).isEmpty()) {
            return node;
        }
        Branch earlier = placed.putIfAbsent(node, branch);
        if (earlier == null) {
            pending.add(node);
        } else if (!earlier.equals(branch)) {
            require(Collections.disjoint(hopeful, started) && (!earlier.runsBeside(branch) || tolerated.test(node)));
            sharedHandlers.addAll(earlier.runsBeside(branch) ? List.of(node) : List.of());
        }
        return node;
    }

    private Fork fork(Set<String> started, Branch outer) throws Unfit {
        require(outer.route().size() < 2 * MOST_NESTED_FORKS);
        boolean allHandlers = Collections.disjoint(hopeful, started);
        List<String> joining = started.stream()
                .filter(step -> allHandlers || hopeful.contains(step))
                .toList();
        BitSet beyond = new BitSet();
        joining.forEach(step -> onward(step).forEach(way -> way.forEach(next -> beyond.or(reach.get(next)))));
        Set<String> direct = new LinkedHashSet<>(joining);
        direct.removeIf(step -> !beyond.get(positions.get(step)));
        BitSet common = new BitSet();
        if (direct.isEmpty()) {
            common.or(reach.get(joining.get(0)));
            joining.forEach(step -> common.and(reach.get(step)));
        } else {
            direct.forEach(step -> common.or(reach.get(step)));
        }
        Set<String> after = !direct.isEmpty()
                ? direct
                : joining.size() == 1
                        ? outer.after()
                        : reachedBefore(common, joining.get(0))
                                .flatMap(step -> onward(step).stream())
                                .filter(exit -> !exit.isEmpty()
                                        && exit.stream().map(positions::get).allMatch(common::get))
                                .findFirst()
                                .orElse(outer.after());
        require(!common.isEmpty() || hopeful.contains(joining.get(0)));
        List<Set<String>> groups =
                groups(started.stream().filter(step -> !direct.contains(step)).toList(), common);
        require(groups.size() > 1 || !direct.isEmpty());
        Map.Entry<String, String> given = givenNames.hasNext()
                ? givenNames.next()
                : Map.entry("fork-" + (forks.size() + 1), "join-" + (forks.size() + 1));
        String fork = Names.unused(given.getKey(), name -> !names.add(name));
        String join = Names.unused(given.getValue(), name -> !names.add(name));
        List<String> paths = new ArrayList<>();
        forks.put(started, fork);
        placed.put(fork, outer);
        targets.put(Transitions.fork(fork), paths);
        targets.put(Transitions.join(join), List.of());
        for (Set<String> group : groups) {
            paths.add(enter(
                    group,
                    new Branch(
                            Stream.concat(outer.route().stream(), Stream.of(fork, Integer.toString(paths.size())))
                                    .toList(),
                            join,
                            after)));
        }
        paths.addAll(direct.isEmpty() ? List.of() : List.of(join));
        return new Fork(fork, join, after);
    }

    /** Steps that meet before the join share a path, which is then a fork itself. */
    private List<Set<String>> groups(List<String> members, BitSet common) {
        UnionFind<String> together = new UnionFind<>(new HashSet<>(members));
        Map<String, String> reachedBy = new HashMap<>();
        members.forEach(member -> reachedBefore(common, member)
                .filter(step -> !exits.get(step).isEmpty())
                .forEach(step -> together.union(member, reachedBy.computeIfAbsent(step, none -> member))));
        return List.copyOf(members.stream()
                .collect(Collectors.groupingBy(
                        together::find,
                        LinkedHashMap::new,
                        Collectors.<String, Set<String>>toCollection(LinkedHashSet::new)))
                .values());
    }

    private Stream<String> reachedBefore(BitSet common, String step) {
        BitSet own = (BitSet) reach.get(step).clone();
        own.andNot(common);
        return own.stream().mapToObj(inFileOrder::get);
    }

    private List<Set<String>> onward(String step) {
        List<Set<String>> ways = exits.get(step);
        return hopeful.contains(step)
                ? ways.stream()
                        .filter(way -> !Collections.disjoint(hopeful, way))
                        .toList()
                : steps.get(step).kind() == FlowStep.Kind.ACTION ? ways.subList(0, 1) : ways;
    }

    private static void require(boolean fits) throws Unfit {
        if (!fits) {
            throw new Unfit();
        }
    }
}
