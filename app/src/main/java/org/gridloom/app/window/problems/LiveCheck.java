package org.gridloom.app.window.problems;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.gridloom.app.operations.Checked;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;

/** Checks the design in the background shortly after each change, and drops results that a later change overtook. */
public final class LiveCheck {
    public static final long PAUSE_MILLIS = 30;

    private final Workspace workspace;
    private final ScheduledExecutorService worker = Background.newWorker("check");
    private final ObjectProperty<Optional<ExportFormat>> target = new SimpleObjectProperty<>(Optional.empty());
    private Future<?> pending = CompletableFuture.completedFuture(null);
    private long revision;

    public LiveCheck(Workspace workspace) {
        this.workspace = workspace;
        workspace.onChange(() -> schedule(PAUSE_MILLIS));
        workspace.onOpened(() -> target.set(Optional.empty()));
        target.addListener((property, before, after) -> runNow());
    }

    /** The target whose limits are checked too. */
    public ObjectProperty<Optional<ExportFormat>> target() {
        return target;
    }

    public void runNow() {
        schedule(0);
    }

    private void schedule(long delayMillis) {
        long mine = ++revision;
        Supplier<Project> project = workspace.snapshot();
        GridChoice grid = workspace.choice();
        Optional<ExportFormat> format = target.get();
        pending.cancel(false);
        pending = worker.schedule(
                () -> {
                    List<Problem> found = check(project, grid, format);
                    Platform.runLater(() -> {
                        if (mine == revision) {
                            workspace.problems().set(found);
                        }
                    });
                },
                delayMillis,
                TimeUnit.MILLISECONDS);
    }

    private static List<Problem> check(Supplier<Project> project, GridChoice grid, Optional<ExportFormat> format) {
        try {
            return Checked.of(project.get(), grid, format).problems().stream()
                    .sorted(Comparator.comparing(Problem::severity))
                    .toList();
        } catch (RuntimeException failure) {
            return List.of(new Problem(Problem.Severity.ERROR, Address.PROJECT, Background.explain(failure), ""));
        }
    }
}
