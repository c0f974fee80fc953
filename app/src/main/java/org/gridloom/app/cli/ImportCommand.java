package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Importing;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;

final class ImportCommand extends Command {
    private final Supplier<Optional<Path>> source = path("SOURCE", true, "A folder, a zip or one file.");
    private final Supplier<String> destination = required("--out", "PROJECT", "A new or empty folder.");

    private final BooleanSupplier trusted =
            flag("--trust", "Allows Hadoop DSL scripts to run, which importing them needs.");

    ImportCommand() {
        super("Makes a project of Oozie's files, a Hadoop DSL build, CDF apps or an Azkaban project.");
    }

    @Override
    int run() {
        Importing.Result result =
                Importing.run(source.get().orElseThrow(), Path.of(destination.get()), trusted.getAsBoolean());
        ProblemPrinter printer = new ProblemPrinter(result.folder(), result.problems());
        printer.print(err());
        ByName<Workflow> workflows = result.folder().project().workflows();
        out().println("Imported "
                + Words.count(
                        workflows.stream()
                                .mapToLong(workflow -> workflow.steps().size())
                                .sum(),
                        "step") + " in " + Words.count(workflows.size(), "workflow") + " to " + destination.get() + ": "
                + printer.summary());
        return printer.exitCode();
    }
}
