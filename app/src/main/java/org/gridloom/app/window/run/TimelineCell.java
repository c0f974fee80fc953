package org.gridloom.app.window.run;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.gridloom.app.operations.RunTexts;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.model.design.Words;

/** A step of a run, with a bar for when it ran. */
final class TimelineCell extends ListCell<StepRun> {
    private static final double BAR_WIDTH = 60;

    TimelineCell() {
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(StepRun step, boolean empty) {
        super.updateItem(step, empty);
        setAccessibleText(empty ? "" : step.step().step() + " " + Words.of(step.state()));
        setGraphic(empty ? null : row(step));
    }

    private Node row(StepRun step) {
        Instant now = Instant.now();
        List<StepRun> all = getListView().getItems();
        Instant first = all.stream()
                .flatMap(other -> other.start().stream())
                .min(Comparator.naturalOrder())
                .orElse(now);
        double span = Math.max(
                1,
                Duration.between(
                                first,
                                all.stream()
                                        .map(other -> other.end().orElse(now))
                                        .max(Comparator.naturalOrder())
                                        .orElse(now))
                        .toMillis());
        ToDoubleFunction<Instant> x = time -> Duration.between(first, time).toMillis() / span * (BAR_WIDTH - 3);
        Region bar = new Region();
        bar.getStyleClass().addAll("time-bar", RunIcons.style(step.state()));
        bar.setManaged(false);
        bar.resizeRelocate(
                x.applyAsDouble(step.start().orElse(first)),
                5,
                3
                        + x.applyAsDouble(step.end().orElse(now))
                        - x.applyAsDouble(step.start().orElse(first)),
                8);
        Pane track = new Pane(bar);
        track.setMinWidth(BAR_WIDTH);
        Label duration = Controls.muted(RunTexts.duration(step.start(), step.end()));
        duration.setMinWidth(48);
        duration.setAlignment(Pos.CENTER_RIGHT);
        HBox row = Controls.row(
                RunIcons.of(step.state()), new Label(step.step().step()), Controls.spacer(), track, duration);
        row.setPadding(new Insets(0, 0, 0, 14.0 * step.depth()));
        return row;
    }
}
