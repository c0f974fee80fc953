package org.gridloom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.exporters.azkaban.testing.TestAzkaban;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Operates a real Azkaban 2.5.0 through the command line. The build puts the grids' passwords into the environment. */
@Tag("azkaban-server")
class AzkabanCommandsTest {
    private static TestAzkaban azkaban;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path home) {
        azkaban = TestAzkaban.start(home);
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(azkaban).ifPresent(TestAzkaban::close);
    }

    private void write(String name, String settings, String... files) {
        String grid = "{azkaban: '%s', user: %s, time-zone: %s}"
                .formatted(azkaban.address(), TestAzkaban.USER, TestAzkaban.ZONE);
        Designs.write(
                Designs.write(folder, files),
                "gridloom.yaml",
                "format: 1\nname: %s\ngrids: {az: %s, wrong: %<s, none: %<s}\n".formatted(name, grid) + settings);
    }

    private Invocation run(String command, Object... arguments) {
        return Invocation.of(Stream.concat(Stream.of(command, folder, "--grid", "az"), Stream.of(arguments))
                .toArray());
    }

    private String say(String word) {
        return "{type: command, with: {commands: 'sh bin/say.sh " + word + "'}";
    }

    private List<String> said() throws IOException {
        return Files.readAllLines(folder.resolve("log"));
    }

    @Test
    void failureInAChildIsNamedMendedAndRerun() throws Exception {
        write(
                "mend",
                "",
                "workflows/w.yaml",
                "steps:\n  first: " + say("${run:date-1d:yyyyMMdd}")
                        + "}\n  inner: {workflow: w/inner, after: first}\n  last: " + say("last") + ", after: inner}",
                "workflows/w/inner.yaml",
                "steps:\n  crash: {type: command, with: {commands: 'sh bin/crash.sh ${secret:token} ${run:date}'}}",
                "files/bin/say.sh",
                "echo $1 >> " + folder.resolve("log"),
                "files/bin/crash.sh",
                "echo no such table $1 >&2; exit 3");
        Invocation submit = run("submit", "--date", "2024-03-01", "--wait");
        String id = OnSandbox.startedId(submit.out());
        assertThat(submit.exitCode()).isEqualTo(1);
        assertThat(submit.err())
                .contains("inner.yaml:2: step w/inner/crash: ", "no such table ***")
                .doesNotContain("s3cret");
        assertThat(run("status", id).out())
                .contains("  first  succeeded", "  inner  failed", "    crash  failed")
                .doesNotContain("last");
        assertThat(run("logs", id).succeeding().out()).contains("w_inner_crash");

        Designs.write(folder, "files/bin/crash.sh", "echo mended $2 >> " + folder.resolve("log"));
        run("rerun", id, "--updated", "--wait").succeeding();
        run("submit", "--step", "last", "--wait").succeeding();
        assertThat(said()).containsExactly("20240229", "mended 2024-03-01", "last", "last");
        assertThat(run("status").out().lines().map(line -> line.split("  ", -1)[2]))
                .containsExactly("succeeded", "succeeded", "failed");
    }

    @Test
    void jobsThatKeepTheirNamesRunAsOneFlow() throws Exception {
        write(
                "plain",
                "",
                "workflows/w.yaml",
                "naming: as-written\nsteps:\n  a: " + say("a") + "}\n  b: " + say("b") + "}",
                "files/bin/say.sh",
                "echo $1 >> " + folder.resolve("log"));
        assertThat(run("submit", "--wait").succeeding().out()).contains("w/a: succeeded", "w/b: succeeded");
        assertThat(said()).containsExactlyInAnyOrder("a", "b");
    }

    @Test
    void runIsStopped() {
        write("nap", "", "workflows/w.yaml", "steps: {nap: {type: command, with: {commands: sleep 600}}}");
        String id = OnSandbox.startedId(run("submit").succeeding().out());
        TestAzkaban.await(
                "the job to run", () -> run("logs", id, "--step", "nap").out().contains("sleep 600"));
        run("kill", id).succeeding();
        TestAzkaban.await("the run to end", () -> run("status").out().contains("w  killed"));
    }

    @Test
    void scheduleIsSetOnceAndLaterUploadsSayThatTheyReachIt() {
        write(
                "timed",
                "schedules:\n  daily: {workflow: w, every: 1 day, start: 2090-01-01 09:00, time-zone: Asia/Kolkata}\n  elsewhere: {workflow: w, every: 1 day, start: 2090-01-01}",
                "workflows/w.yaml",
                "steps: {a: {type: no-op}}");
        run("submit", "--schedule", "daily").succeeding();
        run("submit", "--schedule", "daily").succeeding();
        assertThat(azkaban.logIn().scheduleOf("timed", "w").orElseThrow().nextRun())
                .startsWith("2090-01-01 09:00");
        assertThat(run("status").out()).isEqualTo("schedule:w  schedule w  running\n");
        assertThat(run("submit", "--preview").out()).contains("the schedules of w run the new files too");
        assertThat(run("submit", "--schedule", "elsewhere").err()).contains("the server's time zone");
        run("kill", "schedule:w").succeeding();
        assertThat(run("status").out()).isEmpty();
    }

    @Test
    void connectionTestTellsAWrongPasswordFromAMissingOne() {
        write("probe", "", "workflows/w.yaml", "steps: {a: {type: no-op}}");
        assertThat(run("connect").succeeding().out()).contains("probe, which the first submit creates");
        assertThat(Invocation.of("connect", folder, "--grid", "wrong").err())
                .contains("Login failed", "Incorrect Login")
                .doesNotContain("not this");
        assertThat(Invocation.of("connect", folder, "--grid", "none").err()).contains("GRIDLOOM_SECRET_NONE_PASSWORD");
    }
}
