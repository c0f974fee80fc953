package org.gridloom.app.window.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Export;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.window.problems.LiveCheck;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.Destination;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;

/** Asks for a target and a place, and writes the export there. */
public final class ExportAction {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FilePicker picker;
    private final LiveCheck check;
    private final Reports reports;

    public ExportAction(Workspace workspace, Dialogs dialogs, FilePicker picker, LiveCheck check, Reports reports) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.picker = picker;
        this.check = check;
        this.reports = reports;
    }

    public void ask() {
        ToggleGroup formats = new ToggleGroup();
        VBox content = new VBox(
                10,
                Controls.muted(
                        "With the definitions of grid " + workspace.grid().get() + ", and all scripts and jars."));
        for (ExportFormat format : ExportFormat.values()) {
            RadioButton option = new RadioButton(format.label());
            option.setToggleGroup(formats);
            option.setUserData(format);
            option.setSelected(format
                    == check.target()
                            .get()
                            .orElse(
                                    workspace.project().isImportedFromOozie()
                                            ? ExportFormat.OOZIE
                                            : ExportFormat.AZKABAN));
            content.getChildren().add(option);
        }
        CheckBox allGrids = new CheckBox("One export for each grid instead");
        allGrids.setDisable(workspace.project().grids().isEmpty());
        CheckBox asFolder = new CheckBox("To a folder instead of a zip");
        content.getChildren().addAll(new Separator(), allGrids, asFolder);
        dialogs.ask(
                "Export",
                content,
                formats.selectedToggleProperty().isNotNull(),
                new Dialogs.Answer(
                        "Export\u2026",
                        () -> export(
                                (ExportFormat) formats.getSelectedToggle().getUserData(),
                                allGrids.isSelected(),
                                asFolder.isSelected())));
    }

    private void export(ExportFormat format, boolean allGrids, boolean asFolder) {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        String name = workspace.project().name() + (allGrids ? "" : "-" + choice.grid()) + "-" + Words.of(format);
        // The problems list then follows this target too.
        check.target().set(Optional.of(format));
        ProgressDialog dialog = new ProgressDialog(dialogs, "Export");
        dialog.run(
                progress -> new Export(project.get(), choice, format, allGrids, progress),
                export -> {
                    if (dialog.wasCancelled()) {
                        stopped(List.of());
                    } else if (!export.isReady()) {
                        reports.show(new Report(
                                "Nothing was exported", List.of("Put the errors right first."), export.problems()));
                    } else if (asFolder) {
                        picker.folder("Export to").ifPresent(chosen -> write(export, chosen));
                    } else {
                        picker.fileToWrite(
                                        "Export to",
                                        name + (format == ExportFormat.SCHEDOSCOPE ? "-oozie.jar" : ".zip"))
                                .ifPresent(chosen ->
                                        write(export, Destination.isZip(chosen) ? chosen : Path.of(chosen + ".zip")));
                    }
                },
                () -> stopped(List.of()));
    }

    private void write(Export export, Path path) {
        Optional<ProjectFolder> folder = workspace.folder();
        List<String> written = new ArrayList<>();
        new ProgressDialog(dialogs, "Export")
                .run(
                        progress -> {
                            folder.ifPresent(own -> own.requireOutside(path));
                            export.writeTo(path, progress, written::add);
                            return new Report("Exported", written, export.problems());
                        },
                        report -> {
                            workspace.notice().set(String.join("; ", written));
                            reports.show(report);
                        },
                        () -> stopped(written));
    }

    private void stopped(List<String> written) {
        workspace
                .notice()
                .set("The export was cancelled; "
                        + (written.isEmpty() ? "nothing was written" : "before that: " + String.join("; ", written)));
    }
}
