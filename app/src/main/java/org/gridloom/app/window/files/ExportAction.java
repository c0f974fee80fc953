package org.gridloom.app.window.files;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Build;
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

/** Asks for a target and a file, and writes the zip. */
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
                Controls.muted("A zip with the definitions of grid "
                        + workspace.grid().get() + ", and all scripts and jars."));
        for (ExportFormat format : ExportFormat.values()) {
            RadioButton option = new RadioButton(format.label());
            option.setToggleGroup(formats);
            option.setUserData(format);
            option.setSelected(format == check.target().get().orElse(ExportFormat.AZKABAN));
            content.getChildren().add(option);
        }
        dialogs.ask(
                "Export",
                content,
                formats.selectedToggleProperty().isNotNull(),
                new Dialogs.Answer(
                        "Export\u2026",
                        () -> export((ExportFormat) formats.getSelectedToggle().getUserData())));
    }

    private void export(ExportFormat format) {
        Supplier<Project> project = workspace.snapshot();
        String grid = workspace.grid().get();
        Optional<ProjectFolder> folder = workspace.folder();
        // The problems list then shows this target's report.
        check.target().set(Optional.of(format));
        panels.showProblems();
        background.run(
                "Checking",
                () -> Build.of(project.get(), GridChoice.of(grid), Optional.of(format)),
                build -> build.files()
                        .ifPresentOrElse(
                                files -> picker.fileToWrite(
                                                "Export to",
                                                String.join("-", build.design().name(), grid, Words.of(format))
                                                        + ".zip")
                                        .ifPresent(chosen -> {
                                            Path zip = chosen.toString()
                                                            .toLowerCase(Locale.ROOT)
                                                            .endsWith(".zip")
                                                    ? chosen
                                                    : Path.of(chosen + ".zip");
                                            background.run(
                                                    "Exporting",
                                                    () -> {
                                                        folder.ifPresent(own -> own.requireOutside(zip));
                                                        Destination.write(files, zip);
                                                        return files.files().size();
                                                    },
                                                    count -> workspace
                                                            .notice()
                                                            .set("Exported " + Words.count(count, "file") + " to "
                                                                    + zip));
                                        }),
                                () -> dialogs.report(
                                        "Nothing was exported",
                                        build.problems().stream()
                                                .filter(Problem::isError)
                                                .toList())));
    }
}
