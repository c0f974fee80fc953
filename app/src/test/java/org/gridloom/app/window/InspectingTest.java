package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.gridloom.app.window.canvas.CanvasView;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectingTest extends WindowTest {
    private static final NodeId LOAD = NodeId.step("load");

    @TempDir
    Path folder;

    @BeforeEach
    void openTwoJobs() throws Exception {
        open(Designs.write(
                folder,
                "gridloom.yaml",
                """
      format: 1
      grids: {prod: }
      definition-sets: {default: {values: {root: /tmp}}, prod: {values: {root: /data}}}
      property-sets: {team: {properties: {retries: 2}}}
      schedules: {nightly: {workflow: w, every: 1 day, start: 2030-01-01}}
      """,
                "layout/w.yaml",
                "steps: {load: '0, 0', sum: '0, 150'}",
                "files/sum.hql",
                "-- totals\nselect * from web.clicks;\n",
                "workflows/w.yaml",
                """
      steps:
        load: {type: command, property-set: team, with: {commands: load web.clicks}, properties: {owner: ops}}
        sum: {type: hive, after: load, with: {script: sum.hql}}
      """));
    }

    private Job job(String step) {
        return (Job) project().workflows().get("w").steps().get(step).action();
    }

    private void awaitLabel(String text) throws Exception {
        await(text + " is shown", () -> lookup(text).tryQuery().isPresent());
    }

    @Test
    void definitionIsCompletedShownForTheGridAndFollowed() throws Exception {
        clickOn(centreOf(LOAD));
        fill("#field-commands", "ls $");
        await("suggestions are shown", () -> lookup("#completions").tryQuery().isPresent());
        push(KeyCode.ENTER);
        awaitLabel("On prod: ls /data");
        clickOn("root from prod");
        assertThat(onFx(() -> workspace().selection().get()))
                .isEqualTo(new Selection.Element(Address.of(Address.Kind.DEFINITION_SET, "prod")));
    }

    @Test
    void problemStandsBesideItsFieldWithAFix() throws Exception {
        clickOn(centreOf(LOAD));
        fill("#field-commands", "ls ${def:rot} ");
        awaitLabel("Change to root");
        assertThat(from(lookup("#field-commands").query().getParent())
                        .lookup(".problem")
                        .tryQuery())
                .isPresent();
        clickOn("Change to root");
        assertThat(job("load").fields().get("commands").items()).containsExactly("ls ${def:root} ");
    }

    @Test
    void valueBecomesADefinitionAndMovesToASet() throws Exception {
        clickOn(centreOf(LOAD)).clickOn("#field-properties .value").rightClickOn("#field-properties .value");
        pick("Make this a definition\u2026");
        answer("OK");
        rightClickOn("#field-properties .value");
        pick("Move to a property set\u2026");
        answer("Choose");
        assertThat(project().propertySets().get("team").properties().plain()).containsEntry("owner", "${def:owner}");
        assertThat(job("load").properties().isEmpty()).isTrue();
        awaitLabel("owner = ops");
    }

    @Test
    void cellsArePastedIntoSeveralStepsAtOnce() {
        interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, "a\t1\r\nb\t\"two\nlines\"\r\n")));
        clickOn(centreOf(LOAD))
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .clickOn("Properties")
                .clickOn("#field-properties .key")
                .push(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(job("load").properties().plain()).isEqualTo(Map.of("owner", "ops", "a", "1", "b", "two\nlines"));
        assertThat(job("sum").properties().plain()).isEqualTo(Map.of("a", "1", "b", "two\nlines"));
    }

    @Test
    void searchOpensAScriptAndReplacesAsOneEdit() throws Exception {
        Project before = project();
        push(KeyCode.SHORTCUT, KeyCode.F).write("web.clicks");
        awaitLabel("Found in 2 places");
        clickOn("sum.hql:2");
        await("the script is open", () -> lookup("#script").tryQuery().isPresent());
        clickOn("#replacement").write("web.hits").clickOn("#replace-all");
        assertThat(TextFiles.read("", project().files().get("sum.hql")))
                .isEqualTo("-- totals\nselect * from web.hits;\n");
        assertThat(job("load").fields().get("commands").items()).containsExactly("load web.hits");
        clickOn("#undo");
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void commandPaletteLeadsToTheOverviewAndUsagesToTheSchedule() throws Exception {
        push(KeyCode.F1).write("overv").push(KeyCode.ENTER);
        await(
                "the map is laid out",
                () -> lookup("#overview")
                        .tryQuery()
                        .map(map -> ((CanvasView) map).diagram().lines().size() == 1)
                        .orElse(false));
        clickOn("#find-usages");
        awaitLabel("schedule nightly \u00b7 workflow");
    }

    @Test
    void sourcePaneFollowsTheSelectionAndTheTyping() throws Exception {
        Callable<String> source = () -> ((CodeArea) lookup("#source .code-area").query()).getText();
        clickOn("#tab-source").push(KeyCode.SHORTCUT, KeyCode.P).write("load").push(KeyCode.ENTER);
        await("its job file is shown", () -> source.call().contains("command=load web.clicks"));
        fill("#field-commands", "date");
        await("it has changed", () -> source.call().contains("command=date"));
    }
}
