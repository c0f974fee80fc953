package org.gridloom.exporters.cdf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Placeholders;

/**
 * The files that all apps of one installation share. A project's own file of such a name stands in for the generated
 * one, which is how imported apps keep theirs.
 */
record SharedFiles(List<CdfJob> apps, FileFinder projectFiles) {
    static final String ENVIRONMENT = "env.properties";
    static final String RESOURCES = "application.yml";

    /** CDF fails on a variable that has no value, even if it has a default for it elsewhere. */
    private static final List<String> ALWAYS_SET = List.of("DE_OUTPUT_ROOT_PATH", "DE_LOG_ROOT_PATH", "DRY_RUN");

    /** The sections of application.yml, each with the start of its settings' names. */
    private static final List<Map.Entry<String, String>> SECTIONS =
            List.of(Map.entry("hive", "hive."), Map.entry("elastic", "es."), Map.entry("spark", ""));

    FileContent environment() {
        Map<String, String> given = merged(Fields.CDF_ENVIRONMENT);
        Map<String, String> values = new LinkedHashMap<>();
        ALWAYS_SET.forEach(name -> values.put(name, CdfKeys.fallback(Fields.CDF_ENVIRONMENT, name)));
        values.putAll(given);
        for (CdfJob app : apps) {
            app.checks()
                    .check(
                            Fields.CDF_ENVIRONMENT,
                            View.Storage.FILES,
                            new Keys(app.job().table(Fields.CDF_ENVIRONMENT)),
                            app.address(Fields.CDF_ENVIRONMENT));
        }
        // In a properties file the last entry wins.
        return own(ENVIRONMENT)
                .map(file -> given.isEmpty()
                        ? file
                        : FileContent.of(CdfJob.text(file).stripTrailing() + "\n"
                                + new PropertiesText().putAll(given).text()))
                .orElseGet(
                        () -> FileContent.of(new PropertiesText().putAll(values).text()));
    }

    /** Whether there is more to application.yml than empty sections. */
    boolean hasResources() {
        return own(RESOURCES).isPresent() || !merged(Fields.CDF_RESOURCES).isEmpty();
    }

    FileContent resources() {
        Map<String, String> left = merged(Fields.CDF_RESOURCES);
        CdfJob first = apps.get(0);
        Optional<FileContent> own = own(RESOURCES);
        if (own.isPresent() && !left.isEmpty()) {
            first.report()
                    .error(
                            first.address(Fields.CDF_RESOURCES),
                            "the project has its own " + RESOURCES,
                            "move these settings there, or remove that file");
        } else if (left.keySet().stream().anyMatch(name -> name.startsWith("hive."))) {
            first.report()
                    .warning(
                            first.address(Fields.CDF_RESOURCES),
                            "CDF never reads the section 'hive' of " + RESOURCES,
                            "start the setting's name with spark.hadoop.");
        }
        CdfYaml yaml = new CdfYaml();
        for (Map.Entry<String, String> section : SECTIONS) {
            List<String> names = left.keySet().stream()
                    .filter(name -> name.startsWith(section.getValue()))
                    .toList();
            yaml.put(
                    section.getKey(),
                    names.stream()
                            .map(name -> new CdfYaml().put(name, left.get(name), false))
                            .toList());
            names.forEach(left::remove);
        }
        return own.orElseGet(() -> FileContent.of(yaml.text("")));
    }

    /** A value for a file that serves every run. */
    static String fixed(String value, Address address, Problems report) {
        return Placeholders.rewrite(value, piece -> {
            if (!Variables.staysAsText(piece)) {
                report.error(
                        address, piece.source() + " cannot stand in a file that serves every run", "use a definition");
            }
            return piece.plain();
        });
    }

    private Optional<FileContent> own(String name) {
        CdfJob first = apps.get(0);
        return projectFiles
                .nearest(name, RelativePath.join(first.home(), "conf"))
                .filter(path ->
                        apps.stream().anyMatch(CdfJob::isImported) || path.equals(name) || path.equals("conf/" + name))
                .map(first.design().files()::get);
    }

    private Map<String, String> merged(Field field) {
        Map<String, String> all = new LinkedHashMap<>();
        for (CdfJob app : apps) {
            app.job().table(field).forEach((name, written) -> {
                String value = fixed(written, app.address(field), app.report());
                if (!all.computeIfAbsent(name, absent -> value).equals(value)) {
                    app.report()
                            .error(
                                    app.address(field),
                                    "another CDF app gives '" + name + "' another value, and they share one file",
                                    "set it once, in a property set");
                }
            });
        }
        return all;
    }
}
