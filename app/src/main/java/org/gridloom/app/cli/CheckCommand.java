package org.gridloom.app.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.gridloom.app.operations.Build;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.model.store.ProjectFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(mixinStandardHelpOptions = true, description = "Checks a project, on every grid unless one is named.")
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private GridOptions options = new GridOptions();

    @Option(
            names = "--target",
            paramLabel = "TARGET",
            description = "Also checks what this target can express: azkaban, oozie or cdf.")
    private Optional<ExportFormat> target = Optional.empty();

    @Option(names = "--json", description = "Prints the problems as JSON, on standard output.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        ProjectFolder folder = options.open();
        ProblemPrinter printer = new ProblemPrinter(
                folder,
                options.choices(folder.project()).stream()
                        .flatMap(choice -> Build.of(folder.project(), choice, target).problems().stream())
                        .distinct()
                        .toList());
        if (json) {
            printer.printJson(spec.commandLine().getOut());
        } else {
            printer.print(spec.commandLine().getErr());
            spec.commandLine().getOut().println(folder.project().name() + ": " + printer.summary());
        }
        return printer.exitCode();
    }
}
