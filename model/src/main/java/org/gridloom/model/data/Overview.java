package org.gridloom.model.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;

/** How a project's bundles, schedules and workflows start each other. */
public record Overview(Workflow flow, Map<NodeId, Address> elements) {
    /** A workflow to draw, with a step for each. */
    public static Overview of(Project project) {
        Map<Address, List<Address>> starters = new LinkedHashMap<>();
        Stream.of(Address.Kind.BUNDLE, Address.Kind.SCHEDULE, Address.Kind.COPY, Address.Kind.WORKFLOW)
                .forEach(kind -> ElementEdits.elements(project, kind)
                        .names()
                        .forEach(name -> starters.put(Address.of(kind, name), new ArrayList<>())));
        BiConsumer<Address, Address> starts = (starter, started) ->
                starters.getOrDefault(started, new ArrayList<>()).add(starter);
        project.bundles()
                .forEach(bundle -> bundle.members()
                        .forEach(member -> starts.accept(
                                Address.of(Address.Kind.BUNDLE, bundle.name()),
                                Address.of(Address.Kind.SCHEDULE, member.schedule()))));
        project.schedules()
                .forEach(schedule -> starts.accept(
                        Address.of(Address.Kind.SCHEDULE, schedule.name()),
                        Address.of(
                                project.copies().has(schedule.workflow()) ? Address.Kind.COPY : Address.Kind.WORKFLOW,
                                schedule.workflow())));
        project.copies()
                .forEach(
                        copy -> starts.accept(Address.of(Address.Kind.COPY, copy.name()), Address.workflow(copy.of())));
        project.workflows()
                .forEach(workflow -> workflow.childWorkflows()
                        .forEach(child -> starts.accept(Address.workflow(workflow.name()), Address.workflow(child))));
        Map<NodeId, Address> elements = new HashMap<>();
        Map<Address, String> names = new HashMap<>();
        for (Address element : starters.keySet()) {
            // Elements of different kinds may share a name; a trailing space tells them apart unseen.
            String name = Stream.iterate(element.name(), own -> own + " ")
                    .filter(own -> !elements.containsKey(NodeId.step(own)))
                    .findFirst()
                    .orElseThrow();
            elements.put(NodeId.step(name), element);
            names.put(element, name);
        }
        return new Overview(
                Workflow.named("")
                        .withSteps(ByName.of(starters.entrySet().stream()
                                .map(element -> Step.of(names.get(element.getKey()), Action.Child.of(""))
                                        .withLinks(element.getValue().stream()
                                                .map(starter -> Link.after(names.get(starter)))
                                                .toList()))
                                .toList())),
                elements);
    }
}
