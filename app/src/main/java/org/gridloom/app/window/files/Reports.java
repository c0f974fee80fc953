package org.gridloom.app.window.files;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.problems.BottomPanels;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.ProblemCell;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;

/** Shows reports. A click on a line shows its element, and moves the report below the canvas, out of the way. */
public final class Reports {
    private static final String TAB = "Report";

    private final Dialogs dialogs;
    private final BottomPanels panels;
    private final Consumer<Address> reveal;

    public Reports(Workspace workspace, Dialogs dialogs, BottomPanels panels, Consumer<Address> reveal) {
        this.dialogs = dialogs;
        this.panels = panels;
        this.reveal = reveal;
        workspace.onOpened(() -> panels.close(TAB));
    }

    void show(Report report) {
        VBox content = new VBox(10);
        report.summary().forEach(line -> {
            Label label = Controls.wrapped(line);
            label.setPrefWidth(report.problems().isEmpty() ? 520 : 760);
            content.getChildren().add(label);
        });
        content.getChildren().add(header(report));
        Runnable close = dialogs.open(report.title(), content, new Dialogs.Answer("Close", () -> {}));
        if (!report.problems().isEmpty()) {
            ListView<Problem> list = list(report, problem -> {
                close.run();
                dock(report, problem);
            });
            list.setPrefHeight(Math.min(340, 20 + 56 * report.problems().size()));
            list.setStyle("-fx-border-width: 1");
            content.getChildren().addAll(list, Controls.hint("Click a line to see its element."));
        }
    }

    private void dock(Report report, Problem chosen) {
        ListView<Problem> list = list(report, problem -> reveal.accept(problem.address()));
        list.getSelectionModel().select(chosen);
        list.scrollTo(chosen);
        HBox header = header(report);
        header.setPadding(new Insets(4, 10, 4, 10));
        panels.replace(TAB, new VBox(header, Controls.growing(list)), () -> {});
        reveal.accept(chosen.address());
    }

    private static HBox header(Report report) {
        Label counts = Controls.heading(report.counts());
        counts.setId("report-counts");
        Button copy = Controls.smallButton("Copy", "copy", () -> Controls.copy(report.text()));
        copy.addEventHandler(ActionEvent.ACTION, event -> copy.setText("Copied"));
        return Controls.row(counts, Controls.spacer(), copy);
    }

    private static ListView<Problem> list(Report report, Consumer<Problem> onChosen) {
        ListView<Problem> list = new ListView<>(FXCollections.observableArrayList(report.problems()));
        list.setId("report");
        list.getStyleClass().addAll("plain", "wrapping");
        list.setCellFactory(view -> {
            ProblemCell cell = new ProblemCell();
            cell.setOnMouseClicked(click -> Optional.ofNullable(cell.getItem()).ifPresent(onChosen));
            return cell;
        });
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER && !list.getSelectionModel().isEmpty()) {
                key.consume();
                onChosen.accept(list.getSelectionModel().getSelectedItem());
            }
        });
        return list;
    }
}
