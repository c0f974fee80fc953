package org.gridloom.exporters.oozie.flow;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.graph.Dependencies;

/** Turns transitions into links. Forks and joins vanish, and so do transitions to the end and errors that lead to the usual kill node. */
public final class Dissolver {
    private Dissolver() {}

    /** The steps with the links and start rules that the transitions give them. */
    public static List<FlowStep> dissolve(List<FlowStep> steps, Transitions transitions, String usualKill) {
        Map<String, List<Link>> links = new LinkedHashMap<>();
        steps.forEach(step -> links.put(step.name(), new ArrayList<>()));
        Map<String, List<String>> sources = new HashMap<>();
        Stream.concat(links.keySet().stream(), transitions.junctions().stream())
                .forEach(node -> transitions
                        .of(node)
                        .forEach(target -> sources.computeIfAbsent(target, none -> new ArrayList<>())
                                .add(node)));
        Set<String> recovering =
                Dependencies.withAncestors(List.of(transitions.end()), node -> sources.getOrDefault(node, List.of()));
        for (FlowStep step : steps) {
            List<String> exits = transitions.of(step.name());
            for (int exit = 0; exit < Math.min(exits.size(), step.exits()); exit++) {
                boolean isError = step.kind() == FlowStep.Kind.ACTION && exit == 1;
                Link link = step.kind() == FlowStep.Kind.DECISION
                        ? Link.onCase(step.name(), step.cases().get(exit))
                        : Link.of(
                                step.name(),
                                !isError
                                        ? Link.Kind.SUCCESS
                                        : recovering.contains(exits.get(exit))
                                                ? Link.Kind.RECOVERY
                                                : Link.Kind.FAILURE);
                String implied = isError ? usualKill : transitions.end();
                Set<String> targets = transitions.leadsTo(exits.get(exit));
                targets.stream()
                        .filter(target -> links.containsKey(target) && !targets.equals(Set.of(implied)))
                        .forEach(target -> links.get(target).add(link));
            }
        }
        breakCycles(links);
        Set<String> first = transitions.of(Transitions.START).stream()
                .flatMap(node -> transitions.leadsTo(node).stream())
                .collect(toSet());
        return steps.stream()
                .map(step -> new FlowStep(
                        step.name(),
                        step.kind(),
                        step.cases(),
                        links.get(step.name()),
                        links.get(step.name()).isEmpty() && !first.contains(step.name())
                                ? StartRule.NEVER
                                : StartRule.BY_LINKS))
                .toList();
    }

    /** Whether the steps are still drawn as the transitions say. */
    public static boolean agrees(List<FlowStep> steps, Transitions transitions, String usualKill) {
        List<FlowStep> dissolved = dissolve(steps, transitions, usualKill);
        return transitions.targets().keySet().stream()
                                .filter(key -> !key.contains(" "))
                                .count()
                        == steps.stream().filter(step -> step.exits() > 0).count()
                && IntStream.range(0, steps.size())
                        .allMatch(
                                index -> transitions.of(steps.get(index).name()).size()
                                                == steps.get(index).exits()
                                        && steps.get(index).start()
                                                == dissolved.get(index).start()
                                        && Set.copyOf(steps.get(index).links())
                                                .equals(Set.copyOf(
                                                        dissolved.get(index).links())));
    }

    /** Drops, from each cycle, the link into the step that stands first in the file. */
    private static void breakCycles(Map<String, List<Link>> links) {
        Map<String, Integer> positions = new HashMap<>();
        links.keySet().forEach(step -> positions.put(step, positions.size()));
        List<List<String>> cycles;
        do {
            cycles = Dependencies.cycles(Ordered.mapValues(
                    links, held -> held.stream().map(Link::from).toList()));
            for (List<String> cycle : cycles) {
                int first = IntStream.range(1, cycle.size())
                        .boxed()
                        .min(Comparator.comparingInt(index -> positions.get(cycle.get(index))))
                        .orElseThrow();
                links.get(cycle.get(first)).removeIf(link -> link.from().equals(cycle.get(first - 1)));
            }
        } while (!cycles.isEmpty());
    }
}
