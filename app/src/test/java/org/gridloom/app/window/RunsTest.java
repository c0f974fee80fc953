package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import org.gridloom.app.testing.FaultyProxy;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.testing.Designs;
import org.gridloom.renderers.paint.Highlights;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsTest extends WindowTest {
    @TempDir
    Path folder;

    private void awaitRun(String state) throws Exception {
        await(
                "the run is " + state,
                () -> lookup("#run-state").queryLabeled().getText().contains(state));
    }

    private void awaitText(String text) throws Exception {
        await(
                "the panel says " + text,
                () -> lookup("#run-log").queryTextInputControl().getText().contains(text));
    }

    @Test
    void earlierFailureIsFoundOpenedInItsChildAndRerun() throws Exception {
        new OnSandbox(folder, "night")
                .write(
                        "",
                        "workflows/w.yaml",
                        "steps: {inner: {workflow: w/inner}}",
                        "workflows/w/inner.yaml",
                        "steps: {shift: {type: oozie-fs, with: {operations: [move /tmp/night/a /tmp/night/b]}}}")
                .run("submit", "--wait");
        open(folder);
        clickOn("#tab-runs").clickOn("#load-runs");
        await(
                "the run is listed",
                () -> !lookup("#history").queryListView().getItems().isEmpty());
        clickOn("#history .list-cell");
        awaitRun("FAILED");
        awaitText("Its settings");
        assertThat(onFx(() -> workspace().selection().get()))
                .isEqualTo(Selection.OnCanvas.of("w/inner", NodeId.step("shift")));
        assertThat(canvas().highlights().marks()).containsEntry(NodeId.step("shift"), Highlights.Mark.FAILED);

        OnSandbox.storage().touch("/tmp/night/a");
        clickOn("#run-rerun-button");
        answer("As deployed");
        awaitRun("SUCCEEDED");
    }

    @Test
    void windowGoesOnWhileOozieIsSilent() throws Exception {
        try (FaultyProxy proxy = new FaultyProxy(SharedSandbox.endpoints().oozie())) {
            proxy.spoil(request -> request.startsWith("POST") ? FaultyProxy.Fault.SILENCE : FaultyProxy.Fault.NONE);
            new OnSandbox(folder, "silent")
                    .write("", "workflows/w.yaml", "steps: {a: {type: no-op}}")
                    .edit("gridloom.yaml", SharedSandbox.endpoints().oozie(), proxy.address());
            open(folder);
            clickOn("#submit");
            answer("Run");
            await("the request hangs", () -> proxy.spoiled() > 0);
            dropFromPalette("command", 120, 60);
            assertThat(project().workflows().get("w").steps().names()).hasSize(2);
        }
    }

    @Test
    void launchShowsSparksVerdictAndItsLog() throws Exception {
        open(Designs.write(
                folder,
                "gridloom.yaml",
                "format: 1\n",
                "files/lib/job.jar",
                "",
                "workflows/w.yaml",
                "steps: {job: {type: spark, with: {application: lib/job.jar, class: Absent}}}"));
        clickOn(centreOf(NodeId.step("job"))).clickOn("Launch\u2026");
        answer("Launch");
        await(
                "it has failed",
                () -> lookup("#launch-state")
                        .tryQuery()
                        .filter(state -> ((Label) state).getText().endsWith("FAILED"))
                        .isPresent());
        assertThat(lookup("#launch-log").queryTextInputControl().getText()).contains("Absent");
    }

    @Test
    void previewShowsTheSamplesRows() throws Exception {
        open(Designs.sample("cdf-orders"));
        clickOn(centreOf(NodeId.step("revenue"))).clickOn("Preview");
        await(
                "Spark has answered",
                () -> !lookup("#preview-status").queryLabeled().getText().endsWith("\u2026"));
        assertThat(lookup("#preview-rows").<List<String>>queryTableView().getItems())
                .extracting(row -> row.get(0))
                .containsExactly("Cedar Tea", "Alder Books", "Dogwood Tools", "Birch Cycles");
    }
}
