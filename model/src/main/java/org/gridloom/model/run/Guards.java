package org.gridloom.model.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/**
 * Expresses the rules of a run as one statement for each step, about the steps before it. A scheduler that can test
 * such statements can merge branches and share a failure handler, whatever its own links allow.
 */
public final class Guards {
    private final ResolvedWorkflow workflow;
    private final FlowRules rules;
    private final Truth unrecoveredFailure;
    private final Map<String, State> states = new HashMap<>();
    private final Map<String, List<String>> recoverers = new HashMap<>();

    /** The steps that run exactly when all their sources have succeeded, unless an ending comes first. */
    private final Set<String> allOrNothing = new HashSet<>();

    /** The steps whose blockers some guard asks about. Tracing every step's would take the square of their number. */
    private final Set<String> traced;

    /**
     * What can be said about a step once it has settled.
     *
     * @param guard whether it runs, judged beforehand
     * @param blockedBy for each earlier step, whether that one blocks this
     * @param handles for each earlier step, whether this one ran on the path from its failure
     */
    private record State(
            Truth guard, Truth ran, Truth failed, Map<String, Truth> blockedBy, Map<String, Truth> handles) {
        Truth succeeded() {
            return ran.and(failed.not());
        }
    }

    public Guards(ResolvedWorkflow workflow) {
        this.workflow = workflow;
        this.rules = new FlowRules(workflow);
        List<ResolvedStep> order = rules.endingsFirst();
        order.forEach(this::noteIfAllOrNothing);
        this.traced = findTraced(order);
        order.forEach(step -> states.put(step.name(), judge(step)));
        this.unrecoveredFailure = findUnrecoveredFailure();
    }

    /** Whether the step runs. It rests on this: the failure of a step that the run does not survive ends the run at once. */
    public Truth guard(ResolvedStep step) {
        return states.get(step.name()).guard();
    }

    public Truth succeeded(ResolvedStep step) {
        return states.get(step.name()).succeeded();
    }

    /** Whether the run goes on after the step fails. */
    public boolean survives(ResolvedStep step) {
        return rules.survivesFailureOf(step.name())
                && !(step.work() instanceof Work.Decision || step.work() instanceof Work.Ending);
    }

    /** Whether some step failed and nothing recovered from that. */
    public Truth unrecoveredFailure() {
        return unrecoveredFailure;
    }

    private Truth findUnrecoveredFailure() {
        return Truth.any(workflow.steps().stream()
                .map(step -> states.get(step.name())
                        .failed()
                        .and(Truth.any(recoverers.getOrDefault(step.name(), List.of()).stream()
                                        .map(name -> states.get(name).ran()))
                                .not())));
    }

    private void noteIfAllOrNothing(ResolvedStep step) {
        if (step.start() == StartRule.BY_LINKS
                && step.links().stream()
                        .allMatch(link -> (link.kind() == Link.Kind.SUCCESS || link.kind() == Link.Kind.ORDER)
                                && allOrNothing.contains(link.from())
                                && rules.endingsBefore(link.from()).isEmpty())) {
            allOrNothing.add(step.name());
        }
    }

    private Set<String> findTraced(List<ResolvedStep> order) {
        Set<String> found = new HashSet<>();
        for (int index = order.size() - 1; index >= 0; index--) {
            ResolvedStep step = order.get(index);
            if (!step.start().watchesOutcomes() && (asksAboutBlockers(step) || found.contains(step.name()))) {
                found.add(step.name());
                step.links().stream()
                        .filter(link -> !link.kind().followsFailure())
                        .forEach(link -> found.add(link.from()));
            }
        }
        return found;
    }

    /** A lone link that is taken cannot also be blocked. */
    private boolean asksAboutBlockers(ResolvedStep step) {
        return !allOrNothing.contains(step.name())
                && !(step.links().size() == 1 && step.links().get(0).kind() != Link.Kind.ORDER);
    }

    private State judge(ResolvedStep step) {
        step.links().stream()
                .filter(link -> link.kind() == Link.Kind.RECOVERY)
                .forEach(link -> recoverers
                        .computeIfAbsent(link.from(), none -> new ArrayList<>())
                        .add(step.name()));
        Map<String, List<Truth>> blocking = new TreeMap<>();
        Map<String, List<Truth>> handling = new TreeMap<>();
        for (Link link : step.links()) {
            State source = states.get(link.from());
            if (link.kind().followsFailure()) {
                add(handling, link.from(), source.failed());
            } else if (traced.contains(step.name())) {
                add(blocking, link.from(), source.failed());
                source.blockedBy().forEach((cause, blocked) -> add(blocking, cause, blocked));
            }
            source.handles()
                    .forEach(
                            (cause, handled) -> add(handling, cause, taken(link).and(handled)));
        }
        Map<String, Truth> blockedBy = new TreeMap<>();
        if (!step.start().watchesOutcomes()) {
            blocking.forEach((cause, ways) -> blockedBy.put(
                    cause,
                    Truth.any(ways.stream())
                            .and(Truth.any(handling.getOrDefault(cause, List.of()).stream())
                                    .not())));
        }
        List<Link> starters = step.links().stream()
                .filter(link -> link.kind() != Link.Kind.ORDER)
                .toList();
        Truth guard = allOrNothing.contains(step.name())
                ? Truth.all(
                        step.sources().stream().map(source -> states.get(source).succeeded()))
                : started(step, starters)
                        .and(
                                asksAboutBlockers(step)
                                        ? Truth.any(blockedBy.values().stream()).not()
                                        : Truth.TRUE);
        List<String> endings = rules.endingsBefore(step.name());
        guard = guard.and(
                Truth.any(endings.stream().map(ending -> states.get(ending).ran()))
                        .not());
        Truth ran = guard.equals(Truth.TRUE) || guard.equals(Truth.FALSE) || step.work() instanceof Work.Ending
                ? guard
                : Truth.about(Truth.Kind.RAN, step.name());
        if (step.start().watchesOutcomes()) {
            blockedBy.put(step.name(), ran.not());
        }
        return new State(
                guard,
                ran,
                survives(step) ? Truth.about(Truth.Kind.FAILED, step.name()) : Truth.FALSE,
                blockedBy,
                Ordered.mapValues(handling, ways -> Truth.any(ways.stream())));
    }

    private Truth started(ResolvedStep step, List<Link> starters) {
        Stream<Truth> succeeded =
                starters.stream().map(link -> states.get(link.from()).succeeded());
        return switch (step.start()) {
            case BY_LINKS ->
                starters.isEmpty() ? Truth.TRUE : Truth.any(starters.stream().map(this::taken));
            case ALL_DONE -> Truth.TRUE;
            case ONE_SUCCESS -> Truth.any(succeeded);
            case ONE_FAILED -> Truth.all(succeeded).not();
            case ALL_FAILED -> Truth.any(succeeded).not();
            case NEVER -> Truth.FALSE;
        };
    }

    private Truth taken(Link link) {
        State source = states.get(link.from());
        return switch (link.kind()) {
            case SUCCESS -> source.succeeded();
            case FAILURE, RECOVERY -> source.failed();
            case CASE -> Truth.chose(link.from(), link.caseName());
            case ORDER -> Truth.FALSE;
        };
    }

    private static void add(Map<String, List<Truth>> byCause, String cause, Truth truth) {
        if (!truth.equals(Truth.FALSE)) {
            byCause.computeIfAbsent(cause, none -> new ArrayList<>()).add(truth);
        }
    }
}
