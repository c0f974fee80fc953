package org.gridloom.app.window.rehearsal;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Workspace;

/** Keeps a tab's result up to date while the tab is shown, and takes its marks off the canvas once it is left. */
final class LiveTab<T> {
    private static final long PAUSE_MILLIS = 150;

    private final Workspace workspace;
    private final ScheduledExecutorService worker;
    private final Supplier<Supplier<T>> work;
    private final Consumer<T> show;
    private final Consumer<String> showFailure;
    private Future<?> pending = CompletableFuture.completedFuture(null);
    private long revision;
    private boolean isShown;

    /** The work is gathered on the JavaFX thread, and done on another. */
    LiveTab(
            Workspace workspace,
            String name,
            Supplier<Supplier<T>> work,
            Consumer<T> show,
            Consumer<String> showFailure) {
        this.workspace = workspace;
        this.worker = Background.newWorker(name);
        this.work = work;
        this.show = show;
        this.showFailure = showFailure;
        workspace.onChange(this::refresh);
    }

    void setShown(boolean shown) {
        isShown = shown;
        workspace.overlay().set(Map.of());
        refresh();
    }

    void refresh() {
        long mine = ++revision;
        pending.cancel(false);
        if (isShown) {
            Supplier<T> gathered = work.get();
            pending = worker.schedule(
                    () -> {
                        Runnable outcome = outcome(gathered);
                        Platform.runLater(() -> {
                            if (mine == revision) {
                                outcome.run();
                            }
                        });
                    },
                    PAUSE_MILLIS,
                    TimeUnit.MILLISECONDS);
        }
    }

    private Runnable outcome(Supplier<T> gathered) {
        try {
            T result = gathered.get();
            return () -> show.accept(result);
        } catch (RuntimeException failure) {
            String message = Background.explain(failure);
            return () -> {
                workspace.overlay().set(Map.of());
                showFailure.accept(message);
            };
        }
    }
}
