package org.gridloom.app.cli;

import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(mixinStandardHelpOptions = true, description = "Uploads a workflow to a grid and runs it once on its Oozie.")
final class SubmitCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private GridOptions options = new GridOptions();

    @Option(names = "--workflow", paramLabel = "WORKFLOW", description = "Needed if the project has several.")
    private String workflow = "";

    @Option(
            names = "--date",
            paramLabel = "DATE",
            description = "The business date, as 2027-01-31 or '2027-01-31 14:00'. Now, by default.")
    private Optional<String> date = Optional.empty();

    @Option(names = "--param", paramLabel = "NAME=VALUE", description = "A value for one of the workflow's parameters.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @Option(
            names = "--wait",
            description = "Follows the run, and exits with 1 unless it succeeds. The sandbox always waits.")
    private boolean waits;

    @Override
    public Integer call() throws InterruptedException {
        if (options.choice().grid().isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Missing required option: '--grid=GRID'");
        }
        LocalDateTime businessDate = date.map(text -> BusinessDate.parse(text)
                        .orElseThrow(() -> new ParameterException(
                                spec.commandLine(), "'" + text + "' is not a date like 2027-01-31")))
                .orElseGet(() -> BusinessDate.now());
        ProjectFolder folder = options.open();
        Submission submission = new Submission(folder.project(), options.choice(), workflow, businessDate, parameters);
        ProblemPrinter printer = new ProblemPrinter(folder, submission.problems());
        printer.print(spec.commandLine().getErr());
        if (submission.hasErrors()) {
            throw new Failure("nothing was submitted: " + printer.summary());
        }
        try (Clusters clusters = new Clusters()) {
            Submission.Run run = submission.start(clusters, (doing, fraction) -> {
                if (doing.startsWith("Starting")) {
                    say(spec.commandLine().getErr(), doing);
                }
            });
            say(spec.commandLine().getOut(), "Started " + submission.workflow() + " as " + run.id());
            return waits || options.choice().grid().equals(Grid.SANDBOX)
                    ? follow(submission, run, folder.locator())
                    : 0;
        }
    }

    private int follow(Submission submission, Submission.Run run, Locator locator) throws InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        Map<Address, RunStatus.State> told = new HashMap<>();
        RunStatus last = Submission.follow(
                run,
                status -> status.steps().forEach((step, state) -> {
                    if (told.put(step, state) != state) {
                        say(out, "  " + step.name() + "/" + step.step() + ": " + Words.of(state));
                    }
                }));
        last.failures()
                .forEach((step, reason) -> say(
                        spec.commandLine().getErr(),
                        locator.locate(step).text() + ": " + step.describe() + ": " + reason));
        if (last.state() == RunStatus.State.SUCCEEDED) {
            for (Submission.Output output : submission.outputs(run)) {
                out.println("View " + output.view() + ", at " + output.path() + ", begins:");
                output.lines().forEach(line -> out.println("  " + line));
            }
        }
        say(out, run.id() + " " + last.state());
        return last.state() == RunStatus.State.SUCCEEDED ? 0 : 1;
    }

    private static void say(PrintWriter to, String line) {
        to.println(line);
        to.flush();
    }
}
