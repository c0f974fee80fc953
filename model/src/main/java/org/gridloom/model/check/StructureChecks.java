package org.gridloom.model.check;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Words;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Address.Kind;
import org.gridloom.model.problem.Problems;

/** The checks that hold on every grid: names, and references between the project's elements. */
public final class StructureChecks {
    private final Project project;
    private final Problems problems;

    private StructureChecks(Project project, Problems problems) {
        this.project = project;
        this.problems = problems;
    }

    public static void check(Project project, Problems problems) {
        StructureChecks checks = new StructureChecks(project, problems);
        checks.checkInheritance();
        checks.checkSettings();
        checks.checkChildren();
        project.workflows().forEach(workflow -> new WorkflowChecks(project, workflow, problems).check());
    }

    static void refer(String name, ByName<?> elements, String noun, Address address, Problems problems) {
        if (!name.isEmpty() && !elements.has(name)) {
            problems.unknown(address, noun, name, elements.names());
        }
    }

    private void checkInheritance() {
        checkBases(project.propertySets(), Kind.PROPERTY_SET, "base", PropertySet::base);
        checkBases(project.definitionSets(), Kind.DEFINITION_SET, "base", DefinitionSet::base);
        checkBases(
                project.templates(),
                Kind.TEMPLATE,
                "template",
                template -> template.job().template());
    }

    private <T extends Named> void checkBases(ByName<T> elements, Kind kind, String key, Function<T, String> base) {
        Map<String, List<String>> bases = new LinkedHashMap<>();
        for (T element : elements) {
            refer(
                    base.apply(element),
                    elements,
                    Words.of(kind).replace('-', ' '),
                    Address.of(kind, element.name()).at(key),
                    problems);
            bases.put(element.name(), List.of(base.apply(element)));
        }
        Dependencies.cycles(bases)
                .forEach(cycle -> problems.error(
                        Address.of(kind, cycle.get(0)).at(key),
                        "it inherits from itself: " + Dependencies.describe(cycle),
                        "remove one of these bases"));
    }

    private void checkSettings() {
        for (JobTemplate template : project.templates()) {
            refer(
                    template.job().propertySet(),
                    project.propertySets(),
                    "property set",
                    Address.of(Kind.TEMPLATE, template.name()).at("property-set"),
                    problems);
        }
        for (PropertyFile file : project.propertyFiles()) {
            Address address = Address.of(Kind.PROPERTY_FILE, file.name());
            refer(file.propertySet(), project.propertySets(), "property set", address.at("property-set"), problems);
            if (!RelativePath.isSafe(file.name()) || !file.name().endsWith(".properties")) {
                problems.error(
                        address, "its name is not a path inside the project that ends in .properties", "rename it");
            }
        }
        for (Grid grid : project.grids()) {
            refer(
                    grid.definitionSet(),
                    project.definitionSets(),
                    "definition set",
                    Address.of(Kind.GRID, grid.name()).at("definition-set"),
                    problems);
        }
        project.views().forEach(view -> checkIdentifier(Address.of(Kind.VIEW, view.name())));
        for (Schedule schedule : project.schedules()) {
            Address address = Address.of(Kind.SCHEDULE, schedule.name());
            checkIdentifier(address);
            if (schedule.workflow().isEmpty()) {
                problems.error(address, "it runs no workflow", "name one");
            }
            refer(schedule.workflow(), project.workflows(), "workflow", address.at("workflow"), problems);
        }
        for (Bundle bundle : project.bundles()) {
            Address address = Address.of(Kind.BUNDLE, bundle.name());
            checkIdentifier(address);
            if (bundle.members().isEmpty()) {
                problems.error(address, "it holds no schedule", "add one, or remove the bundle");
            }
            bundle.members()
                    .forEach(member -> refer(
                            member.schedule(), project.schedules(), "schedule", address.at(member.name()), problems));
        }
    }

    private void checkIdentifier(Address address) {
        if (!Names.isIdentifier(address.name())) {
            problems.error(
                    address, "its name is not allowed", "start with a letter, then use letters, digits, - and _");
        }
    }

    private void checkChildren() {
        Map<String, List<String>> children = new LinkedHashMap<>();
        project.workflows().forEach(workflow -> children.put(workflow.name(), workflow.childWorkflows()));
        Dependencies.cycles(children)
                .forEach(cycle -> problems.error(
                        Address.workflow(cycle.get(0)),
                        "it runs itself: " + Dependencies.describe(cycle),
                        "remove one of these child steps"));
        Set<String> used = children.values().stream().flatMap(List::stream).collect(toSet());
        project.schedules().forEach(schedule -> used.add(schedule.workflow()));
        project.workflows().stream()
                .filter(workflow -> project.isOwnChild(workflow.name()) && !used.contains(workflow.name()))
                .forEach(workflow -> problems.warning(
                        Address.workflow(workflow.name()),
                        "no step runs this child workflow, so it is not exported",
                        "add a step for it, or remove it"));
    }
}
