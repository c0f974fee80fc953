package org.gridloom.app.cli;

import java.time.LocalDateTime;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.app.operations.SqlPreview;
import org.gridloom.exporters.spark.SparkSql;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;

final class PreviewCommand extends ProjectCommand {
    private final Supplier<String> job = required("--job", "JOB", "A CDF app's name, or WORKFLOW/STEP.");
    private final Supplier<LocalDateTime> date = businessDate();

    PreviewCommand() {
        super("Runs a CDF app's SQL on a local Spark over its views' samples, and prints the first rows.");
    }

    @Override
    int run() throws InterruptedException {
        ProjectFolder folder = open();
        SqlPreview preview = new SqlPreview(folder.project(), choice(), job.get(), date.get());
        if (!preview.errors().isEmpty()) {
            new ProblemPrinter(folder, preview.errors()).print(err());
            return 1;
        }
        SparkSql.Result result = preview.run(progress());
        if (result instanceof SparkSql.SqlError error) {
            throw new Failure(job.get() + ": " + (error.line() > 0 ? "line " + error.line() + " of its SQL: " : "")
                    + error.message());
        }
        SparkSql.Rows rows = (SparkSql.Rows) result;
        Stream.concat(Stream.of(rows.columns()), rows.rows().stream())
                .forEach(row -> out().println(String.join("\t", row)));
        err().print(rows.hasMore() ? "These are the first " + SqlPreview.ROWS + " rows.\n" : "");
        return 0;
    }
}
