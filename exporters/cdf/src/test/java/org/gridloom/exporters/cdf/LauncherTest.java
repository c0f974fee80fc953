package org.gridloom.exporters.cdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the exported script with bash, against a spark-submit that records its call. */
class LauncherTest {
    private static final String AWKWARD = "a  b $(touch ran) `touch ran` \"c\" \\d; * $HOME";

    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void export() throws IOException {
        home = folder.resolve("my app_dir");
        Project project = Apps.sample()
                .updateWorkflow(
                        "daily-revenue",
                        workflow -> workflow.updateStep(
                                "revenue",
                                step -> step.withAction(((Job) step.action())
                                        .withField("executors", new FieldValue.Text("3"))
                                        .withField("conf", new FieldValue.Table(Map.of("spark.note", AWKWARD))))));
        Apps.exported(project, "prod").forEach((path, text) -> Designs.write(home, path, text));
        Designs.write(folder, "spark/bin/spark-submit", """
                #!/bin/bash
                printf '%s\\n' "$PWD" "$CONFIG_SPARK_MASTER" "$@" >"$SPARK_HOME/call"
                while [ $# -gt 0 ]; do
                  if [ "$1" = --jars ]; then cp "$2" "$SPARK_HOME/sql.jar"; fi
                  shift
                done
                exit 7
                """);
        Files.setPosixFilePermissions(
                folder.resolve("spark/bin/spark-submit"), PosixFilePermissions.fromString("rwx------"));
    }

    private int run(String master, String... arguments) throws Exception {
        ProcessBuilder script = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        "bash",
                                        home.resolve("scripts/cdf_processing.sh")
                                                .toString()),
                                Stream.of(arguments))
                        .toList())
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors").toFile());
        script.environment()
                .putAll(Map.of("SPARK_HOME", folder.resolve("spark").toString(), "CONFIG_SPARK_MASTER", master));
        return script.start().waitFor();
    }

    private List<String> call() throws IOException {
        return Files.readAllLines(folder.resolve("spark/call"));
    }

    @Test
    void theCodeAloneStartsTheAppOnYarnAndReturnsSparksStatus() throws Exception {
        assertThat(run("", "revenue")).isEqualTo(7);
        assertThat(call())
                .containsSequence("--master", "yarn")
                .containsSequence("--deploy-mode", "cluster", "--num-executors", "3", "--executor-cores", "4")
                .containsSequence("--queue", "etl")
                .containsSequence(
                        "--files",
                        "%1$s/conf/app_revenue.yml,%1$s/conf/env.properties,%1$s/application.yml".formatted(home))
                .endsWith("hdfs:///apps/cdf/cdf.jar", "app_revenue.yml", "1900-01-01");
        try (ZipFile jar = new ZipFile(folder.resolve("spark/sql.jar").toFile())) {
            assertThat(jar.getEntry("sql/sql_revenue.sql")).isNotNull();
        }
    }

    @Test
    void localModeRunsBesideItsFilesAndTextStaysText() throws Exception {
        run("local", "revenue", "2027-01-31," + AWKWARD);
        assertThat(call())
                .startsWith(home.resolve("conf").toString(), "local")
                .containsSequence("--conf", "spark.note=" + AWKWARD)
                .containsSequence("--driver-class-path", home.toString())
                .doesNotContain("--queue", "--deploy-mode")
                .endsWith("2027-01-31," + AWKWARD);
        assertThat(Designs.contents(folder).keySet()).noneMatch(path -> path.endsWith("ran"));
    }

    @Test
    void sixArgumentsSetTheSize() throws Exception {
        run("yarn-cluster", "revenue", "2027-01-31", "20", "2", "3G", "1G");
        assertThat(call())
                .containsSequence("--driver-memory", "1G")
                .containsSequence("--num-executors", "20", "--executor-cores", "2", "--executor-memory", "3G");
    }

    @Test
    void wrongUseStartsNothing() throws Exception {
        assertThat(run("", "revenue", "2027-01-31", "20")).isEqualTo(2);
        assertThat(run("", "other")).isEqualTo(1);
        assertThat(folder.resolve("errors")).content().startsWith("there is no app");
        assertThat(folder.resolve("spark/call")).doesNotExist();
    }
}
