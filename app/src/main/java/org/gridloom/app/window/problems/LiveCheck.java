package org.gridloom.app.window.problems;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.gridloom.app.operations.Checked;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.window.shared.LatestWork;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;

/** Checks the design in the background shortly after each change. */
public final class LiveCheck {
    public static final long PAUSE_MILLIS = 30;

    private final Workspace workspace;
    private final LatestWork checking = new LatestWork("check");
    private final ObjectProperty<Optional<ExportFormat>> target = new SimpleObjectProperty<>(Optional.empty());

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

        Supplier<Project> project = workspace.snapshot();
        GridChoice grid = workspace.choice();
        Optional<ExportFormat> format = target.get();
        checking.runAfter(
                delayMillis,
                () -> Checked.of(project.get(), grid, format).problems().stream()
                        .sorted(Comparator.comparing(Problem::severity))
                        .toList(),
                workspace.problems()::set,
                cause -> workspace
                        .problems()
                        .set(List.of(new Problem(Problem.Severity.ERROR, Address.PROJECT, cause, ""))));
    }
}
