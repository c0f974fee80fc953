package org.gridloom.model.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** What follows from a workflow's shape alone, whatever happens in a run. */
public final class FlowRules {
    private final ResolvedWorkflow workflow;
    private final Map<String, ResolvedStep> steps = new LinkedHashMap<>();
    private final Set<String> watched = new HashSet<>();
    private final Map<String, List<String>> endingsBefore = new HashMap<>();

    public FlowRules(ResolvedWorkflow workflow) {
        this.workflow = workflow;

        for (ResolvedStep step : workflow.steps()) {
            steps.put(step.name(), step);
            for (Link link : step.links()) {

                if (link.kind().followsFailure()
                        || (step.start().watchesOutcomes() && link.kind() != Link.Kind.ORDER)) {
                    watched.add(link.from());
                }
            }
        }
        List<ResolvedStep> endings = workflow.steps().stream()
                .filter(step -> step.work() instanceof Work.Ending)
                .toList();
        if (!endings.isEmpty()) {
            Function<String, List<String>> followers = workflow.followers();
            endings.forEach(ending -> noteWhatComesAfter(ending, followers));
        }
    }

    private void noteWhatComesAfter(ResolvedStep ending, Function<String, List<String>> followers) {
        ending.sources().stream()
                .map(source -> Dependencies.withAncestors(followers.apply(source), followers))
                .reduce((later, others) -> {
                    later.retainAll(others);
                    return later;
                })
                .orElse(steps.keySet())
                .stream()
                .filter(name -> !(steps.get(name).work() instanceof Work.Ending
                        || steps.get(name).work() instanceof Work.MarkDone))
                .forEach(name -> endingsBefore
                        .computeIfAbsent(name, none -> new ArrayList<>())
                        .add(ending.name()));
    }

    /** Whether the run goes on after the step fails, because of the failure policy or a step that reacts to it. */
    public boolean survivesFailureOf(String step) {
        return workflow.onFailure() == Workflow.FailurePolicy.FINISH_POSSIBLE || watched.contains(step);
    }

    /** The end and stop steps that, once reached, keep the step from starting: those whose sources all come before it. */
    public List<String> endingsBefore(String step) {
        return endingsBefore.getOrDefault(step, List.of());
    }

    /** The steps in an order that also puts each ending before the steps that it keeps from starting. */
    public List<ResolvedStep> endingsFirst() {

        return Dependencies.order(Ordered.mapValues(
                        steps,
                        step -> Stream.concat(step.sources().stream(), endingsBefore(step.name()).stream())
                                .toList()))
                .stream()
                .map(steps::get)
                .toList();
    }
}
