package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.TextFiles;
import org.gridloom.renderers.paint.Highlights;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainJobTest extends WindowTest {
    @TempDir
    Path folder;

    @Test
    void drawsSavesReopensAndExportsAWorkflow() throws Exception {
        assertThat(stage().getTitle()).contains("Gridloom");
        clickOn("#new");
        dropFromPalette("command", 300, 80);
        fill("#field-commands", "load ${def:root} ${view:clicks}");
        fill("#field-name", "load");
        push(KeyCode.ENTER);
        dropFromPalette("view", 560, 220);
        fill("#field-location", "${def:root}/clicks");
        fill("#field-name", "clicks");
        push(KeyCode.ENTER);
        dropFromPalette("child", 300, 360);
        link(NodeId.step("load"), NodeId.view("clicks"));
        link(NodeId.step("load"), NodeId.step("child"));
        doubleClickOn(centreOf(NodeId.step("child")));
        dropFromPalette("command", 300, 200);
        fill("#field-commands", "true");
        await(
                "the missing definition is listed",
                () -> lookup("#problems").queryListView().getItems().toString().contains("${def:root} is not defined"));

        clickOn("#definitions").clickOn("#add-grid").write("prod");
        answer("OK");
        clickOn("#add-definition").write("root");
        answer("OK");
        fill("#definition-root-default", "/tmp");
        fill("#definition-root-prod", "/live");
        await(
                "no problem is left",
                () -> lookup("#problems").queryListView().getItems().isEmpty());

        willPick(folder.resolve("shop"));
        push(KeyCode.SHORTCUT, KeyCode.S);
        awaitStatus("Saved");
        Project saved = project();
        clickOn("#new");
        open(folder.resolve("shop"));
        assertThat(project()).isEqualTo(saved);
        await("its tabs are back", () -> lookup("#add-grid").tryQuery().isPresent());
        clickOn(lookup(".tab-label").lookup("main").<Node>query());

        drag(centreOf(NodeId.step("child"))).moveBy(90, 40).drop();
        Project moved = project();
        assertThat(moved.workflows().get("main").positions().get(NodeId.step("child")))
                .isEqualTo(saved.workflows()
                        .get("main")
                        .positions()
                        .get(NodeId.step("child"))
                        .movedBy(90, 40));
        clickOn("#undo");
        assertThat(project()).isEqualTo(saved);
        clickOn("#redo");
        assertThat(project()).isEqualTo(moved);

        clickOn("#grid").push(KeyCode.UP).push(KeyCode.ENTER);
        assertThat(exportedJob("prod", "main_load")).isEqualTo("type=command\ncommand=load /live /live/clicks\n");
        clickOn("#grid").push(KeyCode.DOWN).push(KeyCode.ENTER);
        assertThat(exportedJob("sandbox", "main_load")).isEqualTo("type=command\ncommand=load /tmp /tmp/clicks\n");
        assertThat(exportedJob("again", "child/main_child_command"))
                .isEqualTo("type=command\ndependencies=main_child__start\ncommand=true\n");
    }

    @Test
    void submitRunsTheSampleOnTheRealOozie() throws Exception {
        clickOn("hello-sandbox");
        await("it is open", () -> workspace().project().name().equals("hello-sandbox"));
        clickOn("#submit");
        fill("#business-date", "2024-02-29");
        answer("Run");
        await(
                "the run is over",
                () -> lookup("#run-state")
                        .queryLabeled()
                        .getText()
                        .matches(".*(SUCCEEDED|FAILED|KILLED|did not start).*"));
        assertThat(lookup("#run-state").queryLabeled().getText()).contains("SUCCEEDED");
        assertThat(canvas().highlights().marks())
                .hasSize(3)
                .allSatisfy((node, mark) -> assertThat(mark).isEqualTo(Highlights.Mark.SUCCEEDED));
        assertThat(SharedSandbox.lines("/tmp/hello-sandbox/revenue-by-city/2024-02-29"))
                .containsExactly("Kyoto,87.00", "Lisbon,56.50", "Oslo,35.25");
        assertThat(SharedSandbox.lines("/tmp/hello-sandbox/top-products/2024-02-29"))
                .containsExactly("tea,15", "coffee,8", "cocoa,5");
    }

    private String exportedJob(String zipName, String job) throws Exception {
        Path zip = folder.resolve(zipName + ".zip");
        willPick(zip);
        clickOn("#export");
        answer("Export\u2026");
        await("the zip is written", () -> workspace().notice().get().endsWith(zip.toString()));
        answer("Close");
        try (Source exported = Source.open(zip)) {
            return TextFiles.read(job, exported.files().get(job + ".job"));
        }
    }
}
