package org.gridloom.app.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Measures the CPU time that each frame takes on the JavaFX thread and the render thread together. */
final class FrameTimer extends AnimationTimer {
    private static final int WARM_UP_FRAMES = 60;
    private static final int FRAMES = 120;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long[] drawing = Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*"))
            .mapToLong(Thread::getId)
            .toArray();
    private final IntConsumer change;
    private final List<Double> millis = new ArrayList<>();
    private final CompletableFuture<List<Double>> sorted = new CompletableFuture<>();
    private long lastNanos;
    private int frame;

    private FrameTimer(IntConsumer change) {
        this.change = change;
    }

    /** Makes the change once a frame, and returns the median and the 95th percentile. */
    static String time(IntConsumer change) {
        FrameTimer timer = new FrameTimer(change);
        Platform.runLater(timer::start);
        List<Double> times = timer.sorted.join();
        return String.format(Locale.ROOT, "%.0f / %.0f", times.get(FRAMES / 2), times.get(FRAMES * 95 / 100));
    }

    @Override
    public void handle(long now) {
        long nanos = LongStream.of(drawing).map(threads::getThreadCpuTime).sum();
        if (frame > WARM_UP_FRAMES) {
            millis.add((nanos - lastNanos) / 1e6);
        }
        lastNanos = nanos;
        change.accept(frame++);
        if (millis.size() == FRAMES) {
            stop();
            sorted.complete(millis.stream().sorted().toList());
        }
    }
}
