package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import org.fxmisc.richtext.CodeArea;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideChangesTest extends WindowTest {
    @TempDir
    Path folder;

    @BeforeEach
    void openProject() throws Exception {
        Designs.write(folder, "gridloom.yaml", "format: 1\nname: shop\n", "files/a.pig", "old");
        theyWrite("", "");
        open(folder);
    }

    @Test
    void reloadKeepsSelectionAndTabsAndUpdatesAnOpenScript() throws Exception {
        clickOn(centreOf(NodeId.step("a"))).clickOn("Edit");
        await("the script is shown", () -> script().equals("old"));
        Selection selected = onFx(() -> workspace().selection().get());
        theyWrite("", "theirs");
        Designs.write(folder, "files/a.pig", "new");
        await("both are reloaded", () -> script().equals("new") && notes().contains("theirs"));
        assertThat(onFx(() -> workspace().selection().get())).isEqualTo(selected);
        assertThat(onFx(workspace()::isDirty)).isFalse();

        Designs.write(folder, "files/a.pig", "<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> main\n");
        await("the markers are named", () -> warning().startsWith("files/a.pig:1: git left conflict markers"));
        fill("#script", "x");
        await("the warning has gone", () -> warning().isEmpty());
    }

    @Test
    void savingMergesWhatDoesNotClash() throws Exception {
        iWrite("mine");
        interact(() -> {
            theyWrite("", "theirs");
            lookup("#save").queryButton().fire();
        });
        awaitStatus("Saved");
        assertThat(notesIn(folder)).containsExactly("mine", "theirs");
    }

    @Test
    void aClashIsAskedAboutAndBlocksSavingUntilItIsDecided() throws Exception {
        iWrite("mine");
        theyWrite("theirs", "also");
        answer("Decide later");
        assertThat(onFx(this::warning)).contains("step w/a");
        clickOn("#save");
        assertThat(notesIn(folder)).containsExactly("theirs", "also");
        answer("Keep mine");
        awaitStatus("Saved");
        assertThat(notesIn(folder)).containsExactly("mine", "also");
        assertThat(onFx(this::warning)).isEmpty();
    }

    @Test
    void takingTheirScriptCanBeUndone() throws Exception {
        interact(() -> workspace().apply(ElementEdits.putFile("a.pig", FileContent.of("mine"))));
        Designs.write(folder, "files/a.pig", "theirs");
        answer("Take theirs");
        assertThat(project().files()).containsEntry("a.pig", FileContent.of("theirs"));
        clickOn("#undo");
        assertThat(project().files()).containsEntry("a.pig", FileContent.of("mine"));
    }

    @Test
    void savingACopyKeepsBoth(@TempDir Path copy) throws Exception {
        iWrite("mine");
        willPick(copy);
        theyWrite("theirs", "");
        answer("Save a copy\u2026");
        awaitStatus("Saved");
        assertThat(notesIn(copy)).containsExactly("mine", "");
        assertThat(notesIn(folder)).containsExactly("theirs", "");
        await("the warning has gone", () -> warning().isEmpty());
    }

    @Test
    void aBrokenFileIsNamedAndLosesNothing() throws Exception {
        iWrite("mine");
        Designs.write(folder, "workflows/w.yaml", "steps: {a: {ty");
        await("the file is named", () -> warning().contains("workflows/w.yaml:1"));
        clickOn("#save");
        answer("Cancel");
        assertThat(Designs.contents(folder)).containsEntry("workflows/w.yaml", "steps: {a: {ty");
        theyWrite("", "theirs");
        awaitStatus("Merged");
        assertThat(onFx(this::notes)).containsExactly("mine", "theirs");
        assertThat(onFx(this::warning)).isEmpty();
    }

    private void theyWrite(String noteOfA, String noteOfB) {
        Designs.write(
                folder,
                "workflows/w.yaml",
                "steps: {a: {type: pig, with: {script: a.pig}, note: '%s'}, b: {type: no-op, note: '%s'}}"
                        .formatted(noteOfA, noteOfB));
    }

    private void iWrite(String noteOfA) {
        interact(() -> workspace()
                .apply(Edit.ofWorkflow("Note", "w", workflow -> workflow.updateStep("a", a -> a.withNote(noteOfA)))));
    }

    private String script() {
        return lookup("#script .code-area")
                .<CodeArea>tryQuery()
                .map(CodeArea::getText)
                .orElse("");
    }

    private String warning() {
        return lookup("#warning").<Label>tryQuery().map(Label::getText).orElse("");
    }

    private List<String> notes() {
        return notesOf(workspace().project());
    }

    private static List<String> notesIn(Path project) {
        return notesOf(ProjectFolder.open(project).project());
    }

    private static List<String> notesOf(Project project) {
        return project.workflows().get("w").steps().stream().map(Step::note).toList();
    }
}
