package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.gridloom.app.operations.Build;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(mixinStandardHelpOptions = true, description = "Checks a project and exports it.")
final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private GridOptions options = new GridOptions();

    @Option(names = "--target", required = true, paramLabel = "TARGET", description = "azkaban, oozie or cdf.")
    private ExportFormat target;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            description = "A zip if it ends in .zip or .jar, else a folder.")
    private Path out;

    @Override
    public Integer call() {
        ProjectFolder folder = options.open();
        Build build = Build.of(folder.project(), options.choice(), Optional.of(target));
        ProblemPrinter printer = new ProblemPrinter(folder, build.problems());
        printer.print(spec.commandLine().getErr());
        FileTree files = build.files().orElseThrow(() -> new Failure("nothing was exported: " + printer.summary()));
        folder.requireOutside(out);
        Destination.write(files, out);
        String grid = options.choice().grid();
        spec.commandLine()
                .getOut()
                .println("Exported " + Words.count(files.files().size(), "file")
                        + (!grid.isEmpty()
                                ? " for grid " + grid
                                : folder.project().grids().isEmpty() ? "" : " with the default definitions")
                        + " to " + out);
        return 0;
    }
}
