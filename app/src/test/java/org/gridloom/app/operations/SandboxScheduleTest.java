package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.oozie.server.GridConnection;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts exported bundles on the real Oozie the way the export's own {@code job.properties} says. */
class SandboxScheduleTest {
    @TempDir
    Path folder;

    private final OozieClient oozie = SharedSandbox.oozie();

    private static org.apache.hadoop.fs.Path onHdfs(Object path) {
        return new org.apache.hadoop.fs.Path(path.toString());
    }

    private static void hdfs(GridConnection.Call<FileSystem, Boolean> change) {
        assertThat(SharedSandbox.connection().files("cannot write", "/", change))
                .isTrue();
    }

    /** Returns the bundle's id. */
    private String startBundle(String name, String settings, String... workflows) throws Exception {
        Designs.write(
                Designs.write(folder.resolve("p"), workflows),
                "gridloom.yaml",
                "format: 1\nname: " + name + "\n" + SharedSandbox.asGrid() + settings);
        Invocation.of(
                        "export",
                        folder.resolve("p"),
                        "--grid",
                        "local",
                        "--target",
                        "oozie",
                        "--out",
                        folder.resolve("out"))
                .succeeding();
        hdfs(files -> FileUtil.copy(
                folder.resolve("out").toFile(), files, onHdfs("gridloom/" + name), false, files.getConf()));
        Properties properties = oozie.createConfiguration();
        properties.load(new StringReader(Files.readString(folder.resolve("out/job.properties"))));
        return oozie.run(properties);
    }

    private List<CoordinatorAction> runs(String bundle, String coordinator) throws OozieClientException {
        List<CoordinatorAction> runs = new ArrayList<>();
        for (CoordinatorJob job : oozie.getBundleJobInfo(bundle).getCoordinators()) {
            if (job.getAppName().equals(coordinator)) {
                runs.addAll(oozie.getCoordJobInfo(job.getId()).getActions());
            }
        }
        return runs;
    }

    @Test
    void readerWaitsForTheWritersFlagOnTheLocalDate() throws Exception {
        // 00:30 in London is the day before in UTC from the clock change on 31 March.
        String bundle = startBundle(
                "joined",
                """
                views:
                  feed: {location: '/tmp/joined/feed/${run:date}'}
                  copy: {location: '/tmp/joined/copy/${run:date:yyyy/MM/dd}'}
                schedules:
                  write: {workflow: write, every: 1 day, time-zone: Europe/London, start: 2024-03-31 00:30, end: 2024-04-02, concurrency: 2}
                  read: {workflow: read, every: 1 day, time-zone: Europe/London, start: 2024-03-31 00:30, end: 2024-04-02, concurrency: 2}
                """,
                "workflows/write.yaml",
                "steps: {a: {type: no-op, reads: feed, writes: copy}}",
                "workflows/read.yaml",
                "steps: {a: {type: no-op, reads: copy}}");
        SharedSandbox.await(
                "both wait",
                () -> runs(bundle, "write").size() == 2 && runs(bundle, "read").size() == 2);
        assertThat(runs(bundle, "read"))
                .extracting(run -> run.getMissingDependencies().replaceFirst(".*/copy/", ""))
                .containsExactly("2024/03/31/_SUCCESS", "2024/04/01/_SUCCESS");
        for (String day : List.of("2024-03-31", "2024-04-01")) {
            hdfs(files -> files.createNewFile(onHdfs("/tmp/joined/feed/" + day + "/_SUCCESS")));
        }
        SharedSandbox.await(
                "the reader has run twice",
                () -> runs(bundle, "read").stream()
                        .allMatch(run -> run.getStatus() == CoordinatorAction.Status.SUCCEEDED));
    }

    @Test
    void cronKeepsNewYorkTimeAcrossBothClockChangesAndFindsUnpaddedPaths() throws Exception {
        String bundle = startBundle("monday", """
                views: {clicks: {location: '/tmp/monday/${run:date:M}/${run:date:d}'}}
                schedules:
                  spring: {workflow: w, cron: 0 9 * * MON, time-zone: America/New_York, start: 2024-03-01, end: 2024-03-13}
                  autumn: {workflow: w, cron: '0 9 * * MON,FRI', time-zone: America/New_York, start: 2024-10-26, end: 2024-11-09}
                """, "workflows/w.yaml", "steps: {a: {type: no-op, reads: clicks}}");

        for (String coordinator : List.of("spring", "autumn-1", "autumn-2")) {
            SharedSandbox.await(
                    coordinator + " waits twice",
                    () -> runs(bundle, coordinator).size() == 2);
        }
        List<CoordinatorAction> all = Stream.of(
                        runs(bundle, "spring"), runs(bundle, "autumn-1"), runs(bundle, "autumn-2"))
                .flatMap(List::stream)
                .toList();
        assertThat(all)
                .extracting(run -> run.getNominalTime().toInstant() + " "
                        + run.getMissingDependencies().replaceFirst(".*/monday/", ""))
                .containsExactly(
                        "2024-03-04T14:00:00Z 3/4/_SUCCESS",
                        "2024-03-11T13:00:00Z 3/11/_SUCCESS",
                        "2024-10-28T13:00:00Z 10/28/_SUCCESS",
                        "2024-11-04T14:00:00Z 11/4/_SUCCESS",
                        "2024-11-01T13:00:00Z 11/1/_SUCCESS",
                        "2024-11-08T14:00:00Z 11/8/_SUCCESS");
        oozie.kill(bundle);
    }

    @Test
    void hourlyRangeIsAwaitedInLocalTimeInWinterAndSummer() throws Exception {
        String bundle =
                startBundle("hourly", """
                views: {clicks: {location: '/tmp/hourly/${run:date:yyyyMMdd-HH}'}}
                schedules: {night: {workflow: w, every: 6 months, time-zone: Europe/Berlin, start: 2024-01-10, end: 2024-08-01}}
                """, "workflows/w.yaml", "steps: {a: {type: no-op, reads: clicks@-2..-1}}");
        SharedSandbox.await("both runs wait", () -> runs(bundle, "night").size() == 2);
        assertThat(runs(bundle, "night"))
                .extracting(run -> Pattern.compile("\\d{8}-\\d\\d")
                        .matcher(run.getMissingDependencies())
                        .results()
                        .map(MatchResult::group)
                        .sorted()
                        .toList())
                .containsExactly(List.of("20240109-22", "20240109-23"), List.of("20240709-22", "20240709-23"));
        oozie.kill(bundle);
    }
}
