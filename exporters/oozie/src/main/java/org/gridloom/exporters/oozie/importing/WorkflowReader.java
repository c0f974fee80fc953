package org.gridloom.exporters.oozie.importing;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.WorkflowFrame;
import org.gridloom.exporters.oozie.flow.Dissolver;
import org.gridloom.exporters.oozie.flow.FlowStep;
import org.gridloom.exporters.oozie.flow.Transitions;
import org.gridloom.exporters.oozie.flow.Weaver;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Credential;
import org.gridloom.model.design.Declarations;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.ImportedFlow;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;

/** Reads a {@code workflow-app}. */
final class WorkflowReader {
    private final Xml app;
    private final Transitions transitions;
    private final String usualKill;
    private final Map<String, String> killMessages = new HashMap<>();
    private boolean expressible = true;

    WorkflowReader(Xml app) {
        this.app = app;
        Map<String, List<String>> targets = new LinkedHashMap<>(
                Map.of(Transitions.START, List.of(app.at("start").attribute("to"))));
        for (Xml node : app.elements()) {
            String name = node.attribute("name");
            switch (node.name()) {
                case "action" ->
                    targets.put(
                            name,
                            List.of(
                                    node.at("ok").attribute("to"),
                                    node.at("error").attribute("to")));
                case "decision" ->
                    targets.put(
                            name,
                            Stream.concat(node.all("switch", "case").stream(), Stream.of(node.at("switch", "default")))
                                    .map(exit -> exit.attribute("to"))
                                    .toList());
                case "fork" ->
                    targets.put(
                            Transitions.fork(name),
                            node.all("path").stream()
                                    .map(path -> path.attribute("start"))
                                    .toList());
                case "join" -> targets.put(Transitions.join(name), List.of(node.attribute("to")));
                case "kill" -> killMessages.putIfAbsent(name, Texts.of(node.at("message")));
                default -> {}
            }
        }
        this.transitions = new Transitions(targets, app.at("end").attribute("name"));
        Map<String, Long> errors = app.all("action", "error").stream()
                .collect(Collectors.groupingBy(error -> error.attribute("to"), Collectors.counting()));
        this.usualKill = app.all("kill").stream()
                .map(kill -> kill.attribute("name"))
                .filter(errors::containsKey)
                .max(Comparator.comparing(errors::get))
                .orElse("");
    }

    /** Whether the links that {@link #read} gave say all that its transitions do. */
    boolean isExpressedByLinks() {
        return expressible;
    }

    /** Takes the names of the actions that keep their XML. */
    Workflow read(String name, String file, ActionReader actions, Set<String> carried) {
        List<Step> steps = new ArrayList<>();

        Map<Xml, Xml> notes = notes(app);
        for (Xml node : app.children()) {
            step(node, actions, carried)
                    .map(step -> notes.containsKey(node)
                            ? step.withNote(notes.get(node).text())
                            : step)
                    .ifPresent(steps::add);
        }
        if (app.all("action", "error").stream()
                .anyMatch(error -> transitions.leadsTo(error.attribute("to")).contains(transitions.end()))) {
            steps.add(Step.of(transitions.end(), new Action.End()));
        }
        ImportedFlow flow = ImportedFlow.NONE.withKill(usualKill).withEnd(transitions.end());
        List<FlowStep> dissolved =
                Dissolver.dissolve(steps.stream().map(FlowStep::of).toList(), transitions, usualKill);
        List<Step> linked = IntStream.range(0, steps.size())
                .mapToObj(index -> steps.get(index)
                        .withLinks(dissolved.get(index).links())
                        .withStart(dissolved.get(index).start()))
                .toList();
        boolean killIsStep = linked.stream().anyMatch(step -> step.name().equals(usualKill));
        Declarations declared = Texts.declarations(app);
        Xml global = app.at("global");
        return Workflow.named(name)
                .with()
                .naming(Workflow.Naming.AS_WRITTEN)
                .parameters(declared.defaults())
                .requiredParameters(declared.required())
                .steps(ByName.of(linked))
                .oozie(WorkflowSettings.NONE
                        .with()
                        .origin(Texts.origin(file, app, RelativePath.fileName(name))
                                .withLenient(WorkflowFrame.isTooLong(app)))
                        .global(new Global(
                                Texts.resourceManager(global),
                                Texts.of(global.at("name-node")),
                                Texts.table(global.at("launcher")),
                                Texts.all(global, "job-xml"),
                                Texts.configuration(global)))
                        .credentials(ByName.of(app.all("credentials", "credential").stream()
                                .map(credential -> new Credential(
                                        credential.attribute("name"),
                                        credential.attribute("type"),
                                        credential.properties(Texts::of)))
                                .toList()))
                        .sla(Texts.table(app.at("sla:info")))
                        .flow(woven(linked.stream().map(FlowStep::of).toList(), flow)
                                .withKillMessage(killIsStep ? "" : killMessages.getOrDefault(usualKill, "")))
                        .build())
                .build();
    }

    /** For each node that has one, the comment that becomes its note. */
    static Map<Xml, Xml> notes(Xml app) {
        Map<Xml, Xml> notes = new HashMap<>();
        for (int index = 1; index < app.children().size(); index++) {
            Xml before = app.children().get(index - 1);
            if (before.isComment() && !before.text().isBlank()) {
                notes.put(app.children().get(index), before);
            }
        }
        return notes;
    }

    private Optional<Step> step(Xml node, ActionReader actions, Set<String> carried) {
        String name = node.attribute("name");
        return switch (node.name()) {
            case "action" -> Optional.of(actions.read(node, carried.contains(name)));
            case "decision" -> Optional.of(Step.of(name, decision(node)));
            case "kill" ->
                Optional.of(Step.of(name, new Action.Stop(killMessages.get(name))))
                        .filter(any -> !name.equals(usualKill) || isReachedWithoutFailing(name));
            default -> Optional.empty();
        };
    }

    private boolean isReachedWithoutFailing(String kill) {
        Set<String> actions = app.all("action").stream()
                .map(action -> action.attribute("name"))
                .collect(toSet());
        return transitions.targets().entrySet().stream()
                .anyMatch(node -> (actions.contains(node.getKey())
                                ? node.getValue().subList(0, 1)
                                : node.getValue())
                        .contains(kill));
    }

    /** Each case is named after the node that it leads to. */
    private static Action.Decision decision(Xml node) {
        Set<String> names = new HashSet<>(Set.of(Action.Decision.OTHERWISE));
        return new Action.Decision(node.all("switch", "case").stream()
                .map(option -> new Action.Decision.Case(
                        Names.unused(option.attribute("to"), taken -> !names.add(taken)),
                        Texts.of(option).strip()))
                .toList());
    }

    /** Keeps the transitions themselves only where weaving the links would not give them back. */
    private ImportedFlow woven(List<FlowStep> steps, ImportedFlow bare) {
        Optional<Weaver.Woven> first = Weaver.weave(steps, bare, handler -> true);
        expressible = first.filter(woven -> transitions.leadsLike(woven.transitions()))
                .isPresent();
        if (!expressible) {
            return bare.withTransitions(transitions.targets());
        }
        ImportedFlow named = bare.withForks(first.orElseThrow().transitions().junctionNamesIn(transitions))
                .withSharedHandlers(first.orElseThrow().sharedHandlers());
        return Weaver.weave(steps, named, handler -> true)
                        .filter(woven -> woven.transitions().isSameAs(transitions))
                        .isPresent()
                ? named
                : named.withTransitions(transitions.targets());
    }
}
