package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.Clipboard;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartingTest extends WindowTest {
    @TempDir
    Path folder;

    private Path shop() {
        return Designs.write(
                folder.resolve("shop"),
                "gridloom.yaml",
                "format: 1\ngrids: {dev: , prod: }\n",
                "workflows/w.yaml",
                "steps: {a: {type: no-op}}");
    }

    @Test
    void theNextStartIsAsTheLastWasLeft() throws Exception {
        open(shop());
        clickOn("#definitions").clickOn("#theme");
        interact(() -> workspace().chooseGrid("prod"));
        restart();
        assertThat(onFx(() -> workspace().dark().get())).isTrue();
        await("it is listed", () -> lookup(".recent").tryQuery().isPresent());
        clickOn(".recent");
        await("the grid is chosen", () -> workspace().grid().get().equals("prod"));
        TabPane tabs = lookup(".tab-pane")
                .<TabPane>match(pane -> pane.lookup("#canvas") != null)
                .query();
        assertThat(tabs.getTabs()).extracting(Tab::getText).containsExactly("w", "Definitions");
        assertThat(tabs.getSelectionModel().getSelectedIndex()).isEqualTo(1);
    }

    @Test
    void aMissingProjectCanBeRemovedFromTheList() throws Exception {
        open(shop());
        clickOn("#definitions");
        Files.move(folder.resolve("shop"), folder.resolve("moved"));
        restart();
        await("it is marked", () -> lookup("shop (missing)").tryQuery().isPresent());
        clickOn(".forget");
        await("it has gone", () -> lookup(".recent").tryQuery().isEmpty());
    }

    @Test
    void anImportsReportCanBeCopiedAndLeadsToItsElements() throws Exception {
        willPick(Designs.write(
                folder.resolve("jobs"), "first.job", "type=pig", "last.job", "type=noop\ndependencies=first"));
        willPick(folder.resolve("imported"));
        clickOn("#import");
        answer("From a folder\u2026");
        answer("Copy");
        assertThat(onFx(() -> Clipboard.getSystemClipboard().getString()))
                .startsWith("1 workflow, 2 steps")
                .contains("0 errors, 1 warning", "warning: step last/first");
        clickOn(lookup("#report .list-cell")
                .<ListCell<Problem>>match(cell -> cell.getIndex() == 0)
                .<Node>query());
        assertThat(onFx(() -> workspace().selection().get())).isEqualTo(Selection.of(Address.step("last", "first")));
        assertThat(lookup(".dialog").queryAll()).isEmpty();
        assertThat(lookup("#report").queryAll()).hasSize(1);
    }
}
