package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.stage.WindowEvent;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Step;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.store.Drafts;
import org.gridloom.model.store.StateFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest extends WindowTest {
    private static final String STEPS = "steps: {a: {type: no-op}, b: {type: no-op}}\n";

    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() {
        Designs.write(folder, "gridloom.yaml", "format: 1\nname: shop\n", "workflows/w.yaml", STEPS, "files/a.sh", "a");
    }

    @Test
    void workSurvivesAKillInTheMiddleOfTyping() throws Exception {
        Process typist = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-Dprism.order=sw",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Typist.class.getName(),
                        stateFolder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        int seen;
        try (BufferedReader edits = typist.inputReader()) {
            seen = readUntilWrite(edits, 0);
            // The next write may have begun before that edit was made; the one after the next has not.
            readUntilWrite(edits, newestWrite() + 2);
            assertThat(new Drafts(new StateFolder(stateFolder)).abandoned()).isEmpty();
            assertThat(typist.destroyForcibly().waitFor())
                    .as("ended by SIGKILL")
                    .isEqualTo(128 + 9);
        } finally {
            typist.destroyForcibly();
        }

        restart();
        clickOnceThere(".draft");
        awaitStatus("Recovered");
        ByName<Step> steps = project().workflows().get("random").steps();
        String note = steps.get("s5000").note();
        assertThat(steps.size()).isEqualTo(Typist.JOBS);
        assertThat(Integer.parseInt(note)).isGreaterThanOrEqualTo(seen);
        assertThat(project().files()).containsEntry("typed.sh", FileContent.of(note));
        assertThat(stage().getTitle()).startsWith("typed*");
    }

    @Test
    void openingOffersTheDraftAndMergesItWithWhatChangedSince() throws Exception {
        leaveADraft();
        Designs.write(folder, "workflows/w.yaml", STEPS.replace("b: {", "b: {note: theirs, "));
        Map<String, String> onDisk = Designs.contents(folder);
        open(folder);
        answer("Recover");
        awaitStatus("Recovered");
        assertThat(notes()).containsExactly("mine", "theirs");
        assertThat(Designs.contents(folder)).isEqualTo(onDisk);
        clickOn("#undo");
        assertThat(notes()).containsExactly("", "theirs");
        clickOn("#redo").clickOn("#save");
        awaitStatus("Saved");
        awaitNoDraft();
    }

    @Test
    void aClashWithTheDiskIsAskedAbout() throws Exception {
        leaveADraft();
        Designs.write(folder, "workflows/w.yaml", STEPS.replace("a: {", "a: {note: theirs, "));
        clickOnceThere(".draft");
        answer("Decide later");
        clickOnceThere(".draft");
        answer("Take theirs");
        assertThat(notes()).containsExactly("theirs", "");
        clickOn("#undo");
        assertThat(notes()).containsExactly("mine", "");
    }

    @Test
    void theDraftOfABrokenProjectComesBackByItself() throws Exception {
        leaveADraft();
        Designs.write(folder, "workflows/w.yaml", "steps: [");
        clickOnceThere(".draft");
        answer("OK");
        assertThat(notes()).containsExactly("mine", "");
        assertThat(project().files()).containsOnlyKeys("a.sh");
        assertThat(onFx(workspace()::folder)).isEmpty();
    }

    @Test
    void aDraftGoesWhenItIsKnowinglyDiscarded() throws Exception {
        leaveADraft();
        clickOnceThere(".discard");
        answer("Discard");
        awaitNoDraft();

        open(folder);
        edit();
        await("there is a draft", () -> newestWrite() >= 0);
        interact(() -> stage().fireEvent(new WindowEvent(stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
        answer("Don't save");
        awaitNoDraft();
    }

    /** A window that goes without asking leaves its draft, as one that is killed does. */
    private void leaveADraft() throws Exception {
        open(folder);
        edit();
        restart();
    }

    private void edit() {
        interact(() -> workspace()
                .apply(Edit.ofWorkflow("Note", "w", workflow -> workflow.updateStep("a", a -> a.withNote("mine")))));
    }

    private List<String> notes() {
        return project().workflows().get("w").steps().stream().map(Step::note).toList();
    }

    private void clickOnceThere(String query) throws Exception {
        await(query + " is shown", () -> lookup(query).tryQuery().isPresent());
        clickOn(query);
    }

    private void awaitNoDraft() throws Exception {
        await("no draft is left", () -> newestWrite() < 0);
    }

    /** Returns the number of the last edit. */
    private int readUntilWrite(BufferedReader edits, long write) throws IOException {
        int edit;
        do {
            edit = Integer.parseInt(edits.readLine());
            assertThat(edit).as("edits without a draft being written").isLessThan(1_000_000);
        } while (edits.ready() || newestWrite() < write);
        return edit;
    }

    /** Writes are numbered from 0; without any, -1. */
    private long newestWrite() {
        return Stream.ofNullable(stateFolder.resolve("drafts").toFile().listFiles())
                .flatMap(Stream::of)
                .flatMap(draft -> Stream.ofNullable(draft.list()).flatMap(Stream::of))
                .filter(name -> name.endsWith(".zip"))
                .mapToLong(name -> Long.parseLong(name.replace(".zip", "")))
                .max()
                .orElse(-1);
    }
}
