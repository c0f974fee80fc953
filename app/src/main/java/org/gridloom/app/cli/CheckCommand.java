package org.gridloom.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Checked;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.model.store.ProjectFolder;

final class CheckCommand extends ProjectCommand {
    private final Supplier<Optional<String>> target =
            option("--target", "TARGET", "Also checks what the target can express: " + formats() + ".");
    private final BooleanSupplier json = flag("--json", "Prints the problems as JSON, on standard output.");

    CheckCommand() {
        super("Checks a project, on every grid unless one is named.");
    }

    @Override
    int run() throws IOException {
        Optional<ExportFormat> format = target.get().map(this::format);
        ProjectFolder folder = open();
        ProblemPrinter printer = new ProblemPrinter(
                folder,
                (choice().grid().isEmpty() ? choice().onEveryGrid(folder.project()) : List.of(choice()))
                        .stream()
                                .flatMap(choice -> Checked.of(folder.project(), choice, format).problems().stream())
                                .distinct()
                                .toList());
        if (json.getAsBoolean()) {
            printer.printJson(out());
        } else {
            printer.print(err());
            out().println(folder.project().name() + ": " + printer.summary());
        }
        return printer.exitCode();
    }
}
