package org.gridloom.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.gridloom.app.testing.Invocation;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.OwnJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples as a Windows editor saves them, on a machine with a Turkish locale and an odd time zone. */
class OtherMachineTest {
    private static final List<List<String>> EXPORTS = List.of(
            List.of("web-analytics", "oozie", "--grid=prod"),
            List.of("web-analytics", "azkaban2", "--grid=prod"),
            List.of("regional-sales", "azkaban", "--grid=prod"),
            List.of("regional-sales", "hadoop-dsl", "--grid=prod"),
            List.of("cdf-orders", "cdf", "--all-grids"),
            List.of("kite-sales", "kite", "--all-grids"),
            List.of("schedoscope-prices", "schedoscope", "--all-grids"));

    @TempDir
    Path folder;

    @Test
    void exportsAreTheSame() throws Exception {
        ProcessBuilder elsewhere = new ProcessBuilder(OwnJvm.command(
                        List.of(
                                "-Duser.language=tr",
                                "-Duser.country=TR",
                                "-Duser.timezone=Pacific/Chatham",
                                "-Dfile.encoding=ISO-8859-9",
                                "-Dgridloom.home=" + System.getProperty("gridloom.home")),
                        Elsewhere.class,
                        folder))
                .redirectErrorStream(true);
        elsewhere.environment().put("LC_ALL", "C.UTF-8");
        Process process = elsewhere.start();
        EXPORTS.forEach(export -> export(Designs.sample(export.get(0)), export, folder.resolve("here")));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        Map<String, String> here = Designs.contents(folder.resolve("here"));
        assertThat(Designs.contents(folder.resolve("there"))).isNotEmpty().isEqualTo(here);
    }

    private static void export(Path project, List<String> export, Path out) {
        Invocation.of("export", project, "--target", export.get(1), export.get(2), "--out", out.resolve(export.get(1)))
                .succeeding();
    }

    static final class Elsewhere {
        private Elsewhere() {}

        public static void main(String[] arguments) throws IOException {
            Path copy = Path.of(arguments[0], "\u0130\u015f ak\u0131\u015f\u0131 (2)");
            for (List<String> export : EXPORTS) {
                FileUtils.copyDirectory(Designs.sample(export.get(0)).toFile(), copy.toFile());
                Designs.contents(copy).forEach((file, text) -> {
                    if (!file.startsWith("files/")) {
                        Designs.write(copy, file, "\ufeff" + text.replace("\n", "\r\n"));
                    }
                });
                export(copy, export, Path.of(arguments[0], "there"));
                FileUtils.deleteDirectory(copy.toFile());
            }
        }
    }
}
