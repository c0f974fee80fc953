package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.problem.Address;
import org.gridloom.model.testing.Designs;
import org.gridloom.renderers.paint.Highlights;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTabsTest extends WindowTest {
    @TempDir
    Path folder;

    private void openProject() throws Exception {
        open(
                Designs.write(
                        folder,
                        "gridloom.yaml",
                        "format: 1\ngrids: {dev: {}, prod: {}}\nproperty-sets: {team: {properties: {retries: 1}}}\n",
                        "workflows/w.yaml",
                        "steps: {a: {type: command, property-set: team, with: {commands: 'echo ${run:date}'}}, b: {type: no-op, after: [a]}}"));
    }

    private void awaitMarks(Map<String, Highlights.Mark> marks) throws Exception {
        await(
                "the canvas shows " + marks,
                () -> workspace()
                        .overlay()
                        .get()
                        .equals(marks.entrySet().stream()
                                .collect(Collectors.toMap(
                                        mark -> Address.step("w", mark.getKey()), Map.Entry::getValue))));
    }

    @Test
    void routeFollowsAFailureAndLeavesTheCanvasWithItsTab() throws Exception {
        openProject();
        clickOn("#tab-rehearsal");
        awaitMarks(Map.of("a", Highlights.Mark.SUCCEEDED, "b", Highlights.Mark.SUCCEEDED));
        fill("#rehearsal-date", "2024-02-29");
        clickOn("a: runs");
        await(
                "the command is shown",
                () -> lookup("#rehearsal-text")
                        .queryTextInputControl()
                        .getText()
                        .contains("runs: echo 2024-02-29"));
        clickOn("#rehearsal-fail");
        awaitMarks(Map.of("a", Highlights.Mark.FAILED, "b", Highlights.Mark.KILLED));
        clickOn("#tab-runs");
        awaitMarks(Map.of());
    }

    @Test
    void editOfAPropertySetShowsItsReachAndItsDiff() throws Exception {
        openProject();
        clickOn("#tab-changes");
        interact(() -> {
            workspace().select(Selection.of(Address.of(Address.Kind.PROPERTY_SET, "team")));
            workspace()
                    .apply(Edit.of(
                            "Retry",
                            project -> project.withPropertySets(project.propertySets()
                                    .update(
                                            "team",
                                            set -> set.withProperties(
                                                    set.properties().withPlain(Map.of("retries", "2")))))));
        });
        await(
                "the jobs are counted",
                () -> lookup("#affected-jobs").queryLabeled().getText().equals("Affects 1 job on dev, 1 job on prod"));
        awaitMarks(Map.of("a", Highlights.Mark.CHANGED));
        assertThat(onFx(() -> lookup("#changes-text").queryTextInputControl().getText()))
                .startsWith("`retries` in property set team changed: 1 job on dev");
        interact(() -> workspace().undo());
        awaitMarks(Map.of());
    }
}
