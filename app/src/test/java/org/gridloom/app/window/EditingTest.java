package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest extends WindowTest {
    private static final NodeId A = NodeId.step("a");
    private static final NodeId B = NodeId.step("b");
    private static final NodeId C = NodeId.step("c");

    @TempDir
    Path folder;

    @BeforeEach
    void openThreeSteps() throws Exception {
        open(Designs.write(
                folder.resolve("p"),
                "gridloom.yaml",
                "format: 1\nproperty-sets: {team: }\n",
                "layout/w.yaml",
                "steps: {a: '0, 0', b: '0, 150', c: '300, 150'}",
                "workflows/w.yaml",
                "steps: {a: {type: no-op}, b: {type: no-op, after: a}, c: {type: pig, with: {script: a.pig}}}"));
    }

    private Workflow workflow() {
        return project().workflows().get("w");
    }

    @Test
    void linkCanBeSelectedChangedAndDeleted() {
        clickOn(centreOf(A).midpoint(centreOf(B))).clickOn("On failure; the run recovers");
        assertThat(workflow().steps().get("b").links()).containsExactly(Link.of("a", Link.Kind.RECOVERY));
        clickOn(centreOf(A).midpoint(centreOf(B))).push(KeyCode.DELETE);
        assertThat(workflow().steps().get("b").links()).isEmpty();
    }

    @Test
    void linkThatWouldMakeACycleIsRefused() throws Exception {
        link(B, A);
        awaitStatus("That link would make 'a' wait for itself");
        assertThat(workflow().steps().get("a").links()).isEmpty();
    }

    @Test
    void rubberBandSelectsSeveralForDeleting() {
        press(KeyCode.SHIFT)
                .drag(centreOf(B).add(-120, 60))
                .dropTo(centreOf(C))
                .release(KeyCode.SHIFT)
                .push(KeyCode.DELETE);
        assertThat(workflow().steps().names()).containsExactly("a");
    }

    @Test
    void panningAndZoomingChangeOnlyTheView() {
        Point2D before = centreOf(A);
        drag(onCanvas(30, 30)).moveBy(50, 20).drop();
        assertThat(centreOf(A)).isEqualTo(before.add(50, 20));
        press(KeyCode.CONTROL).scroll(3, VerticalDirection.UP).release(KeyCode.CONTROL);
        assertThat(canvas().viewport().get().zoom()).isNotEqualTo(1);
        assertThat(onFx(workspace()::isDirty)).isFalse();
    }

    @Test
    void layoutIsOneEdit() throws Exception {
        Project before = project();
        clickOn("#layout");
        await("it is laid out", workspace()::isDirty);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void propertySetAndScriptAreEditedAndSaved() throws Exception {
        clickOn("team").clickOn("#field-properties .key").write("retries\t3");
        clickOn(centreOf(C)).clickOn("Edit");
        await("the editor is open", () -> lookup("#script").tryQuery().isPresent());
        clickOn("#script").write("dump x;").clickOn("#save");
        awaitStatus("Saved");
        assertThat(Designs.contents(folder.resolve("p"))).containsEntry("files/a.pig", "dump x;");
        assertThat(ProjectFolder.open(folder.resolve("p"))
                        .project()
                        .propertySets()
                        .get("team")
                        .properties()
                        .plain())
                .isEqualTo(Map.of("retries", "3"));
    }

    @Test
    void closingAsksBeforeLosingChanges() throws Exception {
        clickOn(centreOf(C)).push(KeyCode.DELETE);
        Runnable close = () -> stage().fireEvent(new WindowEvent(stage(), WindowEvent.WINDOW_CLOSE_REQUEST));
        interact(close);
        answer("Cancel");
        assertThat(stage().isShowing()).isTrue();
        interact(close);
        answer("Save");
        await("the window has closed", () -> !stage().isShowing());
        assertThat(ProjectFolder.open(folder.resolve("p"))
                        .project()
                        .workflows()
                        .get("w")
                        .steps()
                        .names())
                .containsExactly("a", "b");
    }

    @Test
    void brokenProjectIsExplainedAndTheOpenOneStays() throws Exception {
        willPick(Designs.write(folder.resolve("broken"), "gridloom.yaml", "format: 1\nveiws: {}\n"));
        clickOn("#open");
        await(
                "the cause is shown",
                () -> lookup(".dialog .label").queryAllAs(Label.class).stream()
                        .anyMatch(label -> label.getText()
                                .endsWith("gridloom.yaml:2: project: unknown key 'veiws'; did you mean 'views'?")));
        answer("OK");
        assertThat(workflow().steps().size()).isEqualTo(3);
    }

    @Test
    void importOpensTheNewProject() throws Exception {
        willPick(Designs.write(
                folder.resolve("jobs"), "first.job", "type=noop", "last.job", "type=noop\ndependencies=first"));
        willPick(folder.resolve("imported"));
        clickOn("#import");
        answer("From a folder\u2026");
        awaitStatus("Imported");
        assertThat(centreOf(NodeId.step("last")).getY())
                .isGreaterThan(centreOf(NodeId.step("first")).getY());
    }
}
