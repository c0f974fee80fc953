package org.gridloom.app.window.run;

import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.SparkLaunch;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.spark.SparkRun;

/** A job on Spark as it goes: its state and its log. Making one starts the job. */
final class LaunchView {
    private static final int MOST_CHARACTERS = 200_000;

    private final SparkLaunch launch;
    private final Label headline = new Label();
    private final TextArea log = new TextArea();
    private final Button stop = Controls.smallButton("Stop", "square", this::stop);
    private final StringBuilder unshown = new StringBuilder();
    private final GridWork.Handle running;

    LaunchView(GridWork work, SparkLaunch launch) {

        this.launch = launch;
        Map.of("launch-state", headline, "launch-log", log, "launch-stop", stop)
                .forEach((id, control) -> control.setId(id));
        log.setEditable(false);
        log.getStyleClass().add("code");
        running = work.start(
                show -> {
                    try {
                        launch.run(
                                (doing, fraction) -> show.accept(() -> headline.setText(doing + "\u2026")),
                                state -> show.accept(() -> enter(state)),
                                line -> hear(line, show));
                    } catch (InterruptedException stopped) {
                        show.accept(() -> enter(SparkRun.State.STOPPED));
                    }
                },
                message -> {
                    enter(SparkRun.State.FAILED);
                    log.appendText(message);
                });
    }

    Node node() {
        VBox node = new VBox(4, Controls.row(headline, Controls.spacer(), stop), Controls.growing(log));
        node.setPadding(new Insets(4, 6, 4, 6));
        return node;
    }

    void stop() {
        running.interrupt();
    }

    private void enter(SparkRun.State state) {
        headline.setText(launch.title() + ": " + state);
        headline.setGraphic(RunIcons.of(
                switch (state) {
                    case STARTING, SUBMITTED -> RunState.WAITING;
                    case RUNNING -> RunState.RUNNING;
                    case SUCCEEDED -> RunState.SUCCEEDED;
                    case FAILED -> RunState.FAILED;
                    case STOPPED -> RunState.KILLED;
                }));
        Controls.show(stop, !state.isOver());
    }

    /** Lines that come faster than they can be shown are shown together. */
    private synchronized void hear(String line, Consumer<Runnable> show) {
        if (unshown.isEmpty()) {
            show.accept(() -> {
                log.appendText(take());
                log.deleteText(0, Math.max(0, log.getLength() - MOST_CHARACTERS));
                log.end();
            });
        }
        unshown.append(line).append('\n').delete(0, Math.max(0, unshown.length() - MOST_CHARACTERS));
    }

    private synchronized String take() {
        String lines = unshown.toString();
        unshown.setLength(0);
        return lines;
    }
}
