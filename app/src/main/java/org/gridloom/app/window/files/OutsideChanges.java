package org.gridloom.app.window.files;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.ConflictMarkers;
import org.gridloom.model.store.Merge;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.TextFiles;

/** Brings what changed on disk into the window as one undoable edit, merged with any unsaved changes. */
final class OutsideChanges {
    private static final String LABEL = "Changes from disk";

    private final Workspace workspace;
    private final Background background;
    private final Dialogs dialogs;
    private final Warnings warnings;
    private final Consumer<Runnable> saveCopy;
    private final FolderWatch watch = new FolderWatch(this::noticed);
    private final Set<String> markedScripts = new TreeSet<>();
    private Optional<FolderWatch.Sight> dealtWith = Optional.empty();

    private sealed interface Reading {
        record Sound(DiskVersion version, List<String> markedScripts) implements Reading {}

        record Broken(String cause) implements Reading {}
    }

    /** {@code saveCopy} takes what to do once the copy is saved. */
    OutsideChanges(
            Workspace workspace,
            Background background,
            Dialogs dialogs,
            Warnings warnings,
            Consumer<Runnable> saveCopy) {
        this.workspace = workspace;
        this.background = background;
        this.dialogs = dialogs;
        this.warnings = warnings;
        this.saveCopy = saveCopy;
        workspace.onOpened(() -> {
            warnings.clear(Warnings.Topic.DISK);
            markedScripts.clear();
        });
        workspace.onChange(() -> {
            watch.watch(workspace.folder());
            warnOfMarkers();
        });
    }

    /** For a save that found the disk changed. {@code save} runs once the changes are in, or a copy is saved. */
    void settle(Runnable save) {
        reload(Optional.of(save));
    }

    void close() {
        watch.close();
    }

    private void noticed(FolderWatch.Sight sight) {
        if (!workspace.folder().equals(Optional.of(sight.folder()))) {
            return;
        }
        if (sight.isAsRead()) {
            dealtWith = Optional.empty();
            warnings.clear(Warnings.Topic.DISK);
        } else if (!dealtWith.equals(Optional.of(sight)) && isQuiet()) {
            dealtWith = Optional.of(sight);
            reload(Optional.empty());
        }
    }

    /** The project must not change under a question about it, or under a save. */
    private boolean isQuiet() {
        return !dialogs.isShowing() && background.doing().get().isEmpty();
    }

    private void reload(Optional<Runnable> save) {
        ProjectFolder folder = workspace.folder().orElseThrow();
        Project shown = workspace.savedProject();
        background.run("Reloading", () -> read(folder, shown), reading -> {
            if (!workspace.folder().equals(Optional.of(folder)) || (save.isEmpty() && !isQuiet())) {
                dealtWith = Optional.empty();
                save.ifPresent(Runnable::run);
            } else if (reading instanceof Reading.Sound sound) {
                merge(sound, save.orElse(() -> {}));
            } else if (reading instanceof Reading.Broken broken) {
                explain(broken.cause(), save);
            }
        });
    }

    private static Reading read(ProjectFolder folder, Project shown) {
        try {
            ProjectFolder now = folder.reread();
            return new Reading.Sound(
                    DiskVersion.of(now, shown),
                    now.project().files().keySet().stream()
                            .filter(path -> !now.project()
                                    .files()
                                    .get(path)
                                    .equals(shown.files().get(path)))
                            .filter(path -> markersIn(now.project(), path).isPresent())
                            .toList());
        } catch (Failure broken) {
            return new Reading.Broken(broken.getMessage().replace(folder.path() + File.separator, ""));
        }
    }

    private void merge(Reading.Sound sound, Runnable then) {
        DiskVersion disk = sound.version();
        Supplier<Merge> merge = () -> Merge.of(workspace.savedProject(), workspace.project(), disk.placed());
        Merge now = merge.get();
        Consumer<List<Project>> finish = steps -> {
            markedScripts.addAll(sound.markedScripts());
            take(disk, steps);
            then.run();
        };
        if (now.clashes().isEmpty()) {
            finish.accept(List.of(now.keepingMine()));
            return;
        }
        warnings.show(
                Warnings.Topic.DISK,
                "Changed both here and on disk: " + Words.some(now.clashes(), 3) + ".",
                new Dialogs.Answer("Decide\u2026", () -> settle(() -> {})));
        // Merged anew on the answer, since work in the background may have made an edit meanwhile.
        new ClashQuestion(
                        now.clashes(),
                        () -> finish.accept(List.of(merge.get().keepingMine())),
                        () -> finish.accept(
                                List.of(merge.get().keepingMine(), merge.get().takingTheirs())),
                        () -> saveCopy.accept(then))
                .ask(dialogs, () -> {});
    }

    /** Each design is a step of the history, so that taking theirs can be undone by itself. */
    private void take(DiskVersion disk, List<Project> steps) {
        boolean hadEdits = workspace.isDirty();
        Project before = workspace.project();
        workspace.reloaded(
                disk.folder(),
                disk.placed(),
                IntStream.range(0, steps.size())
                        .mapToObj(index -> Edit.of(index == 0 ? LABEL : "Take theirs", any -> steps.get(index)))
                        .toList());
        warnings.clear(Warnings.Topic.DISK);
        if (!workspace.project().equals(before)) {
            workspace.notice().set(hadEdits ? "Merged the changes on disk with yours" : "Reloaded the changes on disk");
        }
    }

    private void explain(String cause, Optional<Runnable> save) {
        warnings.show(
                Warnings.Topic.DISK,
                "The project on disk cannot be read, so the window keeps what it has. " + cause,
                new Dialogs.Answer("Save a copy\u2026", () -> saveCopy.accept(() -> {})));
        save.ifPresent(then -> dialogs.ask(
                "Nothing was saved",
                "The project was changed on disk and cannot be read. Put it right and save again, or save a copy.\n\n"
                        + cause,
                new Dialogs.Answer("Save a copy\u2026", () -> saveCopy.accept(then))));
    }

    /** Such a script is loaded all the same, so that it can be put right in its editor. */
    private void warnOfMarkers() {
        markedScripts.removeIf(path -> markersIn(workspace.project(), path).isEmpty());
        markedScripts.stream()
                .findFirst()
                .flatMap(path -> markersIn(workspace.project(), path))
                .ifPresentOrElse(
                        place -> warnings.show(Warnings.Topic.SCRIPT, place.text() + ": " + ConflictMarkers.ADVICE),
                        () -> warnings.clear(Warnings.Topic.SCRIPT));
    }

    private static Optional<Location> markersIn(Project project, String path) {
        return project.files().get(path) instanceof FileContent.InMemory held
                ? ConflictMarkers.in("files/" + path, new String(TextFiles.bytes(path, held), StandardCharsets.UTF_8))
                : Optional.empty();
    }
}
