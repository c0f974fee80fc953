package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;

/** A command that resolves a project for a grid. */
abstract class ProjectCommand extends Command {
    private final Supplier<Optional<Path>> project = path("PROJECT", true, "The project's folder.");
    private final Supplier<Optional<String>> grid = option("--grid", "GRID", "The grid whose definitions hold.");
    private final Supplier<Optional<String>> profile =
            option("--profile", "PROFILE", "A profile whose definitions beat the grid's.");
    private final Supplier<Map<String, String>> overrides = pairs("--set", "Overrides a definition.");

    ProjectCommand(String description) {
        super(description);
    }

    final ProjectFolder open() {
        return ProjectFolder.open(project.get().orElseThrow());
    }

    final GridChoice choice() {
        return new GridChoice(grid.get().orElse(""), profile.get().orElse(""), overrides.get());
    }
}
