package org.gridloom.app.cli;

import org.gridloom.app.operations.Clusters;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.ProjectFolder;

/** A command that talks to a grid. */
abstract class GridCommand extends ProjectCommand {
    GridCommand(String description) {
        super(description);
    }

    abstract int run(ProjectFolder folder, Clusters clusters) throws InterruptedException;

    @Override
    int run() throws InterruptedException {
        if (choice().grid().isEmpty()) {
            throw wrongUsage("Missing required option: '--grid=GRID'");
        }
        try (Clusters clusters = new Clusters()) {
            clusters.askWith(Terminal::askSecret);
            return run(open(), clusters);
        }
    }

    /** Looking at a grid needs its settings, and not a sound design. */
    final ResolvedProject design(ProjectFolder folder) {
        return Resolver.resolveUnchecked(folder.project(), choice(), new Problems());
    }

    final RunPrinter printer(ProjectFolder folder) {
        return new RunPrinter(out(), err(), folder.locator());
    }
}
