package org.gridloom.app.window.inspector;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.FixButtons;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;

/** Shows an element's problems, each beside its field if the form has that, and else at the form's end. */
final class FormProblems {
    private static final int MOST_AT_END = 8;

    private final Workspace workspace;
    private final Form form;
    private final Address element;
    private final VBox atEnd = new VBox(6);
    private final List<Node> lines = new ArrayList<>();
    private List<Problem> all = List.of();
    private List<Problem> shown = List.of();

    FormProblems(Workspace workspace, Form form, Address element) {
        this.workspace = workspace;
        this.form = form;
        this.element = element;
    }

    void install() {
        // Not at the top, where the fields would jump while a problem comes and goes.
        form.addAtEnd(atEnd);
        form.onRefresh(project -> refresh());
    }

    private void refresh() {
        if (workspace.problems().get().equals(all)) {
            return;
        }
        all = workspace.problems().get();
        List<Problem> problems = all.stream()
                .filter(problem -> problem.address().at().equals(element))
                .toList();
        if (!problems.equals(shown)) {
            shown = problems;
            lines.forEach(line -> ((Pane) line.getParent()).getChildren().remove(line));
            lines.clear();
            for (Problem problem : problems) {
                VBox row = form.rowOf(problem.address().field()).orElse(atEnd);
                if (!row.equals(atEnd) || atEnd.getChildren().size() < MOST_AT_END) {
                    lines.add(line(problem));
                    row.getChildren()
                            .add(row.equals(atEnd) ? row.getChildren().size() : 2, lines.get(lines.size() - 1));
                    if (problem.isError()) {
                        Folding.unfold(row);
                    }
                }
            }
        }
    }

    private Node line(Problem problem) {
        Label text = Controls.hint(StringUtils.capitalize(problem.text()));
        text.setGraphic(Controls.severityIcon(problem.severity()));
        text.getStyleClass().addAll("problem", Words.of(problem.severity()));
        return new VBox(
                3, text, new FlowPane(4, 4, FixButtons.of(problem, workspace).toArray(Node[]::new)));
    }
}
