package org.gridloom.model.resolve;

import java.util.List;
import java.util.Optional;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.check.StructureChecks;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;

/** Works out what a design means on one grid. It takes faulty designs too, and reports all that it meets. */
public final class Resolver {
    private Resolver() {}

    /** The result may be exported only if no error was reported. */
    public static ResolvedProject resolve(Project project, GridChoice choice, Problems problems) {
        Grid grid = choice.grid().isEmpty()
                ? Grid.named("")
                : project.allGrids()
                        .find(choice.grid())
                        .orElseThrow(() -> new Failure("there is no grid '" + choice.grid() + "'; the project has "
                                + String.join(", ", project.allGrids().names())));
        StructureChecks.check(project, problems);
        Definitions definitions = Definitions.of(project, choice);
        Views views = new Views(project, definitions, problems);
        Values values = new Values(definitions, Optional.of(views), List.of(), problems);
        JobResolver jobs = new JobResolver(project, Catalogue.BUILT_IN, problems);
        PropertyFiles propertyFiles = new PropertyFiles(project.propertyFiles().stream()
                .map(file -> jobs.resolve(file, values))
                .toList());
        WorkflowResolver workflows = new WorkflowResolver(project, choice, jobs, views, propertyFiles, problems);
        List<String> roots = workflows.resolveRoots(definitions);
        List<ResolvedSchedule> schedules = project.schedules().stream()
                .flatMap(schedule -> new ScheduleResolver(schedule, values, problems).resolve().stream())
                .toList();
        List<Bundle> bundles = project.bundles().stream()
                .map(bundle -> resolve(bundle, values))
                .toList();
        return new ResolvedProject(
                project.name(),
                resolve(grid, new Values(definitions, problems)),
                workflows.all(),
                roots,
                schedules,
                bundles,
                views.byId(),
                propertyFiles,
                project.files());
    }

    private static Bundle resolve(Bundle bundle, Values values) {
        Address address = Address.of(Address.Kind.BUNDLE, bundle.name());
        return new Bundle(
                bundle.name(),
                bundle.members()
                        .map(member -> new Bundle.Member(
                                member.name(),
                                member.schedule(),
                                values.table(member.parameters(), address, member.name()))));
    }

    private static Grid resolve(Grid grid, Values values) {
        Address address = Address.of(Address.Kind.GRID, grid.name());
        return new Grid(
                grid.name(),
                grid.definitionSet(),
                values.text(grid.oozie(), address.at("oozie")),
                values.text(grid.fileSystem(), address.at("file-system")),
                values.text(grid.resourceManager(), address.at("resource-manager")),
                values.text(grid.deployPath(), address.at("deploy-path")),
                values.text(grid.user(), address.at("user")),
                values.text(grid.hiveServer(), address.at("hive-server")));
    }
}
