package org.gridloom.exporters.cdf;

import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.text.Placeholders;

/** What CDF would read and run for one app on one business date. */
public record CdfPreview(List<Input> sources, List<Statement> statements) {
    /** The value of an optional field that the files lack. */
    public static final String MISSING_VALUE = "#NA#";

    /** CDF never finds its last run, so the previous date is always this. */
    private static final String PREVIOUS_DATE = "1900-01-01";

    private static final List<String> CSV_OPTIONS = List.of(
            "delimiter", "header", "quote", "inferSchema", "ignoreLeadingWhiteSpace", "ignoreTrailingWhiteSpace");

    /**
     * An enabled source.
     *
     * @param format {@code csv}, {@code parquet}, {@code json}, {@code hive}, {@code jdbc} or {@code elasticsearch}
     * @param options for Spark's reader; only csv has any
     * @param rowFilter the body of {@code row_number() over (...)}, whose first rows are kept; empty if there is none
     * @param skippedLines how many lines stand before the header
     * @param hasFooter whether the last line is a count of rows
     */
    public record Input(
            String view,
            String alias,
            String format,
            String location,
            Map<String, String> options,
            String rowFilter,
            List<String> optionalFields,
            int skippedLines,
            boolean hasFooter) {}

    /**
     * One statement; the last gives the result.
     *
     * @param line where it starts, counted from 1, in the job's SQL or, if {@code inInit}, in its init script
     */
    public record Statement(String sql, int line, boolean inInit) {}

    /** The step must be a CDF app. The report receives the problems that an export would. */
    public static CdfPreview of(ResolvedProject design, ResolvedStep step, LocalDateTime date, Problems report) {
        CdfApp app = new CdfApp(CdfJob.of(design, step, report)
                .orElseThrow(() -> new Failure(step.address().describe() + " is not a CDF app")));
        Map<String, String> values = values(app, date);
        return new CdfPreview(
                app.sources().stream()
                        .filter(Entries.Entry::isEnabled)
                        .map(source -> input(source, text -> fill(Placeholders.at(text, date), values)))
                        .toList(),
                Stream.concat(
                                statements(app.sql().init(), true, values),
                                statements(app.sql().main(), false, values))
                        .toList());
    }

    /** The variables that CDF fills in, by their written form. */
    private static Map<String, String> values(CdfApp app, LocalDateTime date) {
        Map<String, String> values = new HashMap<>();
        Properties environment = new Properties();
        try (InputStream in = new SharedFiles(
                        List.of(app.job()),
                        new FileFinder(app.job().design().files().keySet()))
                .environment()
                .open()) {
            environment.load(in);
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + SharedFiles.ENVIRONMENT, unreadable);
        }
        environment.stringPropertyNames().forEach(name -> values.put("${" + name + "}", environment.getProperty(name)));
        values.put("${ppd}", PREVIOUS_DATE);
        IntStream.range(0, app.arguments().size())
                .forEach(position -> values.put(
                        Variables.nameOf(position),
                        Placeholders.at(app.arguments().get(position), date)));
        return values;
    }

    private static String fill(String text, Map<String, String> values) {
        return Placeholders.rewrite(text, piece -> values.getOrDefault(piece.source(), piece.plain()));
    }

    private static Stream<Statement> statements(String sql, boolean inInit, Map<String, String> values) {
        return CdfSql.cut(sql).stream().map(cut -> new Statement(fill(cut.sql(), values), cut.line(), inInit));
    }

    private static Input input(Entries.Entry source, UnaryOperator<String> fill) {
        View view = source.view().settings();
        UnaryOperator<String> value =
                key -> fill.apply(source.keys().all().getOrDefault(key, CdfKeys.fallback(Fields.CDF_SOURCES, key)));
        boolean files = view.storage() == View.Storage.FILES;
        boolean csv = files && ViewKeys.isDelimited(view);
        Map<String, String> options = new LinkedHashMap<>();
        CSV_OPTIONS.stream().filter(key -> csv).forEach(key -> options.put(key, value.apply(key)));
        String extraLines = value.apply("extraHeaderRowCount");
        return new Input(
                view.name(),
                fill.apply(source.alias()),
                csv ? "csv" : files ? ViewKeys.format(view) : Words.of(view.storage()),
                files ? value.apply("path") : fill.apply(source.view().location()),
                Ordered.copyOf(options),
                value.apply("row_filter"),
                files ? Words.list(value.apply("optional_fields").replace("\n", "")) : List.of(),
                csv && source.keys().isTrue("hasExtraHeader") && extraLines.matches("\\d{1,9}")
                        ? Integer.parseInt(extraLines)
                        : 0,
                csv && source.keys().isTrue("hasFooterRowCount"));
    }
}
