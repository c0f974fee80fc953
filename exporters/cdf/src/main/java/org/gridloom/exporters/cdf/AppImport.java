package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.text.Placeholders;

/** Makes a job of one app's YAML and SQL, and takes the files that it has used up out of those to carry. */
final class AppImport {
    private static final String DOCUMENTED_LOOK_BACK = "lookback_defalt";

    private final UnusedFiles unused;
    private final AppFile file;
    private final String code;
    private final String home;

    private final Address address;
    private final KeyChecks checks;
    private Keys settings = Keys.NONE;
    private Job job = Job.ofType(CoreTypes.CDF.key());

    AppImport(Source source, String path, Address address, UnusedFiles unused, Problems report) {
        this.unused = unused;
        this.file = new AppFile(source, path);
        this.code = CdfImporter.codeOf(path);
        String folder = RelativePath.parent(path);
        this.home = RelativePath.fileName(folder).equals("conf") ? RelativePath.parent(folder) : folder;
        this.address = address;
        this.checks = new KeyChecks(report, true);
        unused.take(path);

        String options = RelativePath.join(folder, Launcher.optionsName(code));
        unused.take(options)
                .ifPresent(content -> job = CoreTypes.CDF.toJob(Launcher.readOptions(
                        TextFiles.read(source.locate(options, 0).file(), content))));
    }

    Step read(ViewImport views) {

        String sourcesKey = !file.has("sources") && file.has("source") ? "source" : "sources";
        if (sourcesKey.equals("source")) {
            checks.reportRespelling("source", "sources", address);
        }
        settings = checks.respell(Fields.CDF_SETTINGS, file.settings(sourcesKey, "outputs"), address);
        if (!file.has(sourcesKey)) {
            settings = settings.marked(Keys.Mark.LEFT_OUT, "sources");
        }
        List<ViewUse> reads = link(Fields.CDF_SOURCES, withLookBack(file.list(sourcesKey)), views::source);
        List<ViewUse> writes = link(
                Fields.CDF_OUTPUTS,
                file.has("outputs") ? file.list("outputs") : List.of(takeTopLevelOutput()),
                (entry, taken) -> views.output(entry, code, taken));
        checks.checkSettings(settings, address.at("with", Fields.CDF_SETTINGS.key()));
        file.repeats().forEach(repeat -> checks.report().warning(address, repeat, "the last one counts, as in CDF"));
        readSql();
        if (settings.isTrue("sql_init")) {
            find(SqlFiles.INIT).ifPresent(path -> set(Fields.CDF_INIT, path));
        }
        find(TestSetup.name(code)).ifPresent(path -> set(Fields.CDF_TEST_SETUP, path));
        set(Fields.CDF_CODE, code);
        set(Fields.CDF_HOME, home.isEmpty() ? CdfJob.TOP : Placeholders.escape(home));
        job = job.withField(Fields.CDF_SETTINGS.key(), new FieldValue.Table(settings.all()));
        dropDerivedSparkSetting();
        return Step.of(address.step(), job).withReads(reads).withWrites(writes).withNote(file.comments());
    }

    private List<ViewUse> link(
            Field table, List<Keys> entries, BiFunction<Keys, Set<ViewUse>, ViewImport.Linked> asView) {
        Set<ViewUse> uses = new LinkedHashSet<>();
        Map<String, String> keys = new LinkedHashMap<>();
        for (Keys written : entries) {
            Keys entry = checks.respell(table, written, address);
            ViewImport.Linked linked = asView.apply(entry, uses);
            checks.check(table, linked.view().storage(), entry, address.at("with", table.key()));
            uses.add(ViewUse.current(linked.view().name()));
            keys.putAll(new CdfLinks(Map.of())
                    .with(linked.view().name(), linked.own().all())
                    .table());
        }
        job = job.withField(table.key(), new FieldValue.Table(keys));
        return List.copyOf(uses);
    }

    /** CDF's README has one default for the app, where its code reads one for each source. */
    private List<Keys> withLookBack(List<Keys> sources) {
        Predicate<Keys> needsIt = source ->
                ViewKeys.storageOf(source.get("type")) == View.Storage.HIVE && !source.has("lookback_default");
        if (!settings.has(DOCUMENTED_LOOK_BACK) || sources.stream().noneMatch(needsIt)) {
            return sources;
        }
        Keys top = settings;
        settings = settings.without(DOCUMENTED_LOOK_BACK);
        return sources.stream()
                .map(source ->
                        needsIt.test(source) ? source.plus(top, DOCUMENTED_LOOK_BACK, DOCUMENTED_LOOK_BACK) : source)
                .toList();
    }

