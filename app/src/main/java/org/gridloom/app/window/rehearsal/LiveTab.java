package org.gridloom.app.window.rehearsal;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.gridloom.app.window.shared.LatestWork;
import org.gridloom.app.window.shared.Workspace;

/** Keeps a tab's result up to date while the tab is shown, and takes its marks off the canvas once it is left. */
final class LiveTab<T> {

    private final Workspace workspace;
    private final LatestWork latest;
    private final Supplier<Supplier<T>> work;
    private final Consumer<T> show;
    private final Consumer<String> showFailure;

    private boolean isShown;

    /** The work is gathered on the JavaFX thread, and done on another. */
    LiveTab(
            Workspace workspace,
            String name,
            Supplier<Supplier<T>> work,
            Consumer<T> show,
            Consumer<String> showFailure) {
        this.workspace = workspace;
        this.latest = new LatestWork(name);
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
        if (!isShown) {
            latest.drop();
            return;
        }
        latest.run(work.get(), show, message -> {
            workspace.overlay().set(Map.of());
            showFailure.accept(message);
        });
    }
}
