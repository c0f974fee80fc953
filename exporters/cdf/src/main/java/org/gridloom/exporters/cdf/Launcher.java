package org.gridloom.exporters.cdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.text.Placeholders;

/** The launch script, which is the same for all apps, and the file that tells it one app's options for Spark. */
final class Launcher {
    static final String SCRIPT = "cdf_processing.sh";

    /** For projects that bring a script of the usual name. */
    static final String SPARE_SCRIPT = "cdf_launch.sh";

    private static final String SQL_FOLDER = "sql-folder";
    private static final List<Field> OPTIONS = Stream.concat(Stream.of(Fields.CDF_JAR), CoreTypes.SPARK_SIZE.stream())
            .toList();

    private Launcher() {}

    static String script() {
        try (InputStream in = Launcher.class.getResourceAsStream(SCRIPT)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    static String optionsName(String code) {
        return "launch_" + code + ".options";
    }

    /** One {@code name=value} a line, with no escapes, since the script takes each value as it stands. */
    static String options(CdfApp app) {
        CdfJob job = app.job();
        Map<String, String> options = new TreeMap<>(job.job().effective());
        options.keySet().removeIf(name -> OPTIONS.stream().noneMatch(field -> field.owns(name)));
        Fields.SPARK_CONF.write(new FieldValue.Table(app.sparkSettings()), options);
        options.put(SQL_FOLDER, SqlFiles.folder(app.sql().settings()));
        StringBuilder text = new StringBuilder();
        options.forEach((name, value) -> {
            String line = name + "=" + SharedFiles.fixed(value, job.step().address(), job.report());
            if (line.chars().anyMatch(next -> next == '\n' || next == '\r' || next == 0)) {
                job.report()
                        .error(
                                job.step().address(),
                                "the launch script cannot take a line break in '" + name + "'",
                                "remove it");
            }
            text.append(line).append('\n');
        });
        return text.toString();
    }

    /** The job's properties that such a file holds. */
    static Map<String, String> readOptions(String text) {
        Map<String, String> options = new LinkedHashMap<>();
        text.lines()
                .map(line -> line.split("=", 2))
                .filter(option -> option.length == 2 && !option[0].equals(SQL_FOLDER))
                .forEach(option -> options.put(option[0], Placeholders.escape(option[1])));
        return options;
    }
}
