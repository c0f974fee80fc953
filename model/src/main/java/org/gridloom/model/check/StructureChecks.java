package org.gridloom.model.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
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

    /** A template that none of the given workflows uses is a draft, and is not checked. */
    public static void check(Project project, List<String> roots, Problems problems) {
        StructureChecks checks = new StructureChecks(project, problems);
        checks.checkInheritance();
        checks.checkSettings();
        checks.checkChildren();
        Set<String> used = Dependencies.withAncestors(
                roots,
                name -> project.workflows()
                        .find(name)
                        .map(Workflow::childWorkflows)
                        .orElse(List.of()));
        project.workflows().stream()
                .filter(workflow -> used.contains(workflow.name()))
                .forEach(workflow -> new WorkflowChecks(project, workflow, problems).check());
    }

    static void referFrom(Job job, String scope, Project project, Address address, Problems problems) {
        refer(job.template(), scope, project.templates(), "template", address.at("template"), problems);
        refer(job.propertySet(), scope, project.propertySets(), "property set", address.at("property-set"), problems);
    }

    private void refer(String name, ByName<?> elements, String noun, Address address, Problems problems) {
        refer(name, RelativePath.parent(address.name()), elements, noun, address, problems);
    }

    static void refer(String name, String scope, ByName<?> elements, String noun, Address address, Problems problems) {
        if (!name.isEmpty() && Lineage.find(name, scope, elements).isEmpty()) {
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
            if (Lineage.of("/" + element.name(), "", elements, base).size() > Limits.NESTING) {
                problems.error(
                        Address.of(kind, element.name()).at(key),
                        "its bases nest more than " + Limits.NESTING + " deep",
                        "flatten some of them");
                return;
            }
            bases.put(
                    element.name(),
                    Lineage.find(base.apply(element), RelativePath.parent(element.name()), elements)
                            .map(Named::name)
                            .stream()
                            .toList());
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
            file.grids().forEach(grid -> refer(grid, project.allGrids(), "grid", address.at("only-on"), problems));
            if (!RelativePath.isSafe(file.name()) || !file.name().endsWith(".properties")) {
                problems.error(
                        address, "its name is not a path inside the project that ends in .properties", "rename it");
            }
        }
        project.jobTypes().stream()
                .filter(type -> Catalogue.BUILT_IN.keys().contains(type.key())
                        || type.schedulerType().isBlank())
                .forEach(type -> problems.error(
                        Address.of(Kind.JOB_TYPE, type.key()),
                        type.schedulerType().isBlank()
                                ? "it does not name Azkaban's type"
                                : "Gridloom has a job type of this name",
                        ""));
        for (Grid grid : project.grids()) {
            refer(
                    grid.definitionSet(),
                    project.definitionSets(),
                    "definition set",
                    Address.of(Kind.GRID, grid.name()).at("definition-set"),
                    problems);
        }
        project.views().forEach(view -> checkIdentifier(Address.of(Kind.VIEW, view.name())));
        project.schedules().forEach(schedule -> checkIdentifier(Address.of(Kind.SCHEDULE, schedule.name())));
        for (Bundle bundle : project.bundles()) {
            Address address = Address.of(Kind.BUNDLE, bundle.name());
            checkIdentifier(address);
            if (bundle.members().isEmpty() && !bundle.oozie().origin().isImported()) {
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
    }
}
