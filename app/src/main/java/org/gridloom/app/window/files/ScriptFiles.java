package org.gridloom.app.window.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.data.SampleFile;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.edit.JobsForFiles;
import org.gridloom.model.store.TextFiles;

/** Brings scripts and jars into the project. */
public final class ScriptFiles {
    private final Workspace workspace;
    private final Background background;
    private final FilePicker picker;
    private final Editors editors;

    public ScriptFiles(Workspace workspace, Background background, FilePicker picker, Editors editors) {
        this.workspace = workspace;
        this.background = background;
        this.picker = picker;
        this.editors = editors;
    }

    /** Copies a chosen file in below the folder, and passes on its path from there. */
    public void add(String folder, Consumer<String> then) {
        picker.fileToRead("Add a file to the project").ifPresent(chosen -> {
            String name = chosen.getFileName().toString();
            String path = JobsForFiles.pathOf(name);
            background.run("Reading " + name, () -> new FileContent.InMemory(Files.readAllBytes(chosen)), content -> {
                if (workspace.apply(ElementEdits.putFile(RelativePath.join(folder, path), content))) {
                    then.accept(path);
                }
            });
        });
    }

    /** Copies a chosen file in as the view's sample, in place of any that it has. */
    public void addSample(String view) {
        picker.fileToRead("Choose a sample of view " + view)
                .ifPresent(chosen -> background.run(
                        "Reading " + chosen.getFileName(),
                        () -> new FileContent.InMemory(Files.readAllBytes(chosen)),
                        content -> workspace.apply(Edit.of(
                                "Add a sample",
                                project -> project.withFiles(project.files()
                                        .minusAll(SampleFile.among(
                                                        view, project.files().keySet())
                                                .stream()
                                                .toList())
                                        .plus(
                                                SampleFile.path(
                                                        view,
                                                        StringUtils.defaultIfEmpty(
                                                                FilenameUtils.getExtension(chosen.toString()), "csv")),
                                                content))))));
    }

    /** Reads a chosen file, which stays outside the project. */
    public <T> void read(String title, Function<Path, T> reader, Consumer<T> then) {
        picker.fileToRead(title)
                .ifPresent(
                        chosen -> background.run("Reading " + chosen.getFileName(), () -> reader.apply(chosen), then));
    }

    /** Opens the file, which is created with the first keystroke if the project lacks it. */
    public void edit(String path) {
        edit(path, 0);
    }

    /** The same at a line, counted from 1. */
    public void edit(String path, int line) {
        if (!RelativePath.isSafe(path) || path.contains("${")) {
            workspace.notice().set("Name a file of the project first, such as scripts/load.sh.");
            return;
        }
        Supplier<Project> project = workspace.snapshot();
        background.run(
                "Opening " + path,
                () -> Optional.ofNullable(project.get().files().get(path))
                        .map(content -> TextFiles.read(path, content))
                        .orElse(""),
                text -> {
                    editors.showScript(path, text);
                    if (line > 0) {
                        editors.selectLine(line);
                    }
                });
    }
}
