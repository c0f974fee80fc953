package org.gridloom.app.cli;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.exporters.api.Request;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.BusinessDate;

final class BackfillCommand extends StartCommand {
    private final Supplier<Optional<String>> schedule =
            option("--schedule", "SCHEDULE", "Needed if the project has several.");
    private final Supplier<Optional<String>> workflow =
            option("--workflow", "WORKFLOW", "In place of a schedule: runs this once for each day.");
    private final Supplier<String> first = required("--from", "DATE", "The first business date.");
    private final Supplier<String> last =
            required("--to", "DATE", "The last one. Without a time, its whole day counts.");
    private final Supplier<Optional<String>> concurrency =
            option("--concurrency", "N", "How many run at a time; 1 by default.");
    private final BooleanSupplier clean =
            flag("--clean", "First deletes the instances of views that those runs write.");

    BackfillCommand() {
        super("Runs a schedule for a range of past dates.");
    }

    @Override
    Request.Order order(Project project) {
        if (!concurrency.get().orElse("1").matches("[1-9]\\d{0,3}")
                || (schedule.get().isPresent() && workflow.get().isPresent())) {
            throw wrongUsage("give a concurrency above 0, and at most one of --schedule and --workflow");
        }
        return new Request.Backfill(
                workflow.get()
                        .map(Address::workflow)
                        .orElse(Address.of(Address.Kind.SCHEDULE, schedule.get().orElse(""))),
                date(first.get()),
                BusinessDate.throughItsDay(last.get(), date(last.get())),
                Integer.parseInt(concurrency.get().orElse("1")),
                clean.getAsBoolean());
    }
}
