package org.gridloom.app.cli;

import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.gridloom.app.operations.SparkLaunch;
import org.gridloom.exporters.spark.SparkRun;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;

final class LaunchCommand extends ProjectCommand {
    private final Supplier<String> job = required("--job", "JOB", "A step's name, or WORKFLOW/STEP.");
    private final Supplier<Optional<String>> date =
            option("--date", "DATE", "The business date, as 2027-01-31 or '2027-01-31 14:00'. Now, by default.");
    private final Supplier<Map<String, String>> parameters =
            pairs("--param", "A value for one of the job's variables.");

    LaunchCommand() {
        super("Runs a Spark job, a CDF app or a Kite streaming job with the grid's Spark, or else a local one.");
    }

    @Override
    int run() throws InterruptedException {
        LocalDateTime businessDate = date.get()
                .map(text -> BusinessDate.parse(text)
                        .orElseThrow(() -> wrongUsage("'" + text + "' is not a date like 2027-01-31")))
                .orElseGet(BusinessDate::now);
        ProjectFolder folder = open();
        SparkLaunch launch = new SparkLaunch(folder.project(), choice(), job.get(), businessDate, parameters.get());
        ProblemPrinter printer = new ProblemPrinter(folder, launch.problems());
        printer.print(err());
        if (launch.hasErrors()) {
            throw new Failure("nothing was launched: " + printer.summary());
        }
        PrintWriter lines = new PrintWriter(out(), true);
        SparkRun.State last = launch.run(
                (doing, fraction) -> {
                    if (fraction == 0) {
                        new PrintWriter(err(), true).println(doing);
                    }
                },
                state -> lines.println(launch.title() + ": " + state),
                lines::println);
        return last == SparkRun.State.SUCCEEDED ? 0 : 1;
    }
}
