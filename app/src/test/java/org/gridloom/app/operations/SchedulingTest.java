package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Storage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits schedules, bundles and backfills to the real Oozie. */
class SchedulingTest {
    @TempDir
    Path folder;

    private OnSandbox chain(String name, String more) {
        return new OnSandbox(folder, name)
                .write(
                        """
      views:
        feed: {location: '/tmp/%s/feed/${run:date}'}
        copy: {location: '/tmp/%<s/copy/${run:date}'}
      schedules:
        write: {workflow: write, every: 1 day, start: 2024-03-01, end: 2024-03-04}
        read: {workflow: read, every: 1 day, start: 2024-03-01, end: 2024-03-02}
      """.formatted(name) + more,
                        "workflows/write.yaml",
                        "steps: {a: {type: no-op, reads: feed, writes: copy}}",
                        "workflows/read.yaml",
                        "steps: {a: {type: no-op, reads: copy}}");
    }

    private static void awaitRuns(OnSandbox project, String id, String state, int count) throws Exception {
        SharedSandbox.await(
                count + " are " + state,
                () -> project.out("status", id)
                                .lines()
                                .skip(1)
                                .filter(line -> line.contains("  " + state))
                                .count()
                        == count);
    }

    @Test
    void waitingRunNamesItsPathAndTheRunThatShouldWriteIt() throws Exception {
        OnSandbox project = chain("waits", "");
        assertThat(project.out("submit", "--schedule", "write", "--preview")).contains("lies in the past", "3 runs");
        String writer = OnSandbox.startedId(project.out("submit", "--schedule", "write"));
        String reader = OnSandbox.startedId(project.out("submit", "--schedule", "read"));
        awaitRuns(project, writer, "waiting", 3);
        awaitRuns(project, reader, "waiting", 1);
        assertThat(project.out("status", writer))
                .contains("/tmp/waits/feed/2024-03-02/_SUCCESS is missing; view feed is delivered from outside");
        assertThat(project.out("status", reader))
                .contains(
                        "/tmp/waits/copy/2024-03-01/_SUCCESS is missing; view copy is written by workflow write, whose run "
                                + writer + "@1 for 2024-03-01 is waiting");
        OnSandbox.storage().touch("/tmp/waits/feed/2024-03-01/_SUCCESS");
        awaitRuns(project, reader, "succeeded", 1);
        project.out("kill", writer);
    }

    @Test
    void runningScheduleIsUpdatedOrReplacedAfterItsLastFinishedRun() throws Exception {
        OnSandbox project = chain("again", "");
        OnSandbox.storage().touch("/tmp/again/feed/2024-03-01/_SUCCESS");
        String first = OnSandbox.startedId(project.out("submit", "--schedule", "write"));
        awaitRuns(project, first, "succeeded", 1);
        awaitRuns(project, first, "waiting", 2);
        String before = SharedSandbox.oozie().getCoordJobInfo(first).getAppPath();

        assertThat(project.edit("workflows/write.yaml", "{a:", "{b:").out("submit", "--schedule", "write"))
                .contains("Updates write", "Changed: ")
                .endsWith(" as " + first + "\n");
        assertThat(SharedSandbox.oozie().getCoordJobInfo(first).getAppPath()).isNotEqualTo(before);

        String replaced = project.edit("gridloom.yaml", "end: 2024-03-04", "end: 2024-03-05")
                .out("submit", "--schedule", "write");
        String second = OnSandbox.startedId(replaced);
        assertThat(replaced).contains("Stops write (" + first + ")", "from 2024-03-02T00:00Z");
        awaitRuns(project, second, "waiting", 3);
        assertThat(project.out("status", second)).doesNotContain("feed/2024-03-01");
        assertThat(project.out("status"))
                .contains(first + "  schedule write  killed", second + "  schedule write  running");
        assertThat(project.out("submit", "--schedule", "write"))
                .contains("Updates write")
                .endsWith(" as " + second + "\n");
        project.out("kill", second);
    }

    @Test
    void bundleIsStartedOnce() throws Exception {
        OnSandbox project = chain("both", "bundles: {nightly: {members: {write: {}, read: {}}}}");
        String bundle = OnSandbox.startedId(project.out("submit", "--bundle", "nightly"));
        awaitRuns(project, bundle, "running", 2);
        assertThat(project.out("submit", "--bundle", "nightly"))
                .contains("Updates write", "Updates read")
                .endsWith(" as " + bundle + "\n");
        String second = OnSandbox.startedId(project.edit("gridloom.yaml", "end: 2024-03-04", "end: 2024-03-05")
                .out("submit", "--bundle", "nightly"));
        awaitRuns(project, second, "running", 2);
        // Oozie works out a bundle's state some time after its coordinators have stopped.
        SharedSandbox.await(
                "only the new bundle and its two schedules run",
                () -> project.out("status")
                                .lines()
                                .filter(line -> line.contains("  running"))
                                .count()
                        == 3);
        project.out("kill", second);
    }

    @Test
    void fiveDaysAreBackfilledAndNothingIsDeletedUnlessAskedFor() {
        OnSandbox project = chain("fill", "");
        Storage storage = OnSandbox.storage();
        IntStream.rangeClosed(1, 5).forEach(day -> storage.touch("/tmp/fill/feed/2024-02-0" + day + "/_SUCCESS"));
        storage.touch("/tmp/fill/copy/2024-02-03/old");
        assertThat(project.out(
                        "backfill",
                        "--schedule",
                        "write",
                        "--from",
                        "2024-02-01",
                        "--to",
                        "2024-02-05",
                        "--clean",
                        "--preview"))
                .contains(
                        "5 runs, 1 at a time: 2024-02-01, 2024-02-02, 2024-02-03, 2024-02-04",
                        "Deletes first: /tmp/fill/copy/2024-02-03\n");
        assertThat(project.out(
                        "backfill",
                        "--schedule",
                        "write",
                        "--from",
                        "2024-02-01",
                        "--to",
                        "2024-02-05",
                        "--concurrency",
                        "3",
                        "--wait"))
                .contains("5 runs, 3 at a time", "Gridloom deletes nothing.")
                .endsWith(" SUCCEEDED\n");
        assertThat(storage.list("/tmp/fill/copy").orElseThrow())
                .extracting(Storage.Entry::path)
                .contains("2024-02-03/old")
                .filteredOn(path -> path.endsWith("_SUCCESS"))
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 5)
                        .mapToObj(day -> "2024-02-0" + day + "/_SUCCESS")
                        .toList());
        project.out(
                "backfill", "--workflow", "write", "--from", "2024-02-03", "--to", "2024-02-03", "--clean", "--wait");
        assertThat(storage.list("/tmp/fill/copy/2024-02-03").orElseThrow())
                .extracting(Storage.Entry::path)
                .contains("_SUCCESS")
                .doesNotContain("old");
    }
}
