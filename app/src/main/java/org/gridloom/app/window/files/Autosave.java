package org.gridloom.app.window.files;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.Draft;
import org.gridloom.model.store.DraftFolder;
import org.gridloom.model.store.Drafts;
import org.gridloom.model.store.ProjectFolder;

/** Keeps a draft of the open project's unsaved changes. The JavaFX thread only hands over an immutable value. */
final class Autosave {
    /** A beat, not a wait for a pause, since typing may never pause. */
    private static final long BEAT_MILLIS = 1000;

    private final ScheduledExecutorService worker = Background.newWorker("drafts");
    private final Drafts drafts;
    private final Warnings warnings;
    private final Future<?> beat;
    private volatile Kept kept = new Kept();

    Autosave(Workspace workspace, Drafts drafts, Warnings warnings) {
        this.drafts = drafts;
        this.warnings = warnings;
        workspace.onOpened(() -> {
            worker.execute(kept::end);
            kept = new Kept();
        });
        workspace.onChange(() -> kept.wanted =
                new Draft(workspace.folder().map(ProjectFolder::path), workspace.savedProject(), workspace.project()));
        beat = worker.scheduleWithFixedDelay(() -> kept.catchUp(), BEAT_MILLIS, BEAT_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The draft goes when the project does, unless it is edited further. */
    void giveUp() {
        kept.givenUp = kept.wanted.edited();
    }

    /** Removes a draft that is now in the window, but only once the window's own draft has it. */
    void takeOver(DraftFolder recovered) {
        Kept mine = kept;
        worker.execute(() -> {
            try (recovered) {
                if (mine.catchUp()) {
                    attempt(recovered::delete);
                }
            }
        });
    }

    /** Waits for the disk, since the program is about to end. */
    void close() {
        beat.cancel(false);
        CompletableFuture.runAsync(kept::end, worker).join();
    }

    private boolean attempt(Runnable work) {
        try {
            work.run();
            Platform.runLater(() -> warnings.clear(Warnings.Topic.DRAFT));
            return true;
        } catch (RuntimeException | OutOfMemoryError failure) {
            String reason = Background.explain(failure);
            Platform.runLater(() ->
                    warnings.show(Warnings.Topic.DRAFT, "Autosave is failing, so save often. The cause: " + reason));
            return false;
        }
    }

    /** The draft of one opening of a project. Its methods run on the worker. */
    private final class Kept {
        private volatile Draft wanted = new Draft(Optional.empty(), Project.named(""), Project.named(""));
        private volatile Project givenUp = wanted.edited();
        private Draft written = wanted;
        private Optional<DraftFolder> folder = Optional.empty();

        boolean catchUp() {
            Draft draft = wanted;
            return draft.equals(written)
                    || attempt(() -> {
                        if (draft.edited().equals(draft.base())) {
                            remove();
                        } else {
                            folder = folder.filter(DraftFolder::exists).or(() -> Optional.of(drafts.create()));
                            folder.orElseThrow().write(draft);
                        }
                        written = draft;
                    });
        }

        /** Changes that were neither saved nor given up stay behind, to be recovered. */
        void end() {
            if (wanted.edited().equals(givenUp)) {
                attempt(this::remove);
            } else {
                catchUp();
            }
            folder.ifPresent(DraftFolder::close);
        }

        private void remove() {
            Optional<DraftFolder> done = folder.filter(DraftFolder::exists);
            folder = Optional.empty();
            done.ifPresent(DraftFolder::delete);
        }
    }
}
