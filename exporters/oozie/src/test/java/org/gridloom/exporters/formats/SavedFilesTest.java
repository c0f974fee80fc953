package org.gridloom.exporters.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TimeZone;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.pcollections.TreePMap;

/** Files as people save them, and the slips that they make in them. */
class SavedFilesTest {
    private final Problems report = new Problems();

    @TempDir
    Path folder;

    static List<Format> importable() {
        return Format.importable();
    }

    /** The design without its files, and then what each target makes of it. */
    private static Map<String, Object> result(Format format, Path folder) {
        Problems report = new Problems();
        Project project = format.importIn(folder, report);
        ResolvedProject design = Resolver.resolve(project, GridChoice.DEFAULTS, report);
        assertThat(Designs.errors(report)).isEmpty();
        Map<String, Object> result = new HashMap<>(Map.of("design", project.withFiles(TreePMap.empty())));
        for (Format target : Format.values()) {
            FileTree tree = target.export(design, new Problems());
            tree.files().keySet().stream()
                    .filter(path -> !path.endsWith(".jar"))
                    .forEach(path ->
                            result.put(target + " " + path, tree.text(path).replace("\r\n", "\n")));
        }
        return result;
    }

    @ParameterizedTest
    @MethodSource("importable")
    void windowsFilesInATurkishFolderGiveTheCleanResult(Format format) {
        Map<String, Object> clean = result(format, Samples.write(folder.resolve("clean"), Samples.of(format)));
        SortedMap<String, String> saved = Samples.of(format);
        // CDF itself would hand a script's mark to Spark, so that is kept, with a warning.
        saved.replaceAll((path, text) -> path.endsWith(".sql") ? text : "\uFEFF" + text.replace("\n", "\r\n"));
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            String name = System.getProperty("sun.jnu.encoding").equals("UTF-8") ? "iş akışı" : "with spaces";
            assertThat(result(format, Samples.write(folder.resolve(name), saved)))
                    .containsExactlyInAnyOrderEntriesOf(clean);
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    @Test
    void anchorsAreFollowedAndUnquotedValuesStayText() {
        Project flows =
                Format.AZKABAN2.importIn(Samples.write(folder.resolve("flows"), Samples.of(Format.AZKABAN2)), report);
        Project apps = Format.CDF.importIn(Samples.write(folder.resolve("apps"), Samples.of(Format.CDF)), report);
        assertThat(Designs.job(Designs.resolve(flows, ""), "daily/mend", "fix").properties())
                .contains(entry("country", "no"), entry("retries", "010"), entry("command", "fix ${country}"));
        assertThat(Format.CDF.export(Designs.resolve(apps, ""), report).text("conf/app_sales.yml"))
                .contains("alias: \"no\"", "lookback: \"010\"", "header_delimiter: \"|\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            AZKABAN  | fetch.job              | retry.backoff | retries      | fetch.job:7: 'retries' is already given on line 6
            AZKABAN  | common.properties      | root          | user.to.proxy | common.properties:3: 'user.to.proxy' is already given on line 2
            AZKABAN  | sum/add.job            | dependencies  | dependancies | add.job:2: Azkaban does not read the key 'dependancies'; did you mean 'dependencies'?
            AZKABAN  | sum/add.job            | pig.script    | pig.scirpt   | add.job:3: Azkaban does not read the key 'pig.scirpt'; did you mean 'pig.script'?
            AZKABAN  | sum/add.job            | =pig          | "=pig "      | add.job:1: Azkaban has no job type 'pig '; did you mean 'pig'?
            AZKABAN2 | daily.flow             | country       | command      | daily.flow:18: 'command' is already given on line 17
            AZKABAN2 | daily.flow             | dependsOn     | dependOn     | daily.flow:22: node: unknown key 'dependOn'; did you mean 'dependsOn'?
            CDF      | conf/app_sales.yml     | database      | table        | app_sales.yml:10: 'table' is already given on line 9
            CDF      | conf/app_sales.yml     | lookback      | lokback      | CDF does not read the key 'lokback'; did you mean 'lookback'?
            OOZIE    | apps/load/workflow.xml | <error to     | <eror to     | workflow.xml:LINE: Oozie's schema refuses it (Invalid content was found starting with element 'eror'
            OOZIE    | apps/load/workflow.xml | name=.report. | name='stop'  | workflow.xml:LINE: a design cannot hold
            OOZIE    | apps/load/workflow.xml | name=.report. | name='probe' | workflow.xml:LINE: 'probe' is already given on line
            """)
    void aRepeatedOrMisspeltKeyIsNamed(Format format, String file, String sound, String slip, String message) {
        SortedMap<String, String> files = Samples.of(format);
        long line = (files.get(file).split(sound, 2)[0] + " ").lines().count();
        files.put(file, files.get(file).replaceFirst(sound, slip));
        List<String> messages = new ArrayList<>();
        try {
            format.importIn(Samples.write(folder, files), report);
            report.list().forEach(problem -> messages.add(problem.text()));
        } catch (Failure refused) {
            messages.add(refused.getMessage());
        }
        assertThat(messages).anyMatch(text -> text.contains(message.replace("LINE", Long.toString(line))));
    }
}
