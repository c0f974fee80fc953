package org.gridloom.exporters.cdf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** The YAML and SQL of one CDF app, spelt as CDF's code reads them. */
final class CdfApp {
    static final String CASE_SENSITIVE = "spark.sql.caseSensitive";

    private static final Pattern CODE = Pattern.compile("[A-Za-z0-9][\\w-]*");
    private static final Pattern DRIVER_LINE = Pattern.compile("- *- *driver");

    private final CdfJob app;
    private final List<Entries.Entry> sources;
    private final List<Entries.Entry> outputs;
    private final Variables variables;
    private final SqlFiles sql;
    private final String yaml;

    CdfApp(CdfJob app) {
        this.app = app;
        if (!CODE.matcher(app.code()).matches()) {
            app.checks()
                    .fault(
                            app.address(Fields.CDF_CODE),
                            "'" + app.code() + "' cannot be a CDF application code",
                            "use letters, digits, - and _");
        }
        Entries entries = new Entries(app.design(), app.step(), app.job(), app.checks());
        sources = entries.sources();
        outputs = entries.outputs();
        Keys settings = app.checks()
                .respell(
                        Fields.CDF_SETTINGS,
                        new Keys(app.job().table(Fields.CDF_SETTINGS)),
                        app.address(Fields.CDF_SETTINGS));
        String written = app.job().text(Fields.CDF_SQL);
        variables = new Variables(
                Stream.concat(
                        Stream.of(
                                written,
                                app.file(Fields.CDF_INIT).map(CdfJob::text).orElse("")),
                        Stream.concat(Stream.of(settings), links().map(Entries.Entry::keys))
                                .flatMap(keys -> keys.all().values().stream())),
                app.report());
        sql = new SqlFiles(app, variables.translate(written, app.address(Fields.CDF_SQL)), settings);
        yaml = writeYaml(sql.settings());
    }

    CdfJob job() {
        return app;
    }

    String yamlName() {
        return "app_" + app.code() + ".yml";
    }

    String yaml() {
        return yaml;
    }

    SqlFiles sql() {
        return sql;
    }

    List<Entries.Entry> sources() {
        return sources;
    }

    List<Entries.Entry> outputs() {
        return outputs;
    }

    List<String> arguments() {
        return variables.arguments();
    }

    /** Its settings for Spark, with the one that CDF leaves to whoever starts it. */
    Map<String, String> sparkSettings() {
        Map<String, String> own = app.job().table(Fields.SPARK_CONF);
        return sql.settings().has("sql_casesensitive")
                ? Ordered.merged(Map.of(CASE_SENSITIVE, sql.settings().get("sql_casesensitive")), own)
                : own;
    }

    private Stream<Entries.Entry> links() {
        return Stream.concat(sources.stream(), outputs.stream());
    }

    private String writeYaml(Keys settings) {
        Address address = app.address(Fields.CDF_SETTINGS);
        if (Stream.of("sources", "outputs").anyMatch(key -> settings.has(key) && !settings.is(Keys.Mark.NESTED, key))) {
            app.report().error(address, "sources and outputs come from the linked views", "remove the setting");
        }
        app.checks().checkSettings(settings, address);
        CdfYaml out = new CdfYaml();
        boolean listsSources =
                !sources.isEmpty() || !(settings.has("sources") || settings.is(Keys.Mark.LEFT_OUT, "sources"));
        if (listsSources) {
            out.put("sources", list(sources, "reads"));
        } else if (!settings.has("sources")
                && !sql.main().isEmpty()
                && !DRIVER_LINE.matcher(sql.main()).find()) {
            app.checks()
                    .fault(
                            app.address(Fields.CDF_SQL),
                            "without sources, CDF needs a line of SQL that holds a table's name and --driver",
                            "add one, or link a view");
        }
        Keys top = listsSources ? settings.without("sources") : settings;
        putAll(out, (outputs.isEmpty() ? top : top.without("outputs")).inOrderOf(Fields.CDF_SETTINGS), address);
        if (outputs.isEmpty() && !settings.has("outputs")) {
            app.report()
                    .warning(
                            app.step().address().at("writes"),
                            "it writes no view, so CDF puts the result in its staging folder",
                            "link it to a view");
        } else if (!outputs.isEmpty()) {
            topLevelOutput(settings)
                    .ifPresentOrElse(
                            keys -> putAll(out, keys, app.address(Fields.CDF_OUTPUTS)),
                            () -> out.put("outputs", list(outputs, "writes")));
        }
        return out.text(app.step().note());
    }

    /** An app that was imported without {@code outputs} stays so for as long as CDF would write its one view. */
    private Optional<Keys> topLevelOutput(Keys settings) {
        Entries.Entry output = outputs.get(0);
        Keys keys = output.keys();
        boolean staged = output.view().storage() != View.Storage.FILES
                || keys.get("output").equals(ViewKeys.stagingFolder(app.code()));
        boolean namedByCode = settings.is(Keys.Mark.LEFT_OUT, "idx_name")
                && keys.get("idx_name").equals(app.code());
        return Optional.of((namedByCode ? keys.without("idx_name") : keys).without("output"))
                .filter(any -> settings.is(Keys.Mark.LEFT_OUT, "outputs")
                        && outputs.size() == 1
                        && staged
                        && !keys.has("disabled"));
    }

    private List<CdfYaml> list(List<Entries.Entry> entries, String side) {
        return entries.stream()
                .map(entry ->
                        putAll(new CdfYaml(), entry.keys(), app.step().address().at(side)))
                .toList();
    }

    private CdfYaml putAll(CdfYaml out, Keys keys, Address address) {
        keys.values().forEach((key, value) -> {
            String text = variables.translate(value, address);
            List<Piece> pieces = Placeholders.parse(value);
            boolean asImported = pieces.stream().allMatch(Variables::staysAsText);
            if (keys.is(Keys.Mark.NESTED, key)) {
                out.putNested(key, text);
            } else if (keys.is(Keys.Mark.UNQUOTED, key) && CdfYaml.isOneVariable(text)) {
                out.putUnquoted(key, text);
            } else {
                boolean varies = pieces.stream().anyMatch(piece -> !(piece instanceof Piece.Literal));
                out.put(
                        key,
                        text,
                        keys.is(Keys.Mark.TAGGED, key)
                                || (varies && !(asImported && keys.is(Keys.Mark.UNTAGGED, key))));
            }
        });
        return out;
    }
}
