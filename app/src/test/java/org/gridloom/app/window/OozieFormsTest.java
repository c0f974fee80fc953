package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.gridloom.app.operations.Checked;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.window.canvas.CanvasView;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OozieFormsTest extends WindowTest {
    @TempDir
    Path folder;

    private String exported(String file) {
        return Checked.of(project(), GridChoice.DEFAULTS, Optional.of(ExportFormat.OOZIE))
                .files()
                .orElseThrow()
                .text(file);
    }

    @Test
    void importedActionIsEditedAndKeepsItsEmptyArgumentAndComment() throws Exception {
        willPick(Designs.write(folder.resolve("in"), "workflow.xml", """
                <workflow-app xmlns="uri:oozie:workflow:0.5" name="w"><start to="a"/>
                  <action name="a"><java><main-class>A</main-class><!-- why --><arg></arg></java><ok to="end"/><error to="kill"/></action>
                  <kill name="kill"><message>no</message></kill><end name="end"/>
                </workflow-app>"""));
        willPick(folder.resolve("out"));
        clickOn("#import");
        answer("From a folder\u2026");
        answer("Close");

        clickOn(centreOf(NodeId.step("a")));
        clickOn("#field-arguments").push(KeyCode.SHORTCUT, KeyCode.END).write("\n${x}");

        assertThat(exported("workflow.xml")).containsIgnoringWhitespaces("<!-- why --><arg/><arg>${x}</arg>");
    }

    @Test
    void addedWaitsAndNextRunsAreShown() throws Exception {
        open(
                Designs.write(
                        folder,
                        "gridloom.yaml",
                        "format: 1\nschedules: {monday: {workflow: w, cron: 0 9 * * MON, time-zone: America/New_York, start: 2097-03-01}}",
                        "workflows/w.yaml",
                        "steps: {a: {type: no-op}, b: {type: no-op}, c: {type: no-op, after: [a, b]}, d: {type: no-op, after: b}}"));

        clickOn("Any target");
        pick("Oozie bundle");
        CanvasView canvas = canvas();
        await("the wait is drawn", () -> canvas.highlights().addedWaits().size() == 1);
        clickOn("monday");

        assertThat(lookup("#field-next-runs").queryLabeled().getText().lines().limit(2))
                .containsExactly(
                        "Mon 2097-03-04 09:00 EST  \u00b7  server Mon 14:00",
                        "Mon 2097-03-11 09:00 EDT  \u00b7  server Mon 13:00");
    }
}
