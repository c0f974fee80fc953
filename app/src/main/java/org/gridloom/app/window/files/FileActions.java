package org.gridloom.app.window.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.DraftFolder;
import org.gridloom.model.store.Drafts;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.StateFolder;

/** New, open, import and save, and what keeps work safe between saves. */
public final class FileActions {
    private static final String UNTITLED = "untitled";

    private final Workspace workspace;
    private final Background background;
    private final Dialogs dialogs;
    private final FilePicker picker;
    private final Deque<Runnable> afterSave = new ArrayDeque<>();
    private final Warnings warnings = new Warnings();
    private final Autosave autosave;
    private final Recovery recovery;
    private final OutsideChanges outside;
    private final ImportAction importing;
    private boolean saving;

    private record Opened(DiskVersion version, Optional<DraftFolder.Summary> draft) {}

    public FileActions(
            Workspace workspace,
            Background background,
            Dialogs dialogs,
            FilePicker picker,
            Reports reports,
            StateFolder state) {
        this.workspace = workspace;
        this.background = background;
        this.dialogs = dialogs;
        this.picker = picker;
        Drafts drafts = new Drafts(state);
        autosave = new Autosave(workspace, drafts, warnings);
        recovery = new Recovery(workspace, background, dialogs, drafts, autosave, this);
        outside = new OutsideChanges(workspace, background, dialogs, warnings, this::saveAs);
        importing = new ImportAction(workspace, dialogs, picker, reports, this::replace);
    }

    public Warnings warnings() {
        return warnings;
    }

    public Recovery recovery() {
        return recovery;
    }

    /** For when the window has gone. */
    public void close() {
        outside.close();
        autosave.close();
    }

    public void createNew() {
        afterSafekeeping(
                () -> workspace.open(Project.named(UNTITLED).withWorkflow(Workflow.named("main")), Optional.empty()));
    }

    public void chooseAndOpen() {
        afterSafekeeping(() -> picker.folder("Open a project's folder").ifPresent(this::open));
    }

    public void open(Path path) {
        open(path, () -> {});
    }

    public void open(Path path, Runnable onFailure) {
        Project before = workspace.project();
        background.run(
                "Opening",
                () -> {
                    ProjectFolder folder = ProjectFolder.openToEdit(path);
                    return new Opened(DiskVersion.of(folder, Project.named("")), recovery.draftOf(folder.path()));
                },
                opened -> replace(before, () -> {
                    workspace.open(
                            opened.version().placed(),
                            Optional.of(opened.version().folder()));
                    opened.draft().ifPresent(recovery::offer);
                }),
                onFailure);
    }

    public void askToImport() {
        afterSafekeeping(importing::ask);
    }

    /** Runs the action once no unsaved change can be lost by it. */
    public void afterSafekeeping(Runnable action) {
        if (saving) {
            afterSave.add(() -> afterSafekeeping(action));
        } else if (!workspace.isDirty()) {
            action.run();
        } else {
            dialogs.ask(
                    "Save changes?",
                    "'" + workspace.project().name() + "' has changes that are not saved.",
                    new Dialogs.Answer("Save", () -> save(() -> afterSafekeeping(action))),
                    new Dialogs.Answer("Don't save", () -> {
                        autosave.giveUp();
                        action.run();
                    }));
        }
    }

    public void save(Runnable then) {
        if (saving) {
            afterSave.add(() -> save(then));
            return;
        }
        // A sample is a starting point, so it is saved as a copy.
        Optional<ProjectFolder> folder = workspace.folder().filter(open -> !Installation.isSample(open.path()));
        Project project = workspace.project();
        folder.ifPresentOrElse(open -> write(() -> saveUnlessChanged(open, project), then), () -> saveAs(then));
    }

    public void saveAs(Runnable then) {
        picker.folder("Choose a folder for the project").ifPresent(chosen -> {
            if (workspace.project().name().equals(UNTITLED) && chosen.getFileName() != null && isEmpty(chosen)) {
                workspace.apply(ElementEdits.rename(
                        Address.PROJECT, chosen.getFileName().toString()));
            }
            Project project = workspace.project();
            Optional<ProjectFolder> earlier = workspace.folder();
            write(
                    () -> {
                        Path path = placeIn(chosen, project.name());
                        return Optional.of(earlier.map(folder -> folder.saveAs(path, project))
                                .orElseGet(() -> ProjectFolder.create(path, project)));
                    },
                    then);
        });
    }

    /** Empty if the save was refused and the disk has changes, which must be merged first. */
    private static Optional<ProjectFolder> saveUnlessChanged(ProjectFolder folder, Project project) {
        try {
            return Optional.of(folder.save(project));
        } catch (Failure refused) {
            if (FolderWatch.Sight.of(folder).isAsRead()) {
                throw refused;
            }
            return Optional.empty();
        }
    }

    /** Edits made while the other project was being read are not lost either. */
    private void replace(Project before, Runnable opening) {
        if (workspace.project().equals(before)) {
            opening.run();
        } else {
            afterSafekeeping(opening);
        }
    }

    private void write(Callable<Optional<ProjectFolder>> writing, Runnable then) {
        saving = true;
        background.run(
                "Saving",
                writing,
                written -> {
                    saving = false;
                    if (written.isEmpty()) {
                        List<Runnable> waiting = List.copyOf(afterSave);
                        afterSave.clear();
                        outside.settle(() -> {
                            save(then);
                            waiting.forEach(Runnable::run);
                        });
                        return;
                    }
                    ProjectFolder folder = written.orElseThrow();
                    workspace.saved(folder);
                    workspace.notice().set("Saved to " + folder.path());
                    then.run();
                    while (!saving && !afterSave.isEmpty()) {
                        afterSave.remove().run();
                    }
                },
                () -> {
                    saving = false;
                    afterSave.clear();
                });
    }

    /** The chosen folder if it is empty, and else a new one inside it. */
    static Path placeIn(Path chosen, String projectName) {
        return isEmpty(chosen)
                ? chosen
                : chosen.resolve(Names.unused(
                        projectName.replaceAll("[^\\p{L}\\p{N} _-]", "_"), name -> Files.exists(chosen.resolve(name))));
    }

    private static boolean isEmpty(Path folder) {
        String[] names = folder.toFile().list((parent, name) -> !name.startsWith("."));
        return names == null || names.length == 0;
    }
}
