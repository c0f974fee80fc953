package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.gridloom.app.operations.Importing;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(mixinStandardHelpOptions = true, description = "Makes a project of Azkaban job files.")
final class ImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SOURCE", description = "A folder, a zip or one file.")
    private Path source;

    @Option(names = "--out", required = true, paramLabel = "PROJECT", description = "A new or empty folder.")
    private Path out;

    @Override
    public Integer call() {
        Importing.Result result = Importing.run(source, out);
        ProblemPrinter printer = new ProblemPrinter(result.folder(), result.problems());
        printer.print(spec.commandLine().getErr());
        ByName<Workflow> workflows = result.folder().project().workflows();
        spec.commandLine()
                .getOut()
                .println("Imported "
                        + Words.count(
                                workflows.stream()
                                        .mapToLong(workflow -> workflow.steps().size())
                                        .sum(),
                                "step") + " in " + Words.count(workflows.size(), "workflow") + " to " + out + ": "
                        + printer.summary());
        return printer.exitCode();
    }
}
