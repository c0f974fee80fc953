package org.gridloom.app.cli;

import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.Submission;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.Locator;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;

final class SubmitCommand extends ProjectCommand {
    private final Supplier<Optional<String>> workflow =
            option("--workflow", "WORKFLOW", "Needed if the project has several.");
    private final Supplier<Optional<String>> date =
            option("--date", "DATE", "The business date, as 2027-01-31 or '2027-01-31 14:00'. Now, by default.");
    private final Supplier<Map<String, String>> parameters =
            pairs("--param", "A value for one of the workflow's parameters.");
    private final BooleanSupplier waits =
            flag("--wait", "Follows the run, and exits with 1 unless it succeeds. The sandbox always waits.");

    SubmitCommand() {
        super("Uploads a workflow to a grid and runs it once on its Oozie.");
    }

    @Override
    int run() throws InterruptedException {
        if (choice().grid().isEmpty()) {
            throw wrongUsage("Missing required option: '--grid=GRID'");
        }
        LocalDateTime businessDate = date.get()
                .map(text -> BusinessDate.parse(text)
                        .orElseThrow(() -> wrongUsage("'" + text + "' is not a date like 2027-01-31")))
                .orElseGet(BusinessDate::now);
        ProjectFolder folder = open();
        Submission submission =
                new Submission(folder.project(), choice(), workflow.get().orElse(""), businessDate, parameters.get());
        ProblemPrinter printer = new ProblemPrinter(folder, submission.problems());
        printer.print(err());
        if (submission.hasErrors()) {
            throw new Failure("nothing was submitted: " + printer.summary());
        }
        try (Clusters clusters = new Clusters()) {
            Submission.Run run = submission.start(clusters, (doing, fraction) -> {
                if (doing.startsWith("Starting")) {
                    say(err(), doing);
                }
            });
            say(out(), "Started " + submission.workflow() + " as " + run.id());
            return waits.getAsBoolean() || choice().grid().equals(Grid.SANDBOX)
                    ? follow(submission, run, folder.locator())
                    : 0;
        }
    }

    private int follow(Submission submission, Submission.Run run, Locator locator) throws InterruptedException {
        Map<Address, RunStatus.State> told = new HashMap<>();
        RunStatus last = Submission.follow(
                run,
                status -> status.steps().forEach((step, state) -> {
                    if (told.put(step, state) != state) {
                        say(out(), "  " + step.name() + "/" + step.step() + ": " + Words.of(state));
                    }
                }));
        last.failures()
                .forEach((step, reason) ->
                        say(err(), locator.locate(step).text() + ": " + step.describe() + ": " + reason));
        if (last.state() == RunStatus.State.SUCCEEDED) {
            submission.outputs(run).forEach(output -> out().print(output.text()));
        }
        say(out(), run.id() + " " + last.state());
        return last.state() == RunStatus.State.SUCCEEDED ? 0 : 1;
    }

    private static void say(PrintWriter to, String line) {
        to.println(line);
        to.flush();
    }
}
