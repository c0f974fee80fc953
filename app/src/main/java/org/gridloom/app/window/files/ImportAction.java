package org.gridloom.app.window.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.app.operations.Importing;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.store.ProjectFolder;

/** Asks what to import and where to, imports it, and shows the report. */
final class ImportAction {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FilePicker picker;
    private final Reports reports;
    private final BiConsumer<Project, Runnable> replace;

    /** {@code replace} takes the design that may be lost without asking, and what opens the new one. */
    ImportAction(
            Workspace workspace,
            Dialogs dialogs,
            FilePicker picker,
            Reports reports,
            BiConsumer<Project, Runnable> replace) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.picker = picker;
        this.reports = reports;
        this.replace = replace;
    }

    void ask() {
        dialogs.ask(
                "Import",
                "Gridloom reads " + Importing.FORMATS + ". You then choose where the new project is saved.",
                new Dialogs.Answer(
                        "From a folder\u2026",
                        () -> picker.folder("Import a folder").ifPresent(this::open)),
                new Dialogs.Answer(
                        "From a file\u2026",
                        () -> picker.fileToRead("Import a zip or a file").ifPresent(this::open)));
    }

    private void open(Path path) {
        ProgressDialog dialog = new ProgressDialog(dialogs, "Import");
        dialog.run(
                progress -> {
                    progress.report("Opening " + path.getFileName(), 0);
                    return Importing.open(path);
                },
                source -> {
                    if (dialog.wasCancelled()) {
                        abandon(source);
                    } else if (source.needsTrust()) {
                        dialogs.askWarily(
                                "Run these scripts?",
                                Controls.wrapped("A Hadoop DSL script is a program. Importing " + path
                                        + " runs it as you, and it can do all that you can."),
                                new Dialogs.Answer("Trust and import", () -> choosePlace(source)),
                                () -> abandon(source));
                    } else {
                        choosePlace(source);
                    }
                },
                this::stopped);
    }

    private void choosePlace(Importing source) {
        picker.folder("Choose a folder for the new project")
                .ifPresentOrElse(chosen -> write(source, chosen), () -> abandon(source));
    }

    private void write(Importing source, Path chosen) {
        Project before = workspace.project();
        new ProgressDialog(dialogs, "Import")
                .run(
                        progress -> {
                            try (source) {
                                return source.into(
                                        FileActions.placeIn(chosen, source.name()),
                                        progress,
                                        ProjectFolder::openToEdit);
                            }
                        },
                        imported -> replace.accept(before, () -> show(imported)),
                        this::stopped);
    }

    private void show(Importing.Result imported) {
        ProjectFolder folder = imported.folder();
        Project project = folder.project();
        workspace.open(project, Optional.of(folder));
        workspace.notice().set("Imported to " + folder.path());
        long steps = project.workflows().stream()
                .mapToLong(workflow -> workflow.steps().size())
                .sum();
        String counts = Stream.of(
                        Words.count(project.workflows().size(), "workflow"),
                        Words.count(steps, "step"),
                        Words.count(project.schedules().size(), "schedule"),
                        Words.count(project.bundles().size(), "bundle"),
                        Words.count(project.views().size(), "view"),
                        Words.count(project.files().size(), "file"))
                .filter(count -> !count.startsWith("0 "))
                .collect(Collectors.joining(", "));
        reports.show(new Report("Imported", List.of(counts + ", saved to " + folder.path()), imported.problems()));
    }

    private void abandon(Importing source) {
        // Closing removes an unpacked zip, which may be large.
        ForkJoinPool.commonPool().execute(source::close);
        stopped();
    }

    private void stopped() {
        workspace.notice().set("The import was cancelled; nothing was written");
    }
}
