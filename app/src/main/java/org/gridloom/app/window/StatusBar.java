package org.gridloom.app.window;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;

/** One line at the bottom: what just happened, or what is being done. */
final class StatusBar {
    private final HBox bar;

    StatusBar(Workspace workspace, Background background) {
        Label message = new Label();
        message.setId("status");
        message.textProperty()
                .bind(Bindings.when(background.doing().isEmpty())
                        .then(workspace.notice())
                        .otherwise(background.doing()));
        ProgressBar busy = new ProgressBar();
        busy.getStyleClass().add(Styles.SMALL);
        // An indeterminate bar animates even while it is hidden.
        background.doing().subscribe(doing -> {
            busy.setVisible(!doing.isEmpty());
            busy.setProgress(doing.isEmpty() ? 0 : ProgressBar.INDETERMINATE_PROGRESS);
        });
        bar = new HBox(message, Controls.spacer(), busy);
        bar.getStyleClass().addAll("row", "status-bar");
    }

    Node node() {
        return bar;
    }
}
