package org.gridloom.app.window;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.window.files.FileActions;
import org.gridloom.app.window.shared.Controls;

/** What the window shows before a project is open. */
final class StartPage {
    private final VBox page = new VBox();

    StartPage(FileActions files) {
        Label title = new Label("Gridloom");
        title.getStyleClass().add(Styles.TITLE_1);
        VBox column = new VBox(
                12,
                title,
                Controls.muted("Draw a Hadoop workflow once, and ship it to any grid."),
                new HBox(
                        8,
                        Controls.button("New project", "file-plus", files::createNew),
                        Controls.button("Open\u2026", "folder", files::chooseAndOpen),
                        Controls.button("Import\u2026", "download", files::askToImport)),
                Controls.heading("Samples"));
        for (Path sample : Installation.samples()) {
            Button open = Controls.button(sample.getFileName().toString(), "layers", () -> files.open(sample));
            open.getStyleClass().add("sample");
            open.setMaxWidth(Double.MAX_VALUE);
            column.getChildren().add(open);
        }
        column.setMaxWidth(Region.USE_PREF_SIZE);
        page.getChildren().add(column);
        page.getStyleClass().add("start-page");
    }

    Node node() {
        return page;
    }
}
