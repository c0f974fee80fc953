package org.gridloom.app.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.Run;
import org.gridloom.app.operations.Submission;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;

/** A command that starts something on a grid: it checks, says what will change, starts, and follows if it is asked to. */
abstract class StartCommand extends GridCommand {
    private final Supplier<Map<String, String>> parameters =
            pairs("--param", "A value for one of the workflow's parameters.");
    private final BooleanSupplier waits =
            flag("--wait", "Follows the run, and exits with 1 unless it succeeds. The sandbox always waits.");
    private final BooleanSupplier previews = flag("--preview", "Only says what would change.");
    private final BooleanSupplier saidYes = flag("--yes", "Confirms the change, as a protected grid needs.");

    StartCommand(String description) {
        super(description);
    }

    abstract Request.Order order(Project project);

    @Override
    final int run(ProjectFolder folder, Clusters clusters) throws InterruptedException {
        Request.Order order = order(folder.project());
        Submission submission = new Submission(folder.project(), choice(), order, parameters.get(), Map.of());
        Map<String, String> typed = new HashMap<>();
        submission
                .missingSecrets()
                .forEach(name -> Terminal.askSecret(name).ifPresent(value -> typed.put(name, value)));
        if (!typed.isEmpty()) {
            submission = new Submission(folder.project(), choice(), order, parameters.get(), typed);
        }
        ProblemPrinter problems = new ProblemPrinter(folder, submission.problems());
        problems.print(err());
        if (submission.hasErrors()) {
            throw new Failure("nothing was submitted: " + problems.summary());
        }
        Grid grid = submission.design().grid();
        Submission.Planned planned = submission.plan(clusters, progress());
        if (previews.getAsBoolean()
                || grid.access().isProtected()
                || planned.plan().needsConsent()
                || !(order instanceof Request.Once)) {
            planned.plan().changes().forEach(line -> say(out(), line));
        }
        if (previews.getAsBoolean()) {
            return 0;
        }
        Terminal.confirm(grid, planned.plan().needsConsent(), saidYes.getAsBoolean());
        Run run = planned.start(progress());
        say(out(), "Started " + submission.subject() + " as " + run.id());
        if (!waits.getAsBoolean() && !grid.isSandbox()) {
            return 0;
        }
        RunStatus last = printer(folder).follow(run, submission.design());
        if (last.state() == RunState.SUCCEEDED) {
            submission.outputs(clusters).forEach(output -> out().print(output.text()));
        }
        say(out(), run.id() + " " + last.state());
        return last.state() == RunState.SUCCEEDED ? 0 : 1;
    }
}
