package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.gridloom.app.operations.Build;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;

final class ExportCommand extends ProjectCommand {
    private final Supplier<String> target = required("--target", "TARGET", "One of " + formats() + ".");
    private final Supplier<String> destination =
            required("--out", "PATH", "A zip if it ends in .zip or .jar, else a folder.");

    ExportCommand() {
        super("Checks a project and exports it.");
    }

    @Override
    int run() {
        ExportFormat format = format(target.get());
        Path path = Path.of(destination.get());
        ProjectFolder folder = open();
        folder.requireOutside(path);
        Build build = Build.of(folder.project(), choice(), Optional.of(format));
        ProblemPrinter printer = new ProblemPrinter(folder, build.problems());
        printer.print(err());
        FileTree files = build.files().orElseThrow(() -> new Failure("nothing was exported: " + printer.summary()));
        Destination.write(files, path);
        String grid = choice().grid();
        out().println("Exported " + Words.count(files.files().size(), "file")
                + (!grid.isEmpty()
                        ? " for grid " + grid
                        : folder.project().grids().isEmpty() ? "" : " with the default definitions")
                + " to " + path);
        return 0;
    }
}
