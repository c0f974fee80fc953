package org.gridloom.model.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.text.Piece;
import org.pcollections.PMap;

/** Gives something a new name, and makes every reference follow. */
record Renames(String old, String name) {
    static boolean isWithin(String path, String ancestor) {
        return path.equals(ancestor) || path.startsWith(ancestor + "/");
    }

    Project element(Project project, Address.Kind kind) {
        return switch (kind) {
            case PROJECT -> project.withName(name);
            case WORKFLOW -> workflow(project);
            case SCHEDULE ->
                project.withSchedules(project.schedules().map(schedule -> schedule.withName(follow(schedule.name()))))
                        .withBundles(project.bundles()
                                .map(bundle -> new Bundle(
                                        bundle.name(),
                                        bundle.members()
                                                .map(member -> new Bundle.Member(
                                                        member.name(),
                                                        follow(member.schedule()),
                                                        member.parameters())))));
            case BUNDLE ->
                project.withBundles(
                        project.bundles().map(bundle -> new Bundle(follow(bundle.name()), bundle.members())));
            case VIEW -> view(project);
            case TEMPLATE ->
                Everywhere.jobs(
                        project.withTemplates(project.templates()
                                .map(template -> new JobTemplate(follow(template.name()), template.job()))),
                        job -> job.withTemplate(follow(job.template())));
            case PROPERTY_SET ->
                Everywhere.jobs(project, job -> job.withPropertySet(follow(job.propertySet())))
                        .withPropertySets(project.propertySets()
                                .map(set -> new PropertySet(follow(set.name()), follow(set.base()), set.properties())))
                        .withPropertyFiles(
                                project.propertyFiles().map(file -> file.withPropertySet(follow(file.propertySet()))));
            case PROPERTY_FILE ->
                project.withPropertyFiles(project.propertyFiles().map(file -> file.withName(follow(file.name()))));
            case DEFINITION_SET -> definitionSet(project);
            case GRID -> grid(project);
        };
    }

    Project step(Project project, String workflowName) {
        Project result = Everywhere.children(
                        project,
                        child -> child.withOverrides(renameKeys(
                                child.overrides(),
                                path -> overridePath(project, child.workflow(), path, workflowName))))
                .updateWorkflow(
                        workflowName,
                        workflow -> workflow.withSteps(workflow.steps()
                                        .map(step -> step.withName(follow(step.name()))
                                                .withLinks(step.links().stream()
                                                        .map(link -> link.withFrom(follow(link.from())))
                                                        .toList())))
                                .withTargets(workflow.targets().stream()
                                        .map(this::follow)
                                        .toList())
                                .withPositions(position(workflow, NodeId.Kind.STEP)));
        Renames ownChild = new Renames(workflowName + "/" + old, workflowName + "/" + name);
        boolean ownsChild =
                project.workflows().get(workflowName).steps().get(old).action() instanceof Action.Child child
                        && child.workflow().equals(ownChild.old);
        return ownsChild && !project.workflows().has(ownChild.name) && Names.fitsWorkflowFile(ownChild.name)
                ? ownChild.workflow(result)
                : result;
    }

    Project definition(Project project) {
        return Everywhere.pieces(
                project.withDefinitionSets(
                        project.definitionSets().map(set -> set.withValues(renameKeys(set.values(), this::follow)))),
                piece -> piece instanceof Piece.Definition definition
                        ? new Piece.Definition(follow(definition.name()))
                        : piece);
    }

    private Project workflow(Project project) {
        UnaryOperator<String> moved = path -> isWithin(path, old) ? name + path.substring(old.length()) : path;
        if (project.workflows().names().stream().map(moved).distinct().count()
                < project.workflows().size()) {
            throw new Failure("One of its children would get the name of another workflow.");
        }
        Project result = Everywhere.children(project, child -> child.withWorkflow(moved.apply(child.workflow())));
        return result.withWorkflows(result.workflows().map(workflow -> workflow.withName(moved.apply(workflow.name()))))
                .withSchedules(
                        project.schedules().map(schedule -> schedule.withWorkflow(moved.apply(schedule.workflow()))));
    }

    private Project view(Project project) {
        UnaryOperator<List<ViewUse>> uses = list -> list.stream()
                .map(use -> new ViewUse(follow(use.view()), use.first(), use.last()))
                .toList();
        Project result = Everywhere.steps(
                project, step -> step.withReads(uses.apply(step.reads())).withWrites(uses.apply(step.writes())));
        return Everywhere.pieces(
                result.withViews(project.views().map(view -> view.withName(follow(view.name()))))
                        .withWorkflows(result.workflows()
                                .map(workflow -> workflow.withPositions(position(workflow, NodeId.Kind.VIEW)))),
                piece -> piece instanceof Piece.ViewLocation location && (location.view() + "@").startsWith(old + "@")
                        ? new Piece.ViewLocation(name + location.view().substring(old.length()))
                        : piece);
    }

    private Project definitionSet(Project project) {
        Project result = Everywhere.children(project, child -> child.withDefinitionSet(follow(child.definitionSet())));
        return result.withWorkflows(result.workflows()
                        .map(workflow -> workflow.withDefinitionSet(follow(workflow.definitionSet()))))
                .withDefinitionSets(project.definitionSets()
                        .map(set -> new DefinitionSet(follow(set.name()), follow(set.base()), set.values())))
                .withGrids(project.grids()
                        .map(grid -> grid.effectiveDefinitionSet().equals(old)
                                ? grid.withDefinitionSet(grid.name().equals(name) ? "" : name)
                                : grid));
    }

    /** A grid that found its definitions by its name keeps them. */
    private Project grid(Project project) {
        Project result = Everywhere.steps(
                project,
                step -> step.withGrids(step.grids().stream().map(this::follow).toList()));
        boolean implied = project.grids().get(old).definitionSet().isEmpty()
                && project.definitionSets().has(old);
        result = result.withGrids(result.grids()
                .map(grid -> grid.name().equals(old)
                        ? grid.withName(name).withDefinitionSet(implied ? old : grid.definitionSet())
                        : grid));
        return implied && !project.definitionSets().has(name) && !old.equals(DefinitionSet.DEFAULT)
                ? definitionSet(result)
                : result;
    }

    private String overridePath(Project project, String from, String path, String workflowName) {
        String[] parts = path.split("/", 2);
        String head = from.equals(workflowName) ? follow(parts[0]) : parts[0];
        if (parts.length == 1) {
            return head;
        }
        Optional<Action> action = project.workflows()
                .find(from)
                .flatMap(workflow -> workflow.steps().find(parts[0]))
                .map(Step::action);
        return head + "/"
                + (action.orElse(null) instanceof Action.Child child
                        ? overridePath(project, child.workflow(), parts[1], workflowName)
                        : parts[1]);
    }

    private PMap<NodeId, Point> position(Workflow workflow, NodeId.Kind kind) {
        Point point = workflow.positions().get(new NodeId(kind, old));
        return point == null
                ? workflow.positions()
                : workflow.positions().minus(new NodeId(kind, old)).plus(new NodeId(kind, name), point);
    }

    private static <V> Map<String, V> renameKeys(Map<String, V> entries, UnaryOperator<String> rename) {
        Map<String, V> renamed = new LinkedHashMap<>();
        entries.forEach((key, value) -> renamed.put(rename.apply(key), value));
        return renamed;
    }

    private String follow(String reference) {
        return reference.equals(old) ? name : reference;
    }
}
