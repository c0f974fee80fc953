package org.gridloom.app.window.files;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.gridloom.app.window.shared.Background;
import org.gridloom.model.store.FolderState;
import org.gridloom.model.store.ProjectFolder;

/**
 * Notices that a project's folder no longer holds what was read from it. It looks again and again, since the system's
 * notifications miss changes on network drives.
 */
final class FolderWatch {
    private static final long PAUSE_MILLIS = 500;
    /** The pause is at least this many times the look, which takes a while among many files. */
    private static final int IDLE_SHARE = 20;
    /** A file that never comes to rest must not hold up the others. */
    private static final int MOST_LOOKS_WAITED = 6;

    private final ScheduledExecutorService worker = Background.newWorker("watch");
    private final Consumer<Sight> onChange;
    private volatile Optional<ProjectFolder> watched = Optional.empty();
    private volatile boolean closed;
    private Optional<Sight> last = Optional.empty();
    private int looksWaited;

    /** The state is empty if the folder cannot be listed. */
    record Sight(ProjectFolder folder, Optional<FolderState> state) {
        static Sight of(ProjectFolder folder) {
            try {
                return new Sight(folder, Optional.of(FolderState.of(folder.path())));
            } catch (RuntimeException unreadable) {
                return new Sight(folder, Optional.empty());
            }
        }

        boolean isAsRead() {
            return state.equals(Optional.of(folder.state()));
        }
    }

    /** The listener runs on the JavaFX thread: after each look while there is a difference, and once when it ends. */
    FolderWatch(Consumer<Sight> onChange) {
        this.onChange = onChange;
        lookAfter(PAUSE_MILLIS);
    }

    void watch(Optional<ProjectFolder> folder) {
        watched = folder;
    }

    void close() {
        closed = true;
    }

    private void lookAfter(long millis) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, worker).execute(() -> {
            if (!closed) {
                long start = System.nanoTime();
                watched.map(Sight::of).ifPresent(this::consider);
                lookAfter(
                        Math.max(PAUSE_MILLIS, IDLE_SHARE * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)));
            }
        });
    }

    /** Waits for two looks that agree, so as not to read in the middle of a git pull. */
    private void consider(Sight sight) {
        boolean atRest = last.equals(Optional.of(sight));
        last = Optional.of(sight);
        if (sight.isAsRead() ? !atRest : atRest || ++looksWaited > MOST_LOOKS_WAITED) {
            looksWaited = 0;
            Platform.runLater(() -> onChange.accept(sight));
        }
    }
}
