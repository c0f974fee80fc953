package org.gridloom.app.window.shared;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Does work shortly after it was last asked for, on another thread, and drops a result that a later request overtook. */
public final class LatestWork {
    private static final long USUAL_PAUSE_MILLIS = 150;

    private final ScheduledExecutorService worker;
    private Future<?> pending = CompletableFuture.completedFuture(null);
    private long revision;

    /** With a thread of its own. */
    public LatestWork(String name) {
        this(Background.newWorker(name));
    }

    LatestWork(ScheduledExecutorService worker) {
        this.worker = worker;
    }

    /** The outcome is passed on the JavaFX thread. */
    public <T> void run(Supplier<T> work, Consumer<T> then, Consumer<String> onFailure) {
        runAfter(USUAL_PAUSE_MILLIS, work, then, onFailure);
    }

    public <T> void runAfter(long pauseMillis, Supplier<T> work, Consumer<T> then, Consumer<String> onFailure) {
        drop();
        long mine = revision;
        pending = worker.schedule(
                () -> {
                    try {
                        T result = work.get();
                        deliver(mine, () -> then.accept(result));
                    } catch (RuntimeException failure) {
                        deliver(mine, () -> onFailure.accept(Background.explain(failure)));
                    }
                },
                pauseMillis,
                TimeUnit.MILLISECONDS);
    }

    /** Nothing more is heard of the last request. */
    public void drop() {
        revision++;
        pending.cancel(false);
    }

    private void deliver(long mine, Runnable outcome) {
        Platform.runLater(() -> {
            if (mine == revision) {
                outcome.run();
            }
        });
    }
}
