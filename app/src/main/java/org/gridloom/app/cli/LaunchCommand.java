package org.gridloom.app.cli;

import java.time.LocalDateTime;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.SparkLaunch;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.spark.LaunchInputs;
import org.gridloom.exporters.spark.SparkRun;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;

final class LaunchCommand extends ProjectCommand {
    private final Supplier<String> job = required("--job", "JOB", "A step's name, or WORKFLOW/STEP.");
    private final Supplier<LocalDateTime> date = businessDate();
    private final Supplier<Map<String, String>> parameters =
            pairs("--param", "A value for one of the job's variables.");
    private final BooleanSupplier saidYes = flag("--yes", "Confirms the change, as a protected grid needs.");

    LaunchCommand() {
        super("Runs a Spark job, a CDF app or a Kite streaming job with the grid's Spark, or else a local one.");
    }

    @Override
    int run() throws InterruptedException {
        ProjectFolder folder = open();
        SparkLaunch launch = new SparkLaunch(
                folder.project(),
                choice(),
                job.get(),
                new LaunchInputs(
                        date.get(),
                        parameters.get(),
                        name -> Secrets.fromEnvironment(name).or(() -> Terminal.askSecret(name))));
        ProblemPrinter printer = new ProblemPrinter(folder, launch.problems());
        printer.print(err());
        if (launch.hasErrors()) {
            throw new Failure("nothing was launched: " + printer.summary());
        }
        Terminal.confirm(launch.grid(), false, saidYes.getAsBoolean());
        return launch.run(progress(), state -> say(out(), launch.title() + ": " + state), line -> say(out(), line))
                        == SparkRun.State.SUCCEEDED
                ? 0
                : 1;
    }
}
