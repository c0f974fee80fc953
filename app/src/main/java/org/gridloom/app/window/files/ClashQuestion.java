package org.gridloom.app.window.files;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.model.design.Words;

/** Asks what to do where unsaved changes and the disk disagree. */
record ClashQuestion(List<String> clashes, Runnable keepMine, Runnable takeTheirs, Runnable saveCopy) {
    private static final int MOST_NAMED = 8;

    /** It may appear in the middle of typing, so the answer that a stray key gives decides nothing. */
    void ask(Dialogs dialogs, Runnable later) {
        Label named = Controls.wrapped(Words.some(clashes, MOST_NAMED));
        named.setId("clashes");
        named.getStyleClass().add("heading");
        VBox content =
                new VBox(10, Controls.wrapped("These were changed both in your unsaved work and on disk:"), named);
        Runnable close =
                dialogs.open("Your changes clash with the disk", content, new Dialogs.Answer("Decide later", later));
        content.getChildren()
                .addAll(
                        choice("Keep mine", "Merges the rest. Saving then replaces theirs.", close, keepMine),
                        choice("Take theirs", "Merges the rest. Undo brings yours back.", close, takeTheirs),
                        choice("Save a copy\u2026", "Your version goes on as a project of its own.", close, saveCopy));
    }

    private static Node choice(String label, String effect, Runnable close, Runnable action) {
        Button button = new Button(label);
        button.setPrefWidth(130);
        button.setOnAction(event -> {
            close.run();
            action.run();
        });
        HBox row = Controls.row(button, Controls.muted(effect));
        row.setStyle("-fx-spacing: 12");
        return row;
    }
}
