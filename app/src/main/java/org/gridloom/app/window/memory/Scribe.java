package org.gridloom.app.window.memory;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.gridloom.app.window.shared.Background;
import org.gridloom.model.problem.Failure;

/** Writes what is remembered off the JavaFX thread. Losing it loses no work, so a failure is only logged. */
final class Scribe {
    private final Executor worker = Background.newWorker("memory");

    void later(Runnable work) {
        worker.execute(() -> {
            try {
                work.run();
            } catch (Failure unwritable) {
                System.getLogger("gridloom").log(System.Logger.Level.DEBUG, unwritable.getMessage());
            }
        });
    }

    /** Waits for what is under way, since the program is about to end. */
    void finish() {
        CompletableFuture.runAsync(() -> {}, worker).join();
    }
}
