package org.gridloom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.testing.Invocation;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private Path project(String workflow) {
        return Designs.write(
                folder.resolve("p"),
                "gridloom.yaml",
                "format: 1\ngrids: {dev: , prod: }\ndefinition-sets: {prod: {values: {q: big}}}\n",
                "workflows/w.yaml",
                workflow);
    }

    @Test
    void everySampleChecksCleanAndIsLaidOut() {
        assertThat(Installation.samples()).hasSizeGreaterThanOrEqualTo(2).allSatisfy(sample -> {
            assertThat(Invocation.of("check", sample).succeeding().err()).isEmpty();
            Project project = ProjectFolder.open(sample).project();
            assertThat(Placement.complete(project, ElkLayout::new)).isEqualTo(project);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"azkaban", "oozie", "cdf"})
    void exportIsRepeatableAndDiffersPerGrid(String target) throws IOException {
        for (String zip : List.of("dev-1", "dev-2", "prod-1")) {
            Invocation.of(
                            "export",
                            Designs.sample("web-analytics"),
                            "--target",
                            target,
                            "--grid",
                            zip.split("-", 2)[0],
                            "--out",
                            folder.resolve(zip + ".zip"))
                    .succeeding();
        }
        assertThat(Files.readAllBytes(folder.resolve("dev-1.zip")))
                .isEqualTo(Files.readAllBytes(folder.resolve("dev-2.zip")))
                .isNotEqualTo(Files.readAllBytes(folder.resolve("prod-1.zip")));
    }

    @Test
    void exportsEveryGridOrNone() {
        Invocation.of(
                        "export",
                        Designs.sample("regional-sales"),
                        "--all-grids",
                        "--profile",
                        "scratch",
                        "--target",
                        "azkaban",
                        "--out",
                        folder.resolve("out"))
                .succeeding();
        Invocation.of(
                        "export",
                        Designs.sample("regional-sales"),
                        "--all-grids",
                        "--target",
                        "azkaban2",
                        "--out",
                        folder.resolve("flows.zip"))
                .succeeding();
        Path faultyOnDev = project("steps: {a: {type: command, with: {commands: 'run ${def:q}'}}}");

        assertThat(Invocation.of(
                                "export",
                                faultyOnDev,
                                "--all-grids",
                                "--target",
                                "azkaban",
                                "--out",
                                folder.resolve("none"))
                        .exitCode())
                .isEqualTo(1);
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("p", "out", "flows-dev.zip", "flows-staging.zip", "flows-prod.zip");
        assertThat(folder.resolve("out/prod/daily-sales/daily-sales_fetch-es.job"))
                .exists();
        assertThat(folder.resolve("out/dev/daily-sales/daily-sales_fetch-es.job"))
                .doesNotExist();
        assertThat(folder.resolve("out/dev/daily-sales/daily-sales_total.job"))
                .content()
                .contains("hivevar.database=sales_scratch");
    }

    @Test
    void scriptIsNotRunWithoutTrust() {
        Path build = Designs.write(folder.resolve("build"), "build.gradle", "new File('ran').text = ''\nhadoop { }");

        Invocation refused = Invocation.of("import", build, "--out", folder.resolve("out"));
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("--trust");
        assertThat(Designs.contents(folder)).containsOnlyKeys("build/build.gradle");

        Invocation.of("import", build, "--trust", "--out", folder.resolve("out"))
                .succeeding();
        assertThat(build.resolve("ran")).exists();
    }

    @Test
    void brokenFileGivesFileLineAndCause() {
        Path project = project("steps:\n  a:\n    type: command\n    aftr: b\n");
        assertThat(Invocation.of("check", project))
                .isEqualTo(new Invocation(
                        1, "", project + "/workflows/w.yaml:4: step a: unknown key 'aftr'; did you mean 'after'?\n"));
    }

    @Test
    void checkCoversEveryGridAndPointsAtTheField() {
        Path project = project("steps:\n  a:\n    type: command\n    with:\n      commands: run ${def:q}\n");
        assertThat(Invocation.of("check", project))
                .isEqualTo(
                        new Invocation(
                                1,
                                "p: 1 error, 0 warnings\n",
                                project
                                        + "/workflows/w.yaml:5: step w/a: ${def:q} is not defined on grid dev; add it to the definitions\n"));
        assertThat(Invocation.of("check", project, "--json").out())
                .contains("\"severity\" : \"error\"", "\"line\" : 5");
        Invocation.of("check", project, "--grid", "dev", "--set", "q=small").succeeding();
    }

    @Test
    void designWithErrorsLeavesTheEarlierExportAlone() {
        Path project = project("steps: {a: {type: command, with: {commands: 'run ${def:q}'}}}");
        Invocation.of("export", project, "--grid", "prod", "--target", "azkaban", "--out", folder.resolve("out"))
                .succeeding();
        Map<String, String> before = Designs.contents(folder);
        assertThat(Invocation.of(
                                "export",
                                project,
                                "--grid",
                                "dev",
                                "--target",
                                "azkaban",
                                "--out",
                                folder.resolve("out"))
                        .exitCode())
                .isEqualTo(1);
        assertThat(Invocation.of("export", project, "--grid", "prod", "--target", "oozie", "--out", project)
                        .err())
                .contains("would mix with the project's own files");
        assertThat(Designs.contents(folder)).isEqualTo(before);
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(List.of(
                        Invocation.of("export", "p"),
                        Invocation.of("chekc"),
                        Invocation.of("submit", "p"),
                        Invocation.of("check", "p", "--target", "airflow")))
                .allSatisfy(run -> assertThat(run.exitCode()).isEqualTo(2));
    }

    @Test
    void importsItsOwnZipAndNeverOverwritesAFolder() {
        Invocation.of(
                        "export",
                        Designs.sample("hello-sandbox"),
                        "--target",
                        "azkaban",
                        "--out",
                        folder.resolve("jobs.zip"))
                .succeeding();
        assertThat(Invocation.of("import", folder.resolve("jobs.zip"), "--out", folder.resolve("p"))
                        .succeeding()
                        .out())
                .startsWith("Imported 7 steps in 1 workflow");
        assertThat(folder.resolve("p/layout/daily-sales.yaml")).exists();
        assertThat(Invocation.of("import", folder.resolve("jobs.zip"), "--out", folder.resolve("p"))
                        .err())
                .contains("it already holds files");
    }

    @Test
    void unreachableOozieIsExplained() throws IOException {
        int closedPort;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        Designs.write(
                folder,
                "workflows/w.yaml",
                "steps: {a: {type: command, with: {commands: run}}}",
                "gridloom.yaml",
                "format: 1\ngrids: {down: {oozie: 'http://127.0.0.1:%1$d/oozie', file-system: 'hdfs://127.0.0.1:%1$d', resource-manager: '127.0.0.1:%1$d'}}"
                        .formatted(closedPort));
        assertThat(Invocation.of("submit", folder, "--grid", "down"))
                .isEqualTo(new Invocation(
                        1,
                        "",
                        "cannot reach Oozie at http://127.0.0.1:" + closedPort + "/oozie: Connection refused\n"));
    }
}
