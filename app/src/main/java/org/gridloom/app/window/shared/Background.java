package org.gridloom.app.window.shared;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.gridloom.model.problem.Failure;

/** Does slow work off the JavaFX thread, one piece after another, and shows a failure in a dialog. */
public final class Background {
    private final Executor worker = newWorker("files");
    private final ReadOnlyStringWrapper doing = new ReadOnlyStringWrapper("");
    private final Deque<String> pending = new ArrayDeque<>();
    private final Dialogs dialogs;

    public Background(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    /** A thread that does not keep the program alive. */
    public static ScheduledExecutorService newWorker(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** An expected failure's own words; of any other, the details go to standard error. */
    public static String explain(Throwable failure) {
        if (failure instanceof Failure) {
            return failure.getMessage();
        }
        System.getLogger("gridloom").log(System.Logger.Level.ERROR, "unexpected failure", failure);
        return "Something unexpected went wrong: " + failure;
    }

    public ReadOnlyStringProperty doing() {
        return doing.getReadOnlyProperty();
    }

    /** The description reads like "Saving"; {@code then} runs on the JavaFX thread. */
    public <T> void run(String description, Callable<T> work, Consumer<T> then) {
        run(description, work, then, () -> {});
    }

    public <T> void run(String description, Callable<T> work, Consumer<T> then, Runnable onFailure) {
        pending.add(description);
        doing.set(pending.element() + "\u2026");
        worker.execute(() -> {
            Runnable outcome;
            try {
                T result = work.call();
                outcome = () -> then.accept(result);
            } catch (Exception | VirtualMachineError | LinkageError failure) {
                outcome = () -> {
                    onFailure.run();
                    dialogs.error(description + " failed", explain(failure));
                };
            }
            Platform.runLater(this::finished);
            Platform.runLater(outcome);
        });
    }

    private void finished() {
        pending.remove();
        doing.set(pending.isEmpty() ? "" : pending.element() + "\u2026");
    }
}
