package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;

/** A command that resolves a project for a grid. */
abstract class ProjectCommand extends Command {
    private final Supplier<Optional<Path>> project = path("PROJECT", true, "The project's folder.");
    private final Supplier<Optional<String>> grid = option("--grid", "GRID", "The grid whose definitions hold.");
    private final Supplier<Map<String, String>> overrides = pairs("--set", "Overrides a definition.");

    ProjectCommand(String description) {
        super(description);
    }

    final ProjectFolder open() {
        return ProjectFolder.open(project.get().orElseThrow());
    }

    final GridChoice choice() {
        return new GridChoice(grid.get().orElse(""), overrides.get());
    }

    /** One choice for each grid that the project declares; the defaults, if it declares none. */
    final List<GridChoice> everyGrid(Project design) {
        return design.grids().isEmpty()
                ? List.of(choice())
                : design.grids().names().stream().map(choice()::withGrid).toList();
    }
}
