package org.gridloom.app.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import org.gridloom.app.window.problems.LiveCheck;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.edit.Edit;

/** Measures the CPU time from an edit to the frame that shows it, and to the frame that shows its problems. */
final class EditTimer {
    private static final int WARM_UP_EDITS = 9;
    private static final int EDITS = 21;
    /** By the start of the third frame after a change, the first has been rendered. */
    private static final int FRAMES_TO_SHOW = 3;

    private final Workspace workspace;
    private final CpuClock drawing = CpuClock.ofDrawing();
    private final CpuClock checking = new CpuClock("check");

    EditTimer(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the two summaries. The second includes the pause before a check, and leaves out edits that bring no check. */
    List<String> time(IntFunction<Edit> edits) {
        List<Double> shown = new ArrayList<>();
        List<Double> checked = new ArrayList<>();
        for (int count = 0; count < WARM_UP_EDITS + EDITS; count++) {
            Edit edit = edits.apply(count);
            CompletableFuture<Boolean> found = new CompletableFuture<>();
            InvalidationListener listener = problems -> found.complete(true);
            double drawingBefore = drawing.millis();
            double checkingBefore = checking.millis();
            CanvasBenchmark.onFxThread(() -> {
                workspace.problems().addListener(listener);
                return workspace.apply(edit);
            });
            awaitFrames();
            double untilShown = drawing.millis() - drawingBefore;
            boolean wasChecked =
                    found.completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
            awaitFrames();
            Platform.runLater(() -> workspace.problems().removeListener(listener));
            if (count >= WARM_UP_EDITS) {
                shown.add(untilShown);
            }
            if (count >= WARM_UP_EDITS && wasChecked) {
                checked.add(
                        LiveCheck.PAUSE_MILLIS + checking.millis() - checkingBefore + drawing.millis() - drawingBefore);
            }
        }
        return List.of(CpuClock.summary(shown), CpuClock.summary(checked));
    }

    private static void awaitFrames() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == FRAMES_TO_SHOW) {
                    stop();
                    done.complete(true);
                }
            }
        }.start());
        done.join();
    }
}
