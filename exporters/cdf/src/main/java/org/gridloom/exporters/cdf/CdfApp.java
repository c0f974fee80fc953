package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** The YAML and SQL of one CDF app, spelt as CDF's code reads them. */
final class CdfApp {
    private static final Pattern CODE = Pattern.compile("[A-Za-z0-9][\\w-]*");
    private static final String DATED_FOLDER =
            "/run_date=" + RunDate.of(RunDate.ISO_DATE).source();
    private static final Set<String> FILE_FORMATS = Set.of("csv", "parquet", "json");

    private final ResolvedProject design;
    private final ResolvedStep step;
    private final ResolvedJob job;
    private final Problems report;
    private final List<String> arguments =
            new ArrayList<>(List.of(RunDate.of(RunDate.ISO_DATE).source()));
    private final String code;
    private final String yaml;
    private final String sql;

    CdfApp(ResolvedProject design, ResolvedStep step, ResolvedJob job, Problems report) {
        this.design = design;
        this.step = step;
        this.job = job;
        this.report = report;
        this.code = job.text(Fields.CDF_CODE).isEmpty() ? step.name() : job.text(Fields.CDF_CODE);
        if (!CODE.matcher(code).matches()) {
            report.error(
                    field(Fields.CDF_CODE),
                    "'" + code + "' cannot be a CDF application code",
                    "use letters, digits, - and _");
        }
        this.yaml = writeYaml();
        this.sql = CdfSql.prepare(
                translate(job.text(Fields.CDF_SQL), field(Fields.CDF_SQL)), field(Fields.CDF_SQL), report);
    }

    String code() {
        return code;
    }

    String yamlName() {
        return "app_" + code + ".yml";
    }

    String yaml() {
        return yaml;
    }

    String sqlPath() {
        return "sql/sql_" + code + ".sql";
    }

    String sql() {
        return sql;
    }

    /** What CDF takes after the YAML's name: the business date, then each other value that its files ask for. */
    List<String> arguments() {
        return List.copyOf(arguments);
    }

    private String writeYaml() {
        CdfYaml app = new CdfYaml()
                .put(
                        "sources",
                        step.reads().stream()
                                .map(use -> putAll(
                                        new CdfYaml(),
                                        source(use),
                                        step.address().at("reads")))
                                .toList());
        Map<String, String> settings = job.table(Fields.CDF_SETTINGS);
        if (settings.containsKey("sources") || settings.containsKey("outputs")) {
            report.error(
                    field(Fields.CDF_SETTINGS), "sources and outputs come from the linked views", "remove the setting");
        }
        putAll(app, settings, field(Fields.CDF_SETTINGS));
        if (step.writes().isEmpty()) {
            report.warning(
                    step.address().at("writes"),
                    "it writes no view, so CDF puts the result in its staging folder",
                    "link it to a view");
            return app.text();
        }
        return app.put(
                        "outputs",
                        step.writes().stream()
                                .map(use -> putAll(
                                        new CdfYaml(),
                                        output(use),
                                        step.address().at("writes")))
                                .toList())
                .text();
    }

    private Map<String, String> source(ViewUse use) {
        ResolvedView view = design.views().get(use.view());
        boolean several = step.reads().stream()
                                .filter(other -> other.view().equals(use.view()))
                                .count()
                        > 1
                && use.last() != 0;
        Map<String, String> keys = new LinkedHashMap<>();
        keys.put(
                "alias",
                view.name().replace('-', '_')
                        + (several ? "_" + Integer.toString(use.last()).replace("-", "minus") : ""));
        if (view.storage() == View.Storage.HIVE) {
            keys.put("type", "reference");
            keys.put("table", view.location());
            return keys;
        }
        List<String> locations = view.locations(use);
        keys.put("type", "file");
        // Hadoop's globs take alternatives in braces.
        keys.put("path", locations.size() == 1 ? locations.get(0) : "{" + String.join(",", locations) + "}");
        keys.put("format", format(view));
        if (format(view).equals("csv")) {
            keys.put("delimiter", view.delimiter().isEmpty() ? "," : view.delimiter());
            keys.put("quote", "\"");
        }
        return keys;
    }

    private Map<String, String> output(ViewUse use) {
        ResolvedView view = design.views().get(use.view());
        Address address = Address.of(Address.Kind.VIEW, view.name());
        Map<String, String> keys = new LinkedHashMap<>();
        if (view.storage() == View.Storage.HIVE) {
            keys.put("output_type", "hive");
            keys.put("hive_db_tbl_name", view.location());
            // CDF insists on this key, and then ignores it.
            keys.put("output", "unused");
            return keys;
        }
        String location = view.locations(use).get(0);
        boolean dated = !format(view).equals("json");
        if (use.first() != use.last()) {
            report.error(
                    step.address().at("writes"),
                    "a CDF app writes one instance of a view, not a range",
                    "write " + view.name() + " alone");
        } else if (dated && !location.endsWith(DATED_FOLDER)) {
            report.error(
                    address.at("location"),
                    "CDF app '" + step.name() + "' writes " + format(view) + " to a folder named by the run's date",
                    "end the location in " + DATED_FOLDER + ", or use format json");
        } else if (format(view).equals("csv") && !view.delimiter().equals("|")) {
            report.error(
                    address.at("delimiter"),
                    "CDF app '" + step.name() + "' always writes csv with | between fields",
                    "set the delimiter to |");
        }
        keys.put("output_type", format(view));
        keys.put(
                "output",
                dated && location.endsWith(DATED_FOLDER)
                        ? location.substring(0, location.length() - DATED_FOLDER.length())
                        : location);
        return keys;
    }

    private String format(ResolvedView view) {
        String format = view.format().isEmpty() ? "csv" : view.format().toLowerCase(Locale.ROOT);
        if (!FILE_FORMATS.contains(format)) {
            report.error(
                    Address.of(Address.Kind.VIEW, view.name()).at("format"),
                    "CDF app '" + step.name() + "' would take " + format + " for csv",
                    "use csv, parquet or json");
        }
        return format;
    }

    private CdfYaml putAll(CdfYaml out, Map<String, String> keys, Address address) {
        keys.forEach((key, value) -> out.put(
                key,
                translate(value, address),
                Placeholders.parse(value).stream().anyMatch(piece -> !(piece instanceof Piece.Literal))));
        return out;
    }

    /** CDF knows the business date as {@code cob}; any other form of it is passed as an extra argument. */
    private String translate(String value, Address address) {
        return Placeholders.rewrite(value, piece -> {
            if (piece instanceof Piece.Literal literal) {
                return literal.text();
            }
            if (piece instanceof Piece.Secret) {
                report.error(address, "CDF has no safe way to take " + piece.source(), "use a Hadoop credential store");
            }
            if (piece instanceof Piece.Foreign foreign
                    && !foreign.isOozieCall()
                    && !foreign.expression().startsWith("azkaban.")) {
                return piece.source();
            }
            if (!arguments.contains(piece.source())) {
                arguments.add(piece.source());
            }
            int position = arguments.indexOf(piece.source());
            return position == 0 ? "${cob}" : "${para_" + position + "}";
        });
    }

    private Address field(Field field) {
        return step.address().at("with", field.key());
    }
}
