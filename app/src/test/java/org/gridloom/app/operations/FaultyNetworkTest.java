package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridloom.app.testing.FaultyProxy;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.Storage;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.run.Slice;
import org.gridloom.model.store.ProjectFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Submits to the real Oozie and WebHDFS through proxies that spoil chosen requests. */
class FaultyNetworkTest {
    private static final Request.Order ONCE = new Request.Once("w", LocalDateTime.of(2024, 1, 1, 0, 0), Slice.WHOLE);
    private static final Request.Order SCHEDULE = new Request.Scheduled(Address.of(Address.Kind.SCHEDULE, "daily"));

    @TempDir
    Path folder;

    private final Clusters clusters = new Clusters(Duration.ofSeconds(6));
    private final String name = "faults-" + UUID.randomUUID();
    private FaultyProxy oozie;
    private FaultyProxy files;
    private OnSandbox project;

    @BeforeEach
    void putProxiesInBetween() throws IOException {
        oozie = new FaultyProxy(SharedSandbox.endpoints().oozie());
        files = new FaultyProxy(SharedSandbox.endpoints().webHdfs());
        project = new OnSandbox(folder, name)
                .write(
                        "schedules: {daily: {workflow: w, every: 1 day, start: 2090-01-01, end: 2090-02-01}}",
                        "workflows/w.yaml",
                        "steps: {a: {type: no-op}}")
                .edit(
                        "gridloom.yaml",
                        "oozie: '" + SharedSandbox.endpoints().oozie(),
                        "web-hdfs: '" + files.address() + "', oozie: '" + oozie.address());
    }

    @AfterEach
    void closeProxies() throws IOException {
        oozie.close();
        files.close();
    }

    private Run submit(Request.Order order) {
        return submit(order, Progress.UNHEARD);
    }

    private Run submit(Request.Order order, Progress progress) {
        return new Submission(ProjectFolder.open(folder).project(), GridChoice.of("local"), order, Map.of(), Map.of())
                .plan(clusters, Progress.UNHEARD)
                .start(progress);
    }

    private void spoilStarts(FaultyProxy.Fault fault) {
        oozie.spoil(
                request -> request.startsWith("POST") && !request.contains("dryrun") ? fault : FaultyProxy.Fault.NONE);
    }

    private List<String> jobs() {
        return project.out("status").lines().map(line -> line.split(" ", -1)[0]).toList();
    }

    /** The files in folders from which Oozie could start something. */
    private List<String> deployed() {
        return OnSandbox.storage().list("gridloom/" + name).orElse(List.of()).stream()
                .map(Storage.Entry::path)
                .filter(path -> !path.startsWith("_"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOST_REPLY", "ERROR_AFTERWARDS"})
    void startThatOozieHeardGivesExactlyOneJob(FaultyProxy.Fault fault) throws Exception {
        spoilStarts(fault);
        Run run = submit(ONCE);
        Run schedule = submit(SCHEDULE);
        assertThat(oozie.spoiled()).isEqualTo(2);
        assertThat(run.follow(status -> {}).state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(jobs()).containsExactlyInAnyOrder(run.id(), schedule.id());
    }

    @ParameterizedTest
    @EnumSource(names = {"ERROR", "SILENCE"})
    void startThatOozieNeverHeardGivesNoJobAndSaysSo(FaultyProxy.Fault fault) {
        spoilStarts(fault);
        assertThatThrownBy(() -> submit(ONCE))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(fault == FaultyProxy.Fault.ERROR ? "500" : "did not answer in time")
                .hasMessageEndingWith("nothing was started");
        assertThat(oozie.spoiled()).isEqualTo(1);
        assertThat(jobs()).isEmpty();
        assertThat(deployed()).isEmpty();
    }

    @Test
    void outcomeThatCannotBeFoundOutIsCalledUnknown() throws Exception {
        oozie.spoil(request -> oozie.spoiled() > 0
                ? FaultyProxy.Fault.CUT
                : request.contains("action=start") ? FaultyProxy.Fault.LOST_REPLY : FaultyProxy.Fault.NONE);
        assertThatThrownBy(() -> submit(ONCE)).isInstanceOf(Failure.class).hasMessageContaining("it may have started");
        oozie.spoil(request -> FaultyProxy.Fault.NONE);
        assertThat(jobs()).hasSize(1);
        SharedSandbox.await("it has succeeded", () -> project.out("status").contains("succeeded"));
    }

    @Test
    void cutUploadLeavesTheRunningScheduleAsItWas() throws Exception {
        Run schedule = submit(SCHEDULE);
        List<String> before = deployed();
        String path = SharedSandbox.oozie().getCoordJobInfo(schedule.id()).getAppPath();
        AtomicInteger created = new AtomicInteger();
        files.spoil(request -> created.addAndGet(request.contains("op=CREATE") ? 1 : 0) > 1
                ? FaultyProxy.Fault.CUT
                : FaultyProxy.Fault.NONE);
        assertThatThrownBy(() -> submit(SCHEDULE))
                .isInstanceOf(Failure.class)
                .hasMessageStartingWith("cannot upload to ");
        assertThat(deployed()).isNotEmpty().isEqualTo(before);
        assertThat(SharedSandbox.oozie().getCoordJobInfo(schedule.id()).getAppPath())
                .isEqualTo(path);
    }

    @Test
    void cancelledUploadLeavesNothing() {
        assertThatThrownBy(() -> submit(ONCE, (doing, fraction) -> {
                    if (fraction > 0) {
                        Thread.currentThread().interrupt();
                    }
                }))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("cancelled");
        Thread.interrupted();
        assertThat(OnSandbox.storage().list("gridloom/" + name).orElse(List.of()))
                .isEmpty();
        assertThat(jobs()).isEmpty();
    }
}
