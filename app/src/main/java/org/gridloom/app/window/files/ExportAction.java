package org.gridloom.app.window.files;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Export;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.window.problems.BottomPanels;
import org.gridloom.app.window.problems.LiveCheck;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.Destination;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;

/** Asks for a target and a place, and writes the export there. */
public final class ExportAction {
    private final Workspace workspace;
    private final Background background;
    private final Dialogs dialogs;
    private final FilePicker picker;
    private final LiveCheck check;
    private final BottomPanels panels;

    public ExportAction(
            Workspace workspace,
            Background background,
            Dialogs dialogs,
            FilePicker picker,
            LiveCheck check,
            BottomPanels panels) {
        this.workspace = workspace;
        this.background = background;
        this.dialogs = dialogs;
        this.picker = picker;
        this.check = check;
        this.panels = panels;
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
        // The problems list then shows this target's report.
        check.target().set(Optional.of(format));
        panels.showProblems();
        background.run("Checking", () -> new Export(project.get(), choice, format, allGrids), export -> {
            if (!export.isReady()) {
                dialogs.report(
                        "Nothing was exported",
                        export.problems().stream().filter(Problem::isError).toList());
            } else if (asFolder) {
                picker.folder("Export to").ifPresent(chosen -> write(export, chosen));
            } else {
                picker.fileToWrite("Export to", name + (format == ExportFormat.SCHEDOSCOPE ? "-oozie.jar" : ".zip"))
                        .ifPresent(
                                chosen -> write(export, Destination.isZip(chosen) ? chosen : Path.of(chosen + ".zip")));
            }
        });
    }

    private void write(Export export, Path path) {
        Optional<ProjectFolder> folder = workspace.folder();
        background.run(
                "Exporting",
                () -> {
                    folder.ifPresent(own -> own.requireOutside(path));
                    return export.writeTo(path);
                },
                lines -> workspace.notice().set(String.join("; ", lines)));
    }
}
