package org.gridloom.model.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.data.SampleFile;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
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
                                .map(bundle -> bundle.withMembers(bundle.members()
                                        .map(member -> member.withSchedule(follow(member.schedule()))))));
            case BUNDLE -> project.withBundles(project.bundles().map(bundle -> bundle.withName(follow(bundle.name()))));
            case VIEW -> view(project);
            case TEMPLATE -> template(project);
            case PROPERTY_SET -> propertySet(project);
            case PROFILE ->
                project.withProfiles(project.profiles().map(profile -> profile.withName(follow(profile.name()))));
            case COPY ->
                project.withCopies(project.copies().map(copy -> copy.withName(follow(copy.name()))))
                        .withSchedules(
                                project.schedules().map(schedule -> schedule.withWorkflow(moved(schedule.workflow()))));
            case JOB_TYPE ->
                Everywhere.jobs(project, (scope, job) -> job.withType(follow(job.type())))
                        .withJobTypes(project.jobTypes().map(type -> type.withKey(follow(type.key()))));
            case PROPERTY_FILE ->
                project.withPropertyFiles(project.propertyFiles().map(file -> file.withName(follow(file.name()))));
            case DEFINITION_SET -> definitionSet(project);
            case GRID -> grid(project);
        };
    }

    Project definition(Project project) {
        return Everywhere.pieces(
                project.withDefinitionSets(project.definitionSets()
                                .map(set -> set.withValues(renameKeys(set.values(), this::follow))))
                        .withProfiles(project.profiles()
                                .map(profile -> profile.withValues(renameKeys(profile.values(), this::follow)))),
                piece -> piece instanceof Piece.Definition definition
                        ? new Piece.Definition(RelativePath.join(
                                RelativePath.parent(definition.name()),
                                follow(RelativePath.fileName(definition.name()))))
                        : piece);
    }

    Project workflow(Project project) {
        UnaryOperator<String> moved = this::moved;
        if (project.workflows().names().stream().map(moved).distinct().count()
                < project.workflows().size()) {
            throw new Failure("One of its children would get the name of another workflow.");
        }
        Project result = Everywhere.children(project, child -> child.withWorkflow(moved.apply(child.workflow())));
        return result.withWorkflows(result.workflows().map(workflow -> workflow.withName(moved.apply(workflow.name()))))
                .withSchedules(project.schedules().map(schedule -> schedule.withWorkflow(moved(schedule.workflow()))))
                .withCopies(project.copies().map(copy -> copy.withOf(moved(copy.of()))))
                // What is scoped to the workflow moves with it.
                .withPropertyFiles(project.propertyFiles().map(file -> file.withName(moved(file.name()))))
                .withPropertySets(project.propertySets()
                        .map(set -> set.name().equals(old) ? set : set.withName(moved(set.name()))))
                .withTemplates(project.templates()
                        .map(template -> template.name().equals(old)
                                ? template
                                : new JobTemplate(moved(template.name()), template.job())));
    }

    private Project view(Project project) {
        UnaryOperator<List<ViewUse>> uses = list -> list.stream()
                .map(use -> new ViewUse(follow(use.view()), use.first(), use.last()))
                .toList();
        Project result = Everywhere.steps(
                withSampleRenamed(project),
                step -> step.withAction(cdfKeys(step))
                        .withReads(uses.apply(step.reads()))
                        .withWrites(uses.apply(step.writes())));
        return Everywhere.pieces(
                result.withSchedules(project.schedules()
                                .map(schedule -> schedule.withOozie(
                                        schedule.oozie().withEvents(event -> event.withView(follow(event.view()))))))
                        .withViews(project.views().map(view -> view.withName(follow(view.name()))))
                        .withWorkflows(result.workflows().map(workflow -> workflow.withPositions(viewMoved(workflow)))),
                piece -> piece instanceof Piece.ViewLocation location && (location.view() + "@").startsWith(old + "@")
                        ? new Piece.ViewLocation(name + location.view().substring(old.length()))
                        : piece);
    }

    private Project withSampleRenamed(Project project) {
        return SampleFile.among(old, project.files().keySet())
                .map(file -> project.withFiles(project.files()
                        .minus(file)
                        .plus(
                                SampleFile.path(name, file.substring(file.lastIndexOf('.') + 1)),
                                project.files().get(file))))
                .orElse(project);
    }

    private Action cdfKeys(Step step) {
        if (!(step.action() instanceof Job job) || !job.type().equals(CoreTypes.CDF.key())) {
            return step.action();
        }
        Job changed = job;
        for (Field side : List.of(Fields.CDF_SOURCES, Fields.CDF_OUTPUTS)) {
            Map<String, String> keys =
                    job.fields().get(side.key()) instanceof FieldValue.Table table ? table.entries() : Map.of();
            changed = changed.withField(
                    side.key(),
                    new FieldValue.Table(new CdfLinks(keys)
                            .renamed(old, name, side.equals(Fields.CDF_SOURCES) ? step.reads() : List.of())
                            .table()));
        }
        return changed;
    }

    private Project definitionSet(Project project) {
        Project result = Everywhere.pieces(
                Everywhere.children(project, child -> child.withDefinitionSet(follow(child.definitionSet()))),
                piece -> piece instanceof Piece.Definition definition
                                && definition.name().startsWith(old + "/")
                        ? new Piece.Definition(moved(definition.name()))
                        : piece);
        return result.withWorkflows(result.workflows()
                        .map(workflow -> workflow.withDefinitionSet(follow(workflow.definitionSet()))))
                .withCopies(result.copies().map(copy -> copy.withDefinitionSet(follow(copy.definitionSet()))))
                .withDefinitionSets(result.definitionSets()
                        .map(set -> new DefinitionSet(follow(set.name()), follow(set.base()), set.values())))
                .withGrids(result.grids()
                        .map(grid -> grid.effectiveDefinitionSet().equals(old)
                                ? grid.withDefinitionSet(grid.name().equals(name) ? "" : name)
                                : grid));
    }

    /** A grid that found its definitions by its name keeps them. */
    private Project grid(Project project) {
        Project result = Everywhere.steps(
                project,
                step -> step.withGrids(step.grids().stream().map(this::follow).toList()));
        result = result.withPropertyFiles(result.propertyFiles()
                .map(file ->
                        file.withGrids(file.grids().stream().map(this::follow).toList())));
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

    private Project template(Project project) {
        ByName<JobTemplate> after =
                project.templates().map(template -> new JobTemplate(follow(template.name()), template.job()));
        return Everywhere.jobs(
                project.withTemplates(after),
                (scope, job) -> job.withTemplate(scoped(job.template(), scope, project.templates(), after)));
    }

    private Project propertySet(Project project) {
        ByName<PropertySet> before = project.propertySets();
        ByName<PropertySet> after = before.map(set -> set.withName(follow(set.name())));
        return Everywhere.jobs(
                        project, (scope, job) -> job.withPropertySet(scoped(job.propertySet(), scope, before, after)))
                .withPropertySets(after.map(
                        set -> set.withBase(scoped(set.base(), RelativePath.parent(set.name()), before, after))))
                .withPropertyFiles(project.propertyFiles()
                        .map(file -> file.withPropertySet(
                                scoped(file.propertySet(), RelativePath.parent(file.name()), before, after))));
    }

    /** A reference that keeps its element, even where the new name would hide that. */
    private String scoped(String reference, String scope, ByName<?> before, ByName<?> after) {
        return Lineage.find(reference, scope, before)
                .map(element -> follow(element.name()))
                .filter(wanted ->
                        !Lineage.find(reference, scope, after).map(Named::name).equals(Optional.of(wanted)))
                .map(wanted -> Lineage.reference(wanted, scope, after))
                .orElse(reference);
    }

    private String moved(String path) {
        return isWithin(path, old) ? name + path.substring(old.length()) : path;
    }

    private PMap<NodeId, Point> viewMoved(Workflow workflow) {
        Point point = workflow.positions().get(NodeId.view(old));
        return point == null
                ? workflow.positions()
                : workflow.positions().minus(NodeId.view(old)).plus(NodeId.view(name), point);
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
