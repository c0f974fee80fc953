package org.gridloom.model.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.FolderListing;

/** Adds, renames and removes a project's named elements. */
public final class ElementEdits {
    private ElementEdits() {}

    public static ByName<?> elements(Project project, Address.Kind kind) {
        return switch (kind) {
            case PROJECT -> ByName.empty();
            case WORKFLOW -> project.workflows();
            case SCHEDULE -> project.schedules();
            case BUNDLE -> project.bundles();
            case VIEW -> project.views();
            case TEMPLATE -> project.templates();
            case PROPERTY_SET -> project.propertySets();
            case PROPERTY_FILE -> project.propertyFiles();
            case DEFINITION_SET -> project.definitionSets();
            case GRID -> project.grids();
            case PROFILE -> project.profiles();
            case COPY -> project.copies();
            case JOB_TYPE -> project.jobTypes();
        };
    }

    public static boolean exists(Project project, Address address) {
        if (address.kind() == Address.Kind.PROJECT) {
            return true;
        }
        return elements(project, address.kind()).has(address.name())
                && (address.step().isEmpty()
                        || project.workflows().get(address.name()).steps().has(address.step()));
    }

    /** Adds an element with nothing set. */
    public static Edit add(Address address) {
        String name = address.name();
        return Edit.of("Add " + name, project -> {
            requireFree(project, address);
            return switch (address.kind()) {
                case PROJECT -> project;
                case WORKFLOW -> project.withWorkflow(Workflow.named(name));
                case SCHEDULE -> project.withSchedules(project.schedules().with(Schedule.of(name, "")));
                case BUNDLE -> project.withBundles(project.bundles().with(Bundle.of(name, List.of())));
                case VIEW -> project.withViews(project.views().with(View.named(name)));
                case TEMPLATE ->
                    project.withTemplates(
                            project.templates().with(new JobTemplate(name, Job.ofType(CoreTypes.COMMAND.key()))));
                case PROPERTY_SET ->
                    project.withPropertySets(project.propertySets().with(PropertySet.named(name)));
                case PROPERTY_FILE ->
                    project.withPropertyFiles(project.propertyFiles().with(PropertyFile.of(name, PropertyGroups.NONE)));
                case DEFINITION_SET ->
                    project.withDefinitionSets(project.definitionSets().with(DefinitionSet.named(name)));
                case GRID -> project.withGrids(project.grids().with(Grid.named(name)));
                case PROFILE -> project.withProfiles(project.profiles().with(DefinitionSet.named(name)));
                case COPY -> project.withCopies(project.copies().with(new Copy(name, "", "", Map.of())));
                case JOB_TYPE -> project.withJobTypes(project.jobTypes().with(JobType.declared(name)));
            };
        });
    }

    /** A workflow takes its own children along. References stay, and show up as problems. */
    public static Edit remove(Address address) {
        List<String> name = List.of(address.name());
        return Edit.of("Remove " + address.name(), project -> switch (address.kind()) {
            case PROJECT -> project;
            case WORKFLOW ->
                project.withWorkflows(project.workflows()
                        .without(project.workflows().names().stream()
                                .filter(other -> Renames.isWithin(other, address.name()))
                                .toList()));
            case SCHEDULE -> project.withSchedules(project.schedules().without(name));
            case BUNDLE -> project.withBundles(project.bundles().without(name));
            case VIEW ->
                project.withViews(project.views().without(name))
                        .withWorkflows(project.workflows()
                                .map(workflow -> workflow.withPositions(
                                        workflow.positions().minus(NodeId.view(address.name())))));
            case TEMPLATE -> project.withTemplates(project.templates().without(name));
            case PROPERTY_SET -> project.withPropertySets(project.propertySets().without(name));
            case PROPERTY_FILE ->
                project.withPropertyFiles(project.propertyFiles().without(name));
            case DEFINITION_SET ->
                project.withDefinitionSets(project.definitionSets().without(name));
            case GRID -> project.withGrids(project.grids().without(name));
            case PROFILE -> project.withProfiles(project.profiles().without(name));
            case COPY -> project.withCopies(project.copies().without(name));
            case JOB_TYPE -> project.withJobTypes(project.jobTypes().without(name));
        });
    }

    /** Renames an element or a step, and every reference to it. */
    public static Edit rename(Address address, String name) {
        Address renamed = renamed(address, name);
        return Edit.of("Rename", project -> {
            if (renamed.equals(address.at())) {
                return project;
            }
            requireFree(project, renamed);
            return address.step().isEmpty()
                    ? new Renames(address.name(), name).element(project, address.kind())
                    : new StepRenames(Map.of(address.step(), name)).in(project, address.name());
        });
    }

    public static Address renamed(Address address, String name) {
        return address.step().isEmpty() ? Address.of(address.kind(), name) : Address.step(address.name(), name);
    }

    /** Sets a definition in a set, creating the set if need be; no value removes it. */
    public static Edit define(String set, String name, Optional<String> value) {
        return Edit.of("Change " + name, project -> {
            DefinitionSet before = project.definitionSets().find(set).orElse(DefinitionSet.named(set));
            Map<String, String> values = value.map(text -> Ordered.with(before.values(), name, text))
                    .orElseGet(() -> Ordered.without(before.values(), name));
            return values.equals(before.values())
                    ? project
                    : project.withDefinitionSets(project.definitionSets().with(before.withValues(values)));
        });
    }

    public static Edit renameDefinition(String old, String name) {
        return Edit.of("Rename", project -> {
            if (!Names.isDefinition(name)) {
                throw new Failure("A definition's name has no spaces or braces.");
            }
            if (!old.equals(name)
                    && project.definitionSets().stream()
                            .anyMatch(set -> set.values().containsKey(name))) {
                throw new Failure("'" + name + "' is already defined.");
            }
            return new Renames(old, name).definition(project);
        });
    }

    public static Edit putFile(String path, FileContent content) {
        return Edit.of("Change " + path, project -> {
            if (!RelativePath.isSafe(path) || FolderListing.isLitter(path)) {
                throw new Failure("'" + path + "' cannot be a project file's path; write it like scripts/load.sh.");
            }
            return project.withFiles(project.files().plus(path, content));
        });
    }

    private static void requireFree(Project project, Address address) {
        boolean isStep = !address.step().isEmpty();
        String name = isStep ? address.step() : address.name();
        boolean isWorkflow = !isStep && address.kind() == Address.Kind.WORKFLOW;
        if (name.isBlank()) {
            throw new Failure("A name cannot be empty.");
        }
        if ((isWorkflow && !Names.fitsWorkflowFile(name))
                || (isStep && name.contains("/"))
                || (address.kind() == Address.Kind.VIEW && !Names.isIdentifier(name))) {
            throw new Failure("'" + name + "' cannot be used as a name; use letters, digits and -.");
        }
        // Two workflows whose names differ only in case would share a file on macOS and Windows.
        if (address.kind() != Address.Kind.PROJECT
                && (exists(project, address)
                        || (isWorkflow && project.workflows().names().stream().anyMatch(name::equalsIgnoreCase)))) {
            throw new Failure("The name '" + name + "' is taken.");
        }
    }
}
