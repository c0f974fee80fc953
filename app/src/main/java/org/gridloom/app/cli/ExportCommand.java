package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Export;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;

final class ExportCommand extends ProjectCommand {
    private final Supplier<String> target = required("--target", "TARGET", "One of " + formats() + ".");
    private final Supplier<String> destination =
            required("--out", "PATH", "A zip if it ends in .zip or .jar, else a folder.");

    private final BooleanSupplier allGrids =
            flag("--all-grids", "Exports each grid: to PATH/GRID, or to a zip with the grid in its name.");

    ExportCommand() {
        super("Checks a project and exports it.");
    }

    @Override
    int run() {
        ExportFormat format = format(target.get());
        Path path = Path.of(destination.get());
        if (allGrids.getAsBoolean() && !choice().grid().isEmpty()) {
            throw wrongUsage("give either --grid or --all-grids");
        }
        ProjectFolder folder = open();
        folder.requireOutside(path);
        Export export = new Export(folder.project(), choice(), format, allGrids.getAsBoolean());
        ProblemPrinter printer = new ProblemPrinter(folder, export.problems());
        printer.print(err());
        if (!export.isReady()) {
            throw new Failure("nothing was exported: " + printer.summary());
        }
        export.writeTo(path).forEach(out()::println);
        return 0;
    }
}
