package org.gridloom.app.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Measures the CPU time that each frame takes on the JavaFX thread and the render thread together. */
final class FrameTimer extends AnimationTimer {
    private static final int WARM_UP_FRAMES = 60;
    private static final int FRAMES = 120;

    private final CpuClock drawing = CpuClock.ofDrawing();
    private final IntConsumer change;
    private final List<Double> millis = new ArrayList<>();
    private final CompletableFuture<String> summary = new CompletableFuture<>();
    private double last;
    private int frame;

    private FrameTimer(IntConsumer change) {
        this.change = change;
    }

    /** Makes the change once a frame, and returns the median and the 95th percentile. */
    static String time(IntConsumer change) {
        FrameTimer timer = new FrameTimer(change);
        Platform.runLater(timer::start);
        return timer.summary.join();
    }

    @Override
    public void handle(long now) {
        double used = drawing.millis();
        if (frame > WARM_UP_FRAMES) {
            millis.add(used - last);
        }
        last = used;
        change.accept(frame++);
        if (millis.size() == FRAMES) {
            stop();
            summary.complete(CpuClock.summary(millis));
        }
    }
}
