package org.gridloom.app.window.shared;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Does work shortly after it was last asked for, on a thread of its own, and drops a result that a later request overtook. */
public final class LatestWork {
    private static final long PAUSE_MILLIS = 150;

    private final ScheduledExecutorService worker;
    private Future<?> pending = CompletableFuture.completedFuture(null);
    private long revision;

    public LatestWork(String name) {
        worker = Background.newWorker(name);
    }

    public <T> void run(Supplier<T> work, Consumer<T> then, Consumer<String> onFailure) {
        long mine = ++revision;
        pending.cancel(false);
        pending = worker.schedule(
                () -> {
                    try {
                        T result = work.get();
                        deliver(mine, () -> then.accept(result));
                    } catch (RuntimeException failure) {
                        deliver(mine, () -> onFailure.accept(Background.explain(failure)));
                    }
                },
                PAUSE_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private void deliver(long mine, Runnable outcome) {
        Platform.runLater(() -> {
            if (mine == revision) {
                outcome.run();
            }
        });
    }
}
