package org.gridloom.app.window;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.files.Warnings;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.problem.Problem;

/** One line at the bottom: what just happened, or what is being done. Warnings stand above it while they hold. */
final class StatusBar {
    private final VBox lines = new VBox();

    StatusBar(Workspace workspace, Background background, Warnings warnings) {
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
        HBox bar = new HBox(message, Controls.spacer(), busy);
        bar.getStyleClass().addAll("row", "status-bar");
        VBox strips = new VBox();
        warnings.subscribe(all ->
                strips.getChildren().setAll(all.stream().map(StatusBar::strip).toList()));
        lines.getChildren().addAll(strips, bar);
    }

    Node node() {
        return lines;
    }

    private static Node strip(Warnings.Warning warning) {
        Label text = new Label(warning.text(), Controls.severityIcon(Problem.Severity.WARNING));
        text.setId("warning");
        text.setWrapText(true);
        HBox strip = Controls.row(text, Controls.spacer());
        strip.getStyleClass().add("warning-strip");
        warning.remedy()
                .ifPresent(remedy ->
                        strip.getChildren().add(Controls.smallButton(remedy.label(), "tool", remedy.action())));
        return strip;
    }
}
