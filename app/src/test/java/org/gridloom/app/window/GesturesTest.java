package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.paint.Viewport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each gesture and key of the canvas. */
class GesturesTest extends WindowTest {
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
                "format: 1\n",
                "layout/w.yaml",
                "steps: {a: '0, 0', b: '0, 200', c: '260, 130'}",
                "workflows/w.yaml",
                "steps: {a: {type: no-op}, b: {type: no-op, after: a}, c: {type: command, with: {commands: 'true'}}}"));
    }

    private Workflow workflow() {
        return project().workflows().get("w");
    }

    private List<String> sources(String step) {
        return workflow().steps().get(step).links().stream().map(Link::from).toList();
    }

    private Set<NodeId> selected() {
        return canvas().highlights().nodes();
    }

    private void choose(String text) throws Exception {
        await("the list is offered", () -> lookup("#chooser-search").tryQuery().isPresent());
        write(text).push(KeyCode.ENTER);
        await("the list is gone", () -> lookup("#chooser-search").tryQuery().isEmpty());
    }

    @Test
    void stepsArePutOntoALinkAndTakenOutAgain() throws Exception {
        drag(centreOf(C)).dropTo(centreOf(A).midpoint(centreOf(B)));
        assertThat(List.of(sources("c"), sources("b"))).containsExactly(List.of("a"), List.of("c"));
        push(KeyCode.SHIFT, KeyCode.DELETE);
        assertThat(sources("b")).containsExactly("a");
        drag("#palette-hive").moveBy(20, 5).dropTo(centreOf(A).midpoint(centreOf(B)));
        await(
                "it is inserted",
                () -> workspace().project().workflows().get("w").steps().has("hive"));
        assertThat(sources("b")).containsExactly("hive");
    }

    @Test
    void linkDraggedIntoTheOpenAddsAStepAndItsEndCanBeMoved() throws Exception {
        drag(handleOf(A)).dropTo(centreOf(A).add(-200, 120));
        choose("pig");
        assertThat(sources("pig")).containsExactly("a");
        clickOn(centreOf(A).midpoint(centreOf(B)))
                .drag(centreOf(B).add(0, -Shape.HEIGHT / 2))
                .dropTo(centreOf(C));
        assertThat(List.of(sources("b"), sources("c"))).containsExactly(List.of(), List.of("a"));
    }

    @Test
    void cycleIsRefusedWhileItIsDrawn() {
        drag(handleOf(B)).moveTo(centreOf(A));
        assertThat(canvas().highlights().refusal()).contains("That link would make 'a' wait for itself.");
        drop();
        assertThat(sources("a")).isEmpty();
    }

    @Test
    void draggedStepSnapsAndASelectionIsAligned() {
        drag(centreOf(C)).moveTo(centreOf(C).add(30, 67));
        assertThat(canvas().highlights().guides()).hasSize(1);
        drop();
        assertThat(workflow().positions()).containsEntry(C, new Point(290, 200));
        press(KeyCode.SHIFT)
                .clickOn(centreOf(A))
                .push(KeyCode.R)
                .push(KeyCode.UP)
                .release(KeyCode.SHIFT);
        assertThat(workflow().positions()).containsEntry(A, new Point(0, -10)).containsEntry(C, new Point(290, -10));
    }

    @Test
    void stepsAreDuplicatedCutAndPastedIntoAnotherProject() throws Exception {
        clickOn(centreOf(B)).push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        assertThat(sources("b-2")).containsExactly("a");
        push(KeyCode.SHORTCUT, KeyCode.A).push(KeyCode.SHORTCUT, KeyCode.X);
        await(
                "they are cut",
                () -> workspace().project().workflows().get("w").steps().isEmpty());
        clickOn("#new");
        answer("Don't save");
        clickOn(onCanvas(40, 40)).push(KeyCode.SHORTCUT, KeyCode.V);
        assertThat(project().workflows().get("main").steps().names()).containsExactly("a", "b", "c", "b-2");
        assertThat(selected()).hasSize(4);
    }

    @Test
    void selectionIsCollapsedAndExpanded() throws Exception {
        clickOn(centreOf(A))
                .press(KeyCode.SHIFT)
                .clickOn(centreOf(B))
                .release(KeyCode.SHIFT)
                .rightClickOn(centreOf(B));
        pick("Collapse into a child\u2026");
        answer("OK");
        assertThat(project().workflows().get("w/child").steps().names()).containsExactly("a", "b");
        push(KeyCode.X);
        assertThat(project().workflows().names()).containsExactly("w");
        assertThat(sources("b")).containsExactly("a");
    }

    @Test
    void keyboardWalksAddsRenamesLinksAndDisables() throws Exception {
        push(KeyCode.F6).push(KeyCode.DOWN).push(KeyCode.DOWN);
        assertThat(selected()).containsExactly(B);
        push(KeyCode.A);
        choose("spark");
        push(KeyCode.F2)
                .write("sums")
                .push(KeyCode.ENTER)
                .push(KeyCode.D)
                .push(KeyCode.UP)
                .push(KeyCode.RIGHT)
                .push(KeyCode.L);
        choose("sums");
        assertThat(sources("sums")).containsExactly("b", "c");
        assertThat(workflow().steps().get("sums").disabled()).isTrue();
        push(KeyCode.I).push(KeyCode.DELETE);
        assertThat(sources("sums")).containsExactly("c");
    }

    @Test
    void noteIsWrittenAndSaved() throws Exception {
        clickOn(onCanvas(40, 40)).push(KeyCode.N).write("Ask first.").push(KeyCode.SHORTCUT, KeyCode.S);
        awaitStatus("Saved");
        assertThat(ProjectFolder.open(folder.resolve("p"))
                        .project()
                        .workflows()
                        .get("w")
                        .notes())
                .containsValue("Ask first.");
    }

    @Test
    void switchesHighlightHideAndOutline() {
        clickOn(centreOf(A)).push(KeyCode.J).push(KeyCode.F).push(KeyCode.O);
        assertThat(canvas().highlights().focus()).contains(Set.of(A, B));
        assertThat(canvas().highlights().hidesFailureLinks()).isTrue();
        assertThat(lookup("#outline .list-cell").<Node>queryAll())
                .extracting(Node::getAccessibleText)
                .anyMatch(text -> text != null && text.matches("b, No-op.*; after a"));
        push(KeyCode.DOWN);
        assertThat(selected()).containsExactly(C);
    }

    @Test
    void pictureIsSaved() throws Exception {
        willPick(folder.resolve("w.svg"));
        clickOn("#picture");
        awaitStatus("Saved a picture");
        assertThat(folder.resolve("w.svg")).content().contains(">Command<");
    }

    @Test
    void minimapPans() {
        clickOn(onCanvas(40, 40))
                .push(KeyCode.ADD)
                .push(KeyCode.ADD)
                .push(KeyCode.ADD)
                .push(KeyCode.ADD);
        Viewport before = canvas().viewport().get();
        clickOn(onCanvas(canvas().getWidth() - 25, canvas().getHeight() - 25));
        assertThat(canvas().viewport().get().left()).isGreaterThan(before.left());
    }

    /** No robot can drag from the desktop, and pasting files takes the same way. */
    @Test
    void scriptFromTheDesktopBecomesItsJob() throws Exception {
        Designs.write(folder, "daily sums.hql", "select 1;");
        interact(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.FILES,
                        List.of(folder.resolve("daily sums.hql").toFile()))));
        clickOn(onCanvas(40, 40)).push(KeyCode.SHORTCUT, KeyCode.V);
        await("it is added", () -> workspace().project().files().containsKey("scripts/daily sums.hql"));
        assertThat(workflow().steps().get("daily-sums").action())
                .isEqualTo(Job.ofType("hive").withField("script", new FieldValue.Text("scripts/daily sums.hql")));
    }
}
