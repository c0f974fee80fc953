package org.gridloom.app.window.run;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.Submission;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.model.design.Words;

/** Starts a checked submission and shows it as it runs. One run is followed at a time. */
public final class RunPanel {
    private final Workspace workspace;
    private final Background background;
    private final Label headline = new Label("Nothing has been submitted yet.");
    private final ProgressBar progress = new ProgressBar(0);
    private final TextArea log = new TextArea();
    private final Button stop = Controls.button("Stop", "square", this::stop);
    private final VBox panel;
    private Optional<Submission.Run> running = Optional.empty();
    private Optional<Thread> follower = Optional.empty();
    private boolean starting;

    public RunPanel(Workspace workspace, Background background) {
        this.workspace = workspace;
        this.background = background;
        headline.setId("run-state");
        progress.setId("run-progress");
        progress.setPrefWidth(220);
        log.setId("run-log");
        log.setEditable(false);
        log.setWrapText(true);
        log.getStyleClass().add("code");
        stop.getStyleClass().add(Styles.SMALL);
        Stream.of(progress, stop, log).forEach(control -> Controls.show(control, false));
        panel = new VBox(6, Controls.row(headline, Controls.spacer(), progress, stop), Controls.growing(log));
        panel.setPadding(new Insets(8));
        workspace.onOpened(() -> {
            forget();
            headline.setText("Nothing has been submitted yet.");
            Controls.show(log, false);
        });
    }

    public Node node() {
        return panel;
    }

    /** Whether a submit is under way, whose outcome must not be hidden by another. */
    boolean isStarting() {
        return starting;
    }

    void run(Submission submission, String grid, Clusters clusters) {
        forget();
        starting = true;
        log.clear();
        Controls.show(log, true);
        workspace.runStates().set(Map.of());
        Thread thread =
                new Thread(() -> startAndFollow(submission, submission.workflow() + " on " + grid, clusters), "run");
        thread.setDaemon(true);
        follower = Optional.of(thread);
        thread.start();
    }

    private void startAndFollow(Submission submission, String what, Clusters clusters) {
        Thread mine = Thread.currentThread();
        Consumer<Runnable> show =
                update -> Platform.runLater(() -> follower.filter(mine::equals).ifPresent(current -> update.run()));
        try {
            Submission.Run run = submission.start(
                    clusters,
                    (doing, fraction) -> show.accept(() -> {
                        headline.setText(doing + "\u2026");
                        progress.setProgress(fraction);
                        Controls.show(progress, true);
                    }));
            show.accept(() -> started(Optional.of(run)));
            RunStatus last = Submission.follow(run, status -> show.accept(() -> update(what, status)));
            if (last.state() == RunStatus.State.SUCCEEDED) {
                List<Submission.Output> outputs = submission.outputs(run);
                show.accept(() -> outputs.forEach(output -> log.appendText(output.text())));
            }
        } catch (InterruptedException noLongerFollowed) {
            mine.interrupt();
        } catch (RuntimeException failure) {
            show.accept(() -> {
                headline.setText(what + (starting ? " did not start" : " can no longer be followed"));
                started(Optional.empty());
                log.appendText(Background.explain(failure) + "\n");
            });
        }
    }

    private void started(Optional<Submission.Run> run) {
        starting = false;
        running = run;
        Controls.show(progress, false);
        Controls.show(stop, run.isPresent());
    }

    private void update(String what, RunStatus status) {
        headline.setText(what + ": " + status.state() + "  (" + status.id() + ")");
        status.steps().forEach((step, state) -> {
            if (workspace.runStates().get().get(step) != state) {
                log.appendText(step.name() + "/" + step.step() + ": " + Words.of(state) + "\n");
            }
        });
        workspace.runStates().set(status.steps());
        if (status.isOver()) {
            status.failures().forEach((step, reason) -> log.appendText(step.describe() + ": " + reason + "\n"));
            Controls.show(stop, false);
        }
    }

    private void stop() {
        running.ifPresent(run -> background.run(
                "Stopping the run",
                () -> {
                    run.cluster().kill(run.id());
                    return run.id();
                },
                id -> workspace.notice().set("Asked Oozie to stop " + id)));
    }

    /** The run itself goes on; only the watching ends. */
    private void forget() {
        if (!starting) {
            follower.ifPresent(Thread::interrupt);
        }
        follower = Optional.empty();
        started(Optional.empty());
    }
}
