package org.gridloom.app.cli;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.exporters.api.Request;
import org.gridloom.model.design.Project;

final class RerunCommand extends StartCommand {
    private final Supplier<Optional<String>> run = word("RUN", true, "The id of a run that failed.");
    private final BooleanSupplier updated =
            flag("--updated", "Uses the project as it is now, and not as it was deployed.");

    RerunCommand() {
        super("Runs a failed workflow again from its failure. It deletes nothing.");
    }

    @Override
    Request.Order order(Project project) {
        return new Request.Rerun(run.get().orElseThrow(), updated.getAsBoolean());
    }
}
