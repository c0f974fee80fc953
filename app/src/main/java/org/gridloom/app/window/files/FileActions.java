package org.gridloom.app.window.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.gridloom.app.operations.Importing;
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
import org.gridloom.model.problem.Problem;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/** New, open, import and save. */
public final class FileActions {
    private static final String UNTITLED = "untitled";

    private final Workspace workspace;
    private final Background background;
    private final Dialogs dialogs;
    private final FilePicker picker;
    private final Deque<Runnable> afterSave = new ArrayDeque<>();
    private boolean saving;

    public FileActions(Workspace workspace, Background background, Dialogs dialogs, FilePicker picker) {
        this.workspace = workspace;
        this.background = background;
        this.dialogs = dialogs;
        this.picker = picker;
    }

    public void createNew() {
        afterSafekeeping(
                () -> workspace.open(Project.named(UNTITLED).withWorkflow(Workflow.named("main")), Optional.empty()));
    }

    public void chooseAndOpen() {
        afterSafekeeping(() -> picker.folder("Open a project's folder").ifPresent(this::open));
    }

    public void open(Path path) {
        Project before = workspace.project();
        background.run(
                "Opening",
                () -> {
                    ProjectFolder folder = ProjectFolder.open(path);
                    return Map.entry(folder, Placement.complete(folder.project(), ElkLayout::new));
                },
                opened -> replace(before, () -> workspace.open(opened.getValue(), Optional.of(opened.getKey()))));
    }

    public void askToImport() {
        afterSafekeeping(() -> dialogs.ask(
                "Import",
                "Gridloom reads " + Importing.FORMATS + ". You then choose where the new project is saved.",
                new Dialogs.Answer(
                        "From a folder\u2026",
                        () -> picker.folder("Import a folder").ifPresent(this::importFrom)),
                new Dialogs.Answer(
                        "From a file\u2026",
                        () -> picker.fileToRead("Import a zip or a file").ifPresent(this::importFrom))));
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
                    new Dialogs.Answer("Don't save", action));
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
        folder.ifPresentOrElse(open -> write(() -> open.save(project), then), () -> saveAs(then));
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
                        return earlier.map(folder -> folder.saveAs(path, project))
                                .orElseGet(() -> ProjectFolder.create(path, project));
                    },
                    then);
        });
    }

    private void importFrom(Path source) {
        background.run("Reading", () -> Importing.needsTrust(source), needsTrust -> {
            if (needsTrust) {
                dialogs.ask(
                        "Run these scripts?",
                        "A Hadoop DSL script is a program. Importing " + source
                                + " runs it as you, and it can do all that you can.",
                        new Dialogs.Answer("Trust and import", () -> importFrom(source, true)));
            } else {
                importFrom(source, false);
            }
        });
    }

    private void importFrom(Path source, boolean trusted) {
        Project before = workspace.project();
        picker.folder("Choose a folder for the new project")
                .ifPresent(chosen -> background.run(
                        "Importing",
                        () -> Importing.run(
                                source,
                                placeIn(
                                        chosen,
                                        String.valueOf(source.getFileName()).replaceFirst("\\.\\w+$", "")),
                                trusted),
                        result -> replace(before, () -> {
                            workspace.open(result.folder().project(), Optional.of(result.folder()));
                            workspace
                                    .notice()
                                    .set("Imported to " + result.folder().path());
                            dialogs.report(
                                    "Imported, with notes",
                                    result.problems().stream()
                                            .filter(problem -> problem.severity() == Problem.Severity.NOTE)
                                            .toList());
                        })));
    }

    /** Edits made while the other project was being read are not lost either. */
    private void replace(Project before, Runnable opening) {
        if (workspace.project().equals(before)) {
            opening.run();
        } else {
            afterSafekeeping(opening);
        }
    }

    private void write(Callable<ProjectFolder> writing, Runnable then) {
        saving = true;
        background.run(
                "Saving",
                writing,
                folder -> {
                    saving = false;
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
    private static Path placeIn(Path chosen, String projectName) {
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
