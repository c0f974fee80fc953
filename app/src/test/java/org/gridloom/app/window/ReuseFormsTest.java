package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReuseFormsTest extends WindowTest {
    @TempDir
    Path folder;

    private String problems() {
        return lookup("#problems").queryListView().getItems().toString();
    }

    private void add(String kind, String name) throws Exception {
        clickOn("#add-element");
        pick(kind);
        write(name);
        answer("OK");
        await(
                name + " is shown",
                () -> lookup("#field-name").queryTextInputControl().getText().equals(name));
    }

    @Test
    void declaredJobTypeGetsAPaletteEntryAFormAndChecks() throws Exception {
        clickOn("#new");
        add("Job type", "mail");
        clickOn("#field-new-field").write("recipient").push(KeyCode.ENTER);
        clickOn("Required");

        clickOn("#palette-search").write("mail").push(KeyCode.ENTER);
        await("the empty field is listed", () -> problems().contains("required field 'recipient'"));
        fill("#field-recipient", "ops");

        await("no problem is left", () -> problems().equals("[]"));
        assertThat(Designs.job(Designs.resolve(project(), ""), "main", "mail").properties())
                .containsOnly(entry("recipient", "ops"));
    }

    @Test
    void copyOverridesAStepOfItsOriginal() throws Exception {
        open(Designs.write(
                folder,
                "gridloom.yaml",
                "format: 1\n",
                "workflows/w.yaml",
                "steps: {a: {type: command, with: {commands: old}}}"));
        add("Copy", "twin");
        fill("#field-copy-of", "w");
        clickOn("Overrides").clickOn("#field-override-a-step").push(KeyCode.UP).push(KeyCode.ENTER);
        fill("#field-commands", "new");

        ResolvedProject design = Designs.resolve(project(), "");
        assertThat(Designs.job(design, "twin", "a").properties()).containsEntry("command", "new");
        assertThat(Designs.job(design, "w", "a").properties()).containsEntry("command", "old");
    }

    @Test
    void scriptRunsOnlyOnceItIsTrusted() throws Exception {
        Path script = Designs.write(
                        folder,
                        "in/flows.gradle",
                        "new File('ran').text = ''\nhadoop { workflow('w') { commandJob('a') { uses 'true' }; targets 'a' } }")
                .resolve("in/flows.gradle");
        willPick(script);
        clickOn("#import");
        answer("From a file\u2026");
        await("it asks", () -> lookup("Trust and import").tryQuery().isPresent());
        assertThat(folder.resolve("in/ran")).doesNotExist();

        willPick(folder.resolve("out"));
        answer("Trust and import");

        awaitStatus("Imported");
        assertThat(folder.resolve("in/ran")).exists();
        assertThat(project().workflows().names()).containsExactly("w");
    }
}
