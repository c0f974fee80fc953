package org.gridloom.app.window.memory;

import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.store.ProjectFolder;

/** Opens a project with the tabs and the grid that it was left with. */
public final class ProjectMemory {
    private final RecentProjects projects;
    private final Workspace workspace;
    private final Editors editors;
    private final Scribe scribe = new Scribe();
    private Optional<RecentProjects.Visit> remembered = Optional.empty();
    private long opening;
    /** Until then, the tabs are the default ones, which must not replace those remembered. */
    private boolean restored;

    public ProjectMemory(RecentProjects projects, Workspace workspace, Editors editors) {
        this.projects = projects;
        this.workspace = workspace;
        this.editors = editors;
    }

    public void start(Stage stage) {
        workspace.onOpened(this::restore);
        // Later, since the tabs of the last project close before this hears of the next.
        editors.onTabsChanged(() -> Platform.runLater(this::remember));
        workspace.onChange(this::remember);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, gone -> {
            remember();
            restored = false;
            opening++;
            scribe.finish();
        });
    }

    private void restore() {
        restored = false;
        remembered = Optional.empty();
        long mine = ++opening;
        Optional<Path> folder = workspace.folder().map(ProjectFolder::path);
        scribe.later(() -> {
            Optional<RecentProjects.Visit> last = folder.flatMap(projects::of);
            Platform.runLater(() -> {
                if (mine == opening) {
                    last.ifPresent(this::resume);
                    restored = true;
                    remember();
                }
            });
        });
    }

    private void resume(RecentProjects.Visit visit) {
        if (workspace.project().allGrids().has(visit.grid())) {
            workspace.chooseGrid(visit.grid());
        }
        editors.reopen(visit.tabs());
    }

    private void remember() {
        Optional<RecentProjects.Visit> now = workspace
                .folder()
                .map(folder -> new RecentProjects.Visit(
                        folder.path(), folder.project().name(), workspace.grid().get(), editors.openTabs()));
        if (restored && !now.equals(remembered)) {
            remembered = now;
            now.ifPresent(visit -> scribe.later(() -> projects.remember(visit)));
        }
    }
}
