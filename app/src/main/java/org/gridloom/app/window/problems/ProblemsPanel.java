package org.gridloom.app.window.problems;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.geometry.Insets;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.FixButtons;
import org.gridloom.app.window.shared.ProblemCell;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;

/** The live list of problems. A click on one shows its element. */
public final class ProblemsPanel {
    private final Tab tab = new Tab("Problems");

    public ProblemsPanel(Workspace workspace, LiveCheck check, Consumer<Address> reveal) {
        ListView<Problem> list = new ListView<>();
        list.setId("problems");
        list.getStyleClass().addAll("plain", "wrapping");
        list.setCellFactory(view -> new ProblemCell());
        FlowPane fixes = new FlowPane(4, 4);
        fixes.setPrefWrapLength(170);
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(problem ->
                        fixes.getChildren().setAll(problem == null ? List.of() : FixButtons.of(problem, workspace)));
        list.setPlaceholder(Controls.muted("No problems on this grid."));
        Runnable showChosen = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(Problem::address)
                .ifPresent(reveal);
        list.setOnMouseClicked(click -> showChosen.run());
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                showChosen.run();
            }
        });
        workspace.problems().subscribe(problems -> {
            update(list.getItems(), problems);
            long count = problems.stream()
                    .filter(problem -> problem.severity() != Problem.Severity.NOTE)
                    .count();
            tab.setText(count == 0 ? "Problems" : "Problems (" + count + ")");
        });
        ComboBox<Optional<ExportFormat>> target = Controls.choices(
                Stream.concat(
                                Stream.of(Optional.<ExportFormat>empty()),
                                Stream.of(ExportFormat.values()).map(Optional::of))
                        .toList(),
                format -> format.map(ExportFormat::label).orElse("Any target"));
        target.setAccessibleText("Target to check for");
        target.valueProperty().bindBidirectional(check.target());
        VBox side = new VBox(4, Controls.hint("Check for"), target, fixes);
        side.setPadding(new Insets(6, 8, 6, 8));
        side.setMinWidth(Region.USE_PREF_SIZE);
        tab.setContent(new HBox(Controls.growing(list), side));
    }

    /** Replaces only the stretch that differs, so that the list keeps its place and need not measure its rows again. */
    private static void update(ObservableList<Problem> shown, List<Problem> found) {
        int common = Math.min(shown.size(), found.size());
        int start = 0;
        while (start < common && shown.get(start).equals(found.get(start))) {
            start++;
        }
        int tail = 0;
        while (start + tail < common && shown.get(shown.size() - 1 - tail).equals(found.get(found.size() - 1 - tail))) {
            tail++;
        }
        shown.remove(start, shown.size() - tail);
        shown.addAll(start, found.subList(start, found.size() - tail));
    }

    Tab tab() {
        return tab;
    }
}
