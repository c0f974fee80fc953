package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.flow.Dissolver;
import org.gridloom.exporters.oozie.flow.FlowStep;
import org.gridloom.exporters.oozie.flow.Transitions;
import org.gridloom.exporters.oozie.flow.Weaver;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.ImportedFlow;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Writes an imported workflow's nodes with Oozie's own transitions, as its author did. */
final class TransitionWriter {
    private final ResolvedWorkflow workflow;
    private final StepActions actions;
    private final Transitions transitions;
    private final String kill;
    private final Map<String, Xml> nodes = new LinkedHashMap<>();

    private TransitionWriter(ResolvedWorkflow workflow, StepActions actions, Transitions transitions, String kill) {
        this.workflow = workflow;
        this.actions = actions;
        this.transitions = transitions;
        this.kill = kill;
    }

    /** None if the workflow is now drawn in a way that needs added waits or guards. */
    static Optional<List<Xml>> write(
            ResolvedWorkflow workflow, StepActions actions, OozieValues values, Problems report) {
        if (workflow.onFailure() != Workflow.FailurePolicy.STOP
                || workflow.steps().stream()
                        .anyMatch(step -> step.work() instanceof Work.MarkDone
                                || step.links().stream().anyMatch(link -> link.kind() == Link.Kind.ORDER))) {
            return Optional.empty();
        }
        List<FlowStep> steps = workflow.drawn().stream().map(FlowStep::of).toList();
        ImportedFlow given = workflow.oozie().flow();
        ImportedFlow flow = given.withKill(free(given.kill(), "failed", FlowStep.Kind.KILL, steps))
                .withEnd(free(given.end(), "end", FlowStep.Kind.END, steps));
        Transitions kept = new Transitions(flow.transitions(), flow.end());
        Optional<Transitions> transitions = !flow.transitions().isEmpty() && Dissolver.agrees(steps, kept, flow.kill())
                ? Optional.of(kept)
                : Weaver.weave(steps, flow, flow.sharedHandlers()::contains).map(Weaver.Woven::transitions);
        Set<String> kills = Stream.concat(
                        Stream.of(flow.kill()),
                        steps.stream()
                                .filter(step -> step.kind() == FlowStep.Kind.KILL)
                                .map(FlowStep::name))
                .collect(toSet());
        transitions
                .filter(kept::equals)
                .ifPresent(same -> same.faults(kills)
                        .forEach(fault -> report.error(
                                workflow.address().at("oozie", "transitions"),
                                "Oozie would refuse it: " + fault,
                                "mend its kept transitions, or remove them to go by the links")));
        if (transitions.equals(Optional.of(kept))
                && 2 * kept.junctions().stream().filter(kept::isFork).count()
                        != kept.junctions().size()) {
            report.warning(
                    workflow.address().at("oozie", "transitions"),
                    "its forks and joins do not pair up, which Oozie refuses unless its validation is off",
                    "remove its kept transitions to go by the links");
        }
        return transitions.map(chosen -> new TransitionWriter(workflow, actions, chosen, flow.kill())
                .nodes(given.kill().isEmpty() ? NodeWriter.USUAL_MESSAGE : values.text(given.killMessage())));
    }

    /** The name that the node had, unless a step of another kind has taken it. */
    private static String free(String given, String usual, FlowStep.Kind kind, List<FlowStep> steps) {
        return Names.unused(
                given.isEmpty() ? usual : given,
                name -> steps.stream()
                        .anyMatch(step -> step.name().equals(name) && (step.kind() != kind || given.isEmpty())));
    }

    private List<Xml> nodes(String killMessage) {
        List<Xml> all = new ArrayList<>(List.of(new Xml("start")
                .attribute("to", transitions.of(Transitions.START).get(0))));
        Map<String, String> notes = new HashMap<>();
        List<String> junctions = transitions.junctions();
        Map<String, List<String>> forksBefore = new HashMap<>();
        junctions.stream()
                .filter(transitions::isFork)
                .forEach(fork -> transitions
                        .leadsTo(fork)
                        .forEach(step -> forksBefore
                                .computeIfAbsent(step, none -> new ArrayList<>())
                                .add(fork)));
        for (ResolvedStep step : workflow.drawn()) {
            if (!(step.work() instanceof Work.Ending ending && ending.succeeds())) {
                forksBefore.getOrDefault(step.name(), List.of()).forEach(this::junction);
                nodes.put(step.name(), node(step));
                notes.put(step.name(), step.note());
                transitions.of(step.name()).stream().filter(transitions::isJoin).forEach(join -> {
                    // It moves behind the last step that leads to it.
                    nodes.remove(join);
                    junction(join);
                });
            }
        }
        junctions.forEach(this::junction);
        if (transitions.targets().values().stream().anyMatch(targets -> targets.contains(kill))) {
            nodes.putIfAbsent(kill, new Xml("kill").attribute("name", kill).add("message", killMessage));
        }
        nodes.forEach((name, node) -> all.addAll(
                notes.getOrDefault(name, "").isBlank() ? List.of(node) : List.of(Xml.comment(notes.get(name)), node)));
        all.add(new Xml("end").attribute("name", transitions.end()));
        return all;
    }

    private void junction(String name) {
        nodes.computeIfAbsent(
                name,
                none -> transitions.isJoin(name)
                        ? new Xml("join")
                                .attribute("name", name)
                                .attribute(
                                        "to",
                                        transitions.of(name).stream()
                                                .findFirst()
                                                .orElse(""))
                        : new Xml("fork")
                                .attribute("name", name)
                                .addAll(transitions.of(name).stream()
                                        .map(first -> new Xml("path").attribute("start", first))
                                        .toList()));
    }

    private Xml node(ResolvedStep step) {
        List<String> targets = transitions.of(step.name());
        if (step.work() instanceof Work.Ending ending) {
            return new Xml("kill")
                    .attribute("name", step.name())
                    .add("message", actions.valuesOf(step).text(ending.message()));
        }
        if (step.work() instanceof Work.Decision decision) {
            Xml cases = new Xml("switch");
            String otherwise = targets.get(targets.size() - 1);
            IntStream.range(0, decision.cases().size())
                    .forEach(index -> cases.add(new Xml(
                                    "case",
                                    actions.valuesOf(step)
                                            .condition(
                                                    decision.cases().get(index).condition()))
                            .attribute("to", targets.get(index))));
            return new Xml("decision").attribute("name", step.name()).add(NodeWriter.closed(cases, otherwise));
        }
        Xml action = actions.action(step, step.name());
        action.at("ok").attribute("to", targets.get(0));
        action.at("error").attribute("to", targets.get(1));
        return action;
    }
}
