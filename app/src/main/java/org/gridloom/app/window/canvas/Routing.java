package org.gridloom.app.window.canvas;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import javafx.application.Platform;
import org.gridloom.app.window.shared.Background;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;

/** Finds the routes of a canvas's lines: at once if that is quick, and else in the background. */
final class Routing {
    private static final ExecutorService WORKER = Background.newWorker("routes");
    /** So many are routed at once however long it takes, lest a small diagram be shown half done. */
    private static final int FEW_LINES = 200;

    private static final long PATIENCE_NANOS = 3_000_000;

    private final Runnable onDone;
    private Future<?> pending = CompletableFuture.completedFuture(null);

    /** The action runs on the JavaFX thread, after work in the background. */
    Routing(Runnable onDone) {
        this.onDone = onDone;
    }

    /** Drops what is left to do for the diagram before. */
    void start(Diagram diagram) {
        pending.cancel(true);
        List<Line> lines = diagram.lines();
        long spent = 0;
        for (Line line : lines) {
            if (line.isRouted()) {
                continue;
            }
            if (spent > PATIENCE_NANOS && lines.size() > FEW_LINES) {
                pending = WORKER.submit(() -> finish(lines));
                return;
            }
            long start = System.nanoTime();
            line.route();
            spent += System.nanoTime() - start;
        }
    }

    private void finish(List<Line> lines) {
        for (Line line : lines) {
            if (Thread.currentThread().isInterrupted()) {
                return;
            }
            line.route();
        }
        Platform.runLater(onDone);
    }
}
