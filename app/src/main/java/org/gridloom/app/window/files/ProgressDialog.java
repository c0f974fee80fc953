package org.gridloom.app.window.files;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.exporters.api.Progress;

/** Shows long work while it goes on, and lets it be cancelled. */
final class ProgressDialog {
    private final Dialogs dialogs;
    private final String title;
    private final Label doing = Controls.wrapped("");
    private final ProgressBar bar = new ProgressBar(0);
    private Runnable close = () -> {};
    private boolean cancelled;

    ProgressDialog(Dialogs dialogs, String title) {
        this.dialogs = dialogs;
        this.title = title;
    }

    /**
     * Cancelling frees the window at once, and interrupts the work: it stops at its next report or write. Work that was
     * past stopping still ends in {@code then}. It has a thread of its own, so that a save never waits for it.
     */
    <T> void run(Function<Progress, T> work, Consumer<T> then, Runnable onStopped) {
        bar.setMaxWidth(Double.MAX_VALUE);
        Thread thread = new Thread(() -> Platform.runLater(outcomeOf(work, then, onStopped)), title);
        thread.setDaemon(true);
        close = dialogs.open(title, new VBox(10, doing, bar), new Dialogs.Answer("Cancel", () -> {
            cancelled = true;
            thread.interrupt();
        }));
        thread.start();
    }

    boolean wasCancelled() {
        return cancelled;
    }

    private <T> Runnable outcomeOf(Function<Progress, T> work, Consumer<T> then, Runnable onStopped) {
        try {
            T result = work.apply(this::report);
            return () -> {
                close.run();
                then.accept(result);
            };
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            return () -> {
                close.run();
                if (cancelled) {
                    onStopped.run();
                } else {
                    dialogs.error(title + " failed", Background.explain(failure));
                }
            };
        }
    }

    private void report(String step, double fraction) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Platform.runLater(() -> {
            doing.setText(step + "\u2026");
            bar.setProgress(fraction);
        });
    }
}
