package org.gridloom.app.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.cdf.CdfPreview;
import org.gridloom.exporters.spark.SparkJob;
import org.gridloom.exporters.spark.SparkSql;
import org.gridloom.model.data.SampleFile;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.TextFiles;

/** Runs a CDF app's SQL on the local Spark, with each source read from its view's sample. */
public final class SqlPreview {
    public static final int ROWS = 100;

    private static final Duration TIMEOUT = Duration.ofMinutes(5);
    /** Added to the lines of the init script, to tell them from those of the SQL itself. */
    private static final int INIT = 100_000_000;

    private final Problems problems = new Problems();
    private final ResolvedProject design;
    private final Optional<CdfPreview> app;

    /** The job is a step's name, or {@code workflow/step}. */
    public SqlPreview(Project project, GridChoice choice, String job, LocalDateTime businessDate) {
        design = Resolver.resolve(project, choice, problems);
        app = problems.hasErrors()
                ? Optional.empty()
                : Optional.of(CdfPreview.of(design, SparkJob.find(design, job).step(), businessDate, problems));
    }

    public List<Problem> errors() {
        return problems.list().stream().filter(Problem::isError).toList();
    }

    /** An error's line is one of the app's SQL, or else 0. An interrupt cancels it. */
    public SparkSql.Result run(Progress progress) throws InterruptedException {
        CdfPreview preview = app.orElseThrow();
        try {
            Path copies = Files.createTempDirectory("gridloom-preview");
            try {
                List<SparkSql.Table> tables = new ArrayList<>();
                for (CdfPreview.Input source : preview.sources()) {
                    tables.add(table(source, copies.resolve("source-" + tables.size())));
                }
                List<SparkSql.Statement> statements = preview.statements().stream()
                        .map(own -> new SparkSql.Statement(own.sql(), own.line() + (own.inInit() ? INIT : 0)))
                        .toList();
                SparkSql.Result result = new SparkSql(Installation.spark())
                        .run(new SparkSql.Query(tables, statements, ROWS), TIMEOUT, progress);
                return result instanceof SparkSql.SqlError error && error.line() > INIT
                        ? new SparkSql.SqlError(
                                "line " + (error.line() - INIT) + " of the init script: " + error.message(), 0)
                        : result;
            } finally {
                PathUtils.deleteDirectory(copies);
            }
        } catch (IOException failed) {
            throw Failure.of("cannot copy the samples", failed);
        }
    }

    /** A view with fields and no sample is empty, which still checks the SQL. */
    private SparkSql.Table table(CdfPreview.Input source, Path copy) throws IOException {
        View view = design.views().values().stream()
                .filter(own -> own.name().equals(source.view()))
                .findFirst()
                .orElseThrow()
                .settings();
        Optional<String> sample = SampleFile.among(source.view(), design.files().keySet());
        if (sample.isEmpty() && view.fields().isEmpty()) {
            throw new Failure(
                    "view " + view.name() + " has neither a sample nor fields; add its fields, or the file files/"
                            + SampleFile.path(view.name(), "csv"));
        }
        String ending = sample.map(FilenameUtils::getExtension).orElse("json").toLowerCase(Locale.ROOT);
        boolean isDelimited = !Set.of("json", "parquet", "orc", "avro").contains(ending);
        // CDF takes a delimited source's columns from the file, whatever the view says.
        boolean asCdfReads = source.format().equals("csv") && isDelimited;
        byte[] content = sample.map(file -> TextFiles.bytes(file, design.files().get(file)))
                .orElse(new byte[0]);
        Files.write(copy, asCdfReads ? withoutFrame(content, source) : content);
        Map<String, String> options = asCdfReads
                ? source.options()
                : isDelimited
                        ? Map.of(
                                "header",
                                "true",
                                "inferSchema",
                                "true",
                                "delimiter",
                                ending.equals("tsv") ? "\t" : ",",
                                "enforceSchema",
                                "false")
                        : Map.of();
        String schema = asCdfReads || (sample.isPresent() && !isDelimited)
                ? ""
                : view.fields().stream()
                        .map(field -> "`" + field.name().replace("`", "``") + "` "
                                + (field.type().isBlank() || source.format().equals("csv") ? "string" : field.type()))
                        .collect(joining(", "));
        return new SparkSql.Table(source.alias(), isDelimited ? "csv" : ending, copy, options)
                .withSchema(schema)
                .withDefaults(source.optionalFields().stream()
                        .distinct()
                        .collect(Collectors.toMap(field -> field, field -> CdfPreview.MISSING_VALUE)))
                .withFirstRowsOf(source.rowFilter());
    }

    private static byte[] withoutFrame(byte[] content, CdfPreview.Input source) {
        List<String> lines =
                new String(content, UTF_8).lines().skip(source.skippedLines()).toList();
        return String.join("\n", lines.subList(0, Math.max(0, lines.size() - (source.hasFooter() ? 1 : 0))))
                .getBytes(UTF_8);
    }
}