    /** Without {@code outputs}, the top-level keys describe one output, whose folder CDF chooses. */
    private Keys takeTopLevelOutput() {
        Keys output = settings.only(name -> !Set.of("output", "disabled").contains(name)
                && CdfKeys.in(Fields.CDF_OUTPUTS).stream()
                        .anyMatch(key -> name.equals(key.name()) || name.equals(key.documentedAs())));
        output.values().keySet().forEach(key -> settings = settings.without(key));
        settings = settings.marked(Keys.Mark.LEFT_OUT, "outputs");
        if (ViewKeys.outputStorage(output.get("output_type")) == View.Storage.ELASTICSEARCH
                && !output.has("idx_name")) {
            settings = settings.marked(Keys.Mark.LEFT_OUT, "idx_name");
            output = output.with("idx_name", code);
        }
        boolean files = ViewKeys.outputStorage(output.get("output_type")) == View.Storage.FILES;
        return output.with("output", files ? ViewKeys.stagingFolder(code) : ViewKeys.UNUSED);
    }

    private void readSql() {
        String main = SqlFiles.mainName(code);
        String count = settings.get("sql_file_part");
        Map<String, Optional<String>> paths = new LinkedHashMap<>();
        if (count.matches("0*[1-9]\\d{0,2}")) {
            IntStream.rangeClosed(1, Integer.parseInt(count))
                    .forEach(part -> paths.put("part" + part, find(main + ".part" + part)));
        } else if (count.isEmpty()) {
            paths.put("sql", find(main).or(this::findDocumentedSql));
        }
        if (paths.isEmpty()
                || !paths.values().stream()
                        .allMatch(path -> path.filter(this::isEditable).isPresent())) {
            checks.report()
                    .warning(
                            address.at("with", Fields.CDF_SQL.key()),
                            main + (count.isEmpty() ? "" : " in " + count + " parts")
                                    + " is missing, empty or not UTF-8, so the app has no SQL",
                            "write it, or import the folder that holds it");
            return;
        }
        List<String> parts = new ArrayList<>();
        paths.forEach((ending, path) ->
                parts.add(plainText(CdfJob.text(path.flatMap(unused::take).orElseThrow()), ending)));
        set(Fields.CDF_SQL, Variables.fromCdf(String.join(SqlFiles.PART_BREAK, parts)) + "\n");
    }

    private Optional<String> findDocumentedSql() {
        Optional<String> path = find("app_" + code + ".sql");
        path.ifPresent(
                found -> checks.reportRespelling(RelativePath.fileName(found), SqlFiles.mainName(code), address));
        return path;
    }

    /** Any other file travels as it is. */
    private boolean isEditable(String path) {
        String text = CdfJob.text(unused.get(path));
        return !text.isBlank() && text.indexOf('\uFFFD') < 0;
    }

    /** Leaves marks for the byte-order mark and the line ends that it removes. */
    private String plainText(String written, String ending) {
        String text = written;
        if (text.startsWith(SqlFiles.BYTE_ORDER_MARK)) {
            settings = settings.marked(Keys.Mark.BOM, ending);
            text = text.substring(1);
        }
        if (text.contains("\r\n") && !text.replace("\r\n", "").contains("\n")) {
            settings = settings.marked(Keys.Mark.CRLF, ending);
            text = text.replace("\r\n", "\n");
        }
        return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    }

    /** The launch options repeat {@code sql_casesensitive}, and the copy would outlast an edit of the key. */
    private void dropDerivedSparkSetting() {
        if (job.fields().get(Fields.SPARK_CONF.key()) instanceof FieldValue.Table conf
                && settings.get("sql_casesensitive").equals(conf.entries().get(CdfApp.CASE_SENSITIVE))) {
            job = job.withField(
                    Fields.SPARK_CONF.key(),
                    new FieldValue.Table(Ordered.without(conf.entries(), CdfApp.CASE_SENSITIVE)));
        }
    }

    private Optional<String> find(String name) {
        String withinHome = SqlFiles.folder(settings);
        return unused.nearest(name, RelativePath.join(home, withinHome));
    }

    private void set(Field field, String text) {
        job = job.withField(field.key(), new FieldValue.Text(text));
    }
}
