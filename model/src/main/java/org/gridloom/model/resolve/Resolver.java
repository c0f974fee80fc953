package org.gridloom.model.resolve;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.check.RunChecks;
import org.gridloom.model.check.StructureChecks;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;

/** Works out what a design means on one grid. It takes faulty designs too, and reports all that it meets. */
public final class Resolver {
    private Resolver() {}

    /** The result may be exported only if no error was reported. */
    public static ResolvedProject resolve(Project project, GridChoice choice, Problems problems) {
        ResolvedProject design = resolveUnchecked(project, choice, problems);
        design.roots().forEach(root -> RunChecks.check(design, root, problems));
        return design;
    }

    /** The same without the checks of whole runs, such as the one for races, which change nothing in the result. */
    public static ResolvedProject resolveUnchecked(Project project, GridChoice choice, Problems problems) {
        requireKnown(project, choice);
        Grid grid =
                choice.grid().isEmpty() ? Grid.named("") : project.allGrids().get(choice.grid());
        Definitions definitions = Definitions.of(project, choice);
        List<Root> roots = Root.allOf(project, definitions, problems);
        // Oozie can start any of its workflows, so an imported one is exported even if nothing runs it.
        Map<String, Root> exported = new LinkedHashMap<>();
        roots.forEach(root -> exported.put(root.name(), root));
        project.workflows().stream()
                .filter(Workflow::isImportedFromOozie)
                .forEach(workflow -> exported.putIfAbsent(
                        workflow.name(), new Root(workflow.name(), workflow, Optional.empty(), "")));
        StructureChecks.check(
                project,
                exported.values().stream().map(root -> root.workflow().name()).toList(),
                problems);
        Views views = new Views(project, definitions, problems);
        Values values = new Values(definitions, Optional.of(views), List.of(), problems);
        JobResolver jobs = new JobResolver(project, problems);
        PropertyFiles propertyFiles = propertyFiles(project, choice, definitions, jobs, views, problems);
        Map<String, ResolvedWorkflow> workflows = new WorkflowResolver(
                        project, choice, jobs, views, propertyFiles, problems)
                .resolveAll(List.copyOf(exported.values()), definitions);
        List<String> rootNames = roots.stream().map(Root::name).toList();
        List<ResolvedSchedule> schedules = new ArrayList<>();
        for (Schedule schedule : project.schedules()) {
            boolean runsRoot = rootNames.contains(schedule.workflow());
            boolean runsByPath = schedule.workflow().isEmpty()
                    && !schedule.oozie().path().written().isEmpty()
                    && schedule.oozie().origin().isImported();
            if (runsRoot && !schedule.oozie().origin().isImported()) {
                new ScheduleResolver(schedule, values, problems).resolve().ifPresent(schedules::add);
            } else if (!runsRoot && !runsByPath && !project.copies().has(schedule.workflow())) {
                problems.unknown(
                        Address.of(Address.Kind.SCHEDULE, schedule.name()).at("workflow"),
                        "workflow",
                        schedule.workflow(),
                        rootNames);
            }
        }
        ImportedParts imported = ImportedParts.of(project, choice, values, jobs, problems);
        Set<String> running = Stream.concat(
                        schedules.stream().map(ResolvedSchedule::name), imported.schedules().names().stream())
                .collect(toSet());
        return new ResolvedProject(
                project.name(),
                grid.withTexts(text ->
                        new Values(definitions, problems).text(text, Address.of(Address.Kind.GRID, grid.name()))),
                workflows,
                rootNames.stream().filter(workflows::containsKey).toList(),
                schedules,
                project.bundles().stream()
                        .map(bundle -> resolve(bundle, values, running))
                        .toList(),
                views.byId(),
                propertyFiles,
                project.files(),
                imported,
                project.isImportedFromOozie(),
                new Sources(project, choice));
    }

    /** One view by itself, whether or not a step uses it. */
    public static ResolvedView resolve(View view, Project project, GridChoice choice, Problems problems) {
        return Views.resolve(view, Definitions.of(project, choice), problems);
    }

    /** Fails if the project lacks the chosen grid or profile. */
    public static void requireKnown(Project project, GridChoice choice) {
        if (!choice.grid().isEmpty()) {
            chosen("grid", choice.grid(), project.allGrids());
        }
        if (!choice.profile().isEmpty()) {
            chosen("profile", choice.profile(), project.profiles());
        }
    }

    private static <T extends Named> T chosen(String noun, String name, ByName<T> elements) {
        return elements.find(name)
                .orElseThrow(() -> new Failure("there is no " + noun + " '" + name + "'; the project has "
                        + (elements.isEmpty() ? "none" : String.join(", ", elements.names()))));
    }

    /** A copy takes along the property files in its original's folder, and a template keeps its own to itself. */
    private static PropertyFiles propertyFiles(
            Project project,
            GridChoice choice,
            Definitions definitions,
            JobResolver jobs,
            Views views,
            Problems problems) {
        Map<String, PropertyFiles.Entry> files = new HashMap<>();
        List<PropertyFile> present = project.propertyFiles().stream()
                .filter(file -> file.isPresentOn(choice.grid()) && !file.startsOozie())
                .toList();
        for (Copy copy : project.copies()) {
            String original = Root.original(copy, definitions, problems);
            Values values = new Values(definitions.bind(copy.definitionSet()), Optional.of(views), List.of(), problems);
            present.stream()
                    .filter(file -> file.name().startsWith(original + "/"))
                    .forEach(file -> {
                        String path = (copy.name() + file.name().substring(original.length()))
                                .replace(
                                        "/" + original.replace('/', '_') + "_",
                                        "/" + copy.name().replace('/', '_') + "_");
                        files.put(path, jobs.resolve(file, path, values));
                    });
        }
        Values values = new Values(definitions, Optional.of(views), List.of(), problems);
        present.stream()
                .filter(file -> Stream.iterate(
                                RelativePath.parent(file.name()), folder -> !folder.isEmpty(), RelativePath::parent)
                        .noneMatch(folder -> project.workflows()
                                .find(folder)
                                .filter(Workflow::template)
                                .isPresent()))
                .forEach(file -> files.put(file.name(), jobs.resolve(file, file.name(), values)));
        return new PropertyFiles(List.copyOf(files.values()));
    }

    private static Bundle resolve(Bundle bundle, Values values, Set<String> schedules) {
        return bundle.withMembers(ByName.of(bundle.members().stream()
                        .filter(member -> member.schedule().isEmpty() || schedules.contains(member.schedule()))
                        .toList()))
                .withTexts(text -> values.text(
                        text, Address.of(Address.Kind.BUNDLE, bundle.name()).at("members")));
    }
}
