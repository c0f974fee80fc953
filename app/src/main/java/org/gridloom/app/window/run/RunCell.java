package org.gridloom.app.window.run;

import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.RunTexts;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.model.design.Words;

/** A run, a schedule or a bundle in a list. */
final class RunCell extends ListCell<RunSummary> {
    RunCell() {
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(RunSummary run, boolean empty) {
        super.updateItem(run, empty);
        setAccessibleText(empty ? "" : RunTexts.line(run));
        setGraphic(
                empty
                        ? null
                        : Controls.row(
                                RunIcons.of(run.state()),
                                new VBox(
                                        new Label(RunTexts.title(run)),
                                        Controls.muted(Words.of(run.state())
                                                + (RunTexts.when(run).isEmpty()
                                                        ? ""
                                                        : " \u00b7 " + RunTexts.when(run))))));
    }
}
