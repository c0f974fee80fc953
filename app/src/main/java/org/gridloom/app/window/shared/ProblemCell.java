package org.gridloom.app.window.shared;

import javafx.scene.control.ListCell;
import org.gridloom.model.problem.Problem;

/** A problem in a list. */
public final class ProblemCell extends ListCell<Problem> {
    public ProblemCell() {
        // Makes the text wrap to the list's width.
        setPrefWidth(0);
        setWrapText(true);
    }

    @Override
    protected void updateItem(Problem problem, boolean empty) {
        super.updateItem(problem, empty);
        setText(empty ? null : problem.address().describe() + ": " + problem.text());
        setGraphic(empty ? null : Controls.severityIcon(problem.severity()));
    }
}
