package org.gridloom.app.window.tree;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;

/** Adding and removing a project's elements and files. */
public final class ElementActions {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final Editors editors;
    private final ScriptFiles scripts;

    public ElementActions(Workspace workspace, Dialogs dialogs, Editors editors, ScriptFiles scripts) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.editors = editors;
        this.scripts = scripts;
    }

    public List<Command> commands() {
        return Stream.concat(
                        Stream.of(Address.Kind.values())
                                .filter(kind -> kind != Address.Kind.PROJECT)
                                .map(kind -> Command.of(
                                        "New " + ElementKinds.label(kind).toLowerCase(Locale.ROOT),
                                        "",
                                        () -> add(kind))),
                        Stream.of(
                                Command.of(
                                        "New script",
                                        "",
                                        () -> dialogs.askName("New script", "scripts/run.sh", scripts::edit)),
                                Command.of(
                                        "New file from disk\u2026",
                                        "",
                                        () -> scripts.add(
                                                "", path -> workspace.notice().set("Added " + path)))))
                .toList();
    }

    List<MenuItem> additions() {
        return commands().stream()
                .map(command -> Controls.item(Words.label(command.label().replaceFirst("New ", "")), command.action()))
                .toList();
    }

    void rename(Address address) {
        dialogs.askName("Rename " + address.describe() + ", and every reference to it", address.name(), name -> {
            if (workspace.apply(ElementEdits.rename(address, name))) {
                editors.reveal(ElementEdits.renamed(address, name));
            }
        });
    }

    void remove(Address address) {
        workspace.apply(ElementEdits.remove(address));
    }

    void removeFile(String path) {
        workspace.apply(Edit.of(
                "Remove " + path, project -> project.withFiles(project.files().minus(path))));
    }

    void openFile(String path) {
        scripts.edit(path);
    }

    private void add(Address.Kind kind) {
        dialogs.askName(
                "New " + ElementKinds.label(kind).toLowerCase(Locale.ROOT),
                kind == Address.Kind.PROPERTY_FILE ? "common.properties" : "",
                name -> {
                    if (workspace.apply(ElementEdits.add(Address.of(kind, name)))) {
                        editors.reveal(Address.of(kind, name));
                    }
                });
    }
}
