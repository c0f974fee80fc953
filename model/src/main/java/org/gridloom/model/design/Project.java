package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.JobType;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * A whole design. Throughout the design, empty text means "not set", and names may dangle: a faulty
 * project still opens, edits and saves.
 *
 * @param profiles each user's own definitions
 * @param jobTypes the types that the project declares itself
 * @param files scripts, jars and data, by their path in every export
 */
@RecordBuilder
public record Project(
        String name,
        String description,
        ByName<Workflow> workflows,
        ByName<Schedule> schedules,
        ByName<Bundle> bundles,
        ByName<View> views,
        ByName<JobTemplate> templates,
        ByName<PropertySet> propertySets,
        ByName<PropertyFile> propertyFiles,
        ByName<DefinitionSet> definitionSets,
        ByName<Grid> grids,
        ByName<DefinitionSet> profiles,
        ByName<Copy> copies,
        ByName<JobType> jobTypes,
        PSortedMap<String, FileContent> files)
        implements ProjectBuilder.With {

    public Project {
        // Each workflow is a file of its own, so no order but that of their names survives a save.
        List<String> names = workflows.names();
        if (!names.equals(names.stream().sorted().toList())) {
            workflows = ByName.of(workflows.stream()
                    .sorted(Comparator.comparing(Workflow::name))
                    .toList());
        }
    }

    public static Project named(String name) {
        return new Project(
                name,
                "",
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                ByName.empty(),
                TreePMap.empty());
    }

    public Project withWorkflow(Workflow workflow) {
        return withWorkflows(workflows.with(workflow));
    }

    public Project updateWorkflow(String workflow, UnaryOperator<Workflow> change) {
        return withWorkflows(workflows.update(workflow, change));
    }

    /** The declared grids and then the built-in sandbox. */
    public ByName<Grid> allGrids() {
        return grids.has(Grid.SANDBOX) ? grids : grids.with(Grid.named(Grid.SANDBOX));
    }

    /** Whether any part of it came from Oozie's files. */
    public boolean isImportedFromOozie() {
        return Stream.of(
                        workflows.stream().map(workflow -> workflow.oozie().origin()),
                        schedules.stream().map(schedule -> schedule.oozie().origin()),
                        bundles.stream().map(bundle -> bundle.oozie().origin()),
                        views.stream().map(view -> view.oozie().origin()))
                .flatMap(origins -> origins)
                .anyMatch(Origin::isImported);
    }

    /** Whether the workflow is another's own child: {@code daily/load} belongs to {@code daily}. */
    public boolean isOwnChild(String workflow) {
        int slash = workflow.lastIndexOf('/');
        return slash > 0 && workflows.has(workflow.substring(0, slash));
    }
}
