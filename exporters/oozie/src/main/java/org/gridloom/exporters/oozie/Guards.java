package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.FlowRules;

/**
 * Expresses the rules of a run as conditions on the transitions that earlier nodes took. Control always flows
 * through every step's place, and a guard before the step decides whether it runs. So branches merge and a shared
 * handler runs once, neither of which Oozie's own error transitions can do inside a fork.
 */
final class Guards {
    private final FlowRules rules;
    private final NodeNames names;
    private final Map<String, State> states = new HashMap<>();
    private final Map<String, List<String>> recoverers = new HashMap<>();

    /**
     * What can be said about a step once control has passed its place.
     *
     * @param guard whether it runs, judged before its place
     * @param blockedBy for each earlier step, whether its failure blocks this one
     * @param handles for each earlier step, whether this one ran on the path from its failure
     * @param skippable whether it can stay unrun without being blocked
     */
    private record State(
            Condition guard,
            Condition ran,
            Condition failed,
            Map<String, Condition> blockedBy,
            Map<String, Condition> handles,
            boolean skippable) {
        Condition succeeded() {
            return ran.and(failed.not());
        }
    }

    Guards(ResolvedWorkflow workflow, NodeNames names) {
        this.rules = new FlowRules(workflow);
        this.names = names;
        rules.endingsFirst().forEach(step -> states.put(step.name(), judge(step)));
    }

    Condition guard(ResolvedStep step) {
        return states.get(step.name()).guard();
    }

    /** Whether the step's failure must lead on, and not to the kill node. */
    boolean survives(ResolvedStep step) {
        return rules.survivesFailureOf(step.name())
                && !(step.work() instanceof Work.Decision || step.work() instanceof Work.Ending);
    }

    /** Whether the step failed and nothing recovered from that. */
    Condition failedForGood(ResolvedStep step) {
        return states.get(step.name())
                .failed()
                .and(Condition.any(recoverers.getOrDefault(step.name(), List.of()).stream()
                                .map(name -> states.get(name).ran()))
                        .not());
    }

    private State judge(ResolvedStep step) {
        step.links().stream()
                .filter(link -> link.kind() == Link.Kind.RECOVERY)
                .forEach(link -> recoverers
                        .computeIfAbsent(link.from(), none -> new ArrayList<>())
                        .add(step.name()));
        Map<String, List<Condition>> blocking = new TreeMap<>();
        Map<String, List<Condition>> handling = new TreeMap<>();
        for (Link link : step.links()) {
            State source = states.get(link.from());
            if (link.kind().followsFailure()) {
                add(handling, link.from(), source.failed());
            } else {
                add(blocking, link.from(), source.failed());
                source.blockedBy().forEach((cause, blocked) -> add(blocking, cause, blocked));
            }
            source.handles()
                    .forEach(
                            (cause, handled) -> add(handling, cause, taken(link).and(handled)));
        }
        Map<String, Condition> blockedBy = new TreeMap<>();
        if (!step.start().watchesOutcomes()) {
            blocking.forEach((cause, ways) -> blockedBy.put(
                    cause,
                    Condition.any(ways.stream())
                            .and(Condition.any(handling.getOrDefault(cause, List.of()).stream())
                                    .not())));
        }
        List<Link> starters = step.links().stream()
                .filter(link -> link.kind() != Link.Kind.ORDER)
                .toList();
        boolean allOrNothing = step.start() == StartRule.BY_LINKS
                && handling.isEmpty()
                && step.links().stream()
                        .allMatch(link -> link.kind() == Link.Kind.SUCCESS
                                && !states.get(link.from()).skippable());
        Condition guard;
        if (allOrNothing) {
            guard = Condition.all(starters.stream().map(this::taken));
        } else {
            // A lone link that is taken cannot also be blocked.
            guard = started(step, starters)
                    .and(
                            step.links().size() == 1 && starters.size() == 1
                                    ? Condition.TRUE
                                    : Condition.any(blockedBy.values().stream()).not());
        }
        List<String> endings = rules.endingsBefore(step.name());
        guard = guard.and(
                Condition.any(endings.stream().map(ending -> states.get(ending).ran()))
                        .not());
        String node = names.of(step);
        Condition ran =
                guard.equals(Condition.TRUE) || guard.equals(Condition.FALSE) || step.work() instanceof Work.Ending
                        ? guard
                        : Condition.transition(names.guardOf(step), node);
        return new State(
                guard,
                ran,
                survives(step) ? Condition.transition(node, names.failureOf(step)) : Condition.FALSE,
                blockedBy,
                Ordered.mapValues(handling, ways -> Condition.any(ways.stream())),
                !allOrNothing || !endings.isEmpty());
    }

    private Condition started(ResolvedStep step, List<Link> starters) {
        Stream<State> earlier = starters.stream().map(link -> states.get(link.from()));
        return switch (step.start()) {
            case BY_LINKS ->
                starters.isEmpty()
                        ? Condition.TRUE
                        : Condition.any(starters.stream().map(this::taken));
            case ALL_DONE -> Condition.TRUE;
            case ONE_SUCCESS -> Condition.any(earlier.map(State::succeeded));
            case ONE_FAILED -> Condition.any(earlier.map(State::failed));
            case ALL_FAILED -> Condition.all(earlier.map(State::failed));
            case NEVER -> Condition.FALSE;
        };
    }

    private Condition taken(Link link) {
        State source = states.get(link.from());
        return switch (link.kind()) {
            case SUCCESS -> source.succeeded();
            case FAILURE, RECOVERY -> source.failed();
            case CASE -> Condition.transition(names.of(link.from()), names.caseOf(link.from(), link.caseName()));
            case ORDER -> Condition.FALSE;
        };
    }

    private static void add(Map<String, List<Condition>> byCause, String cause, Condition condition) {
        if (!condition.equals(Condition.FALSE)) {
            byCause.computeIfAbsent(cause, none -> new ArrayList<>()).add(condition);
        }
    }
}
