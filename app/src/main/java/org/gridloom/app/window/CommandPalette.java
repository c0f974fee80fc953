package org.gridloom.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Chooser;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.app.window.tree.ElementKinds;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.renderers.diagram.Look;

/** Finds any command, element, step or file by a few letters. */
record CommandPalette(
        Workspace workspace, Dialogs dialogs, Editors editors, ScriptFiles scripts, Supplier<List<Command>> commands) {
    void showCommands() {
        Chooser.show(
                dialogs,
                "Commands",
                Stream.concat(commands.get().stream(), editors.commands().stream())
                        .filter(command -> command.applies().getAsBoolean())
                        .map(command ->
                                new Chooser.Option(command.label(), command.keyText(), () -> null, command.action()))
                        .toList());
    }

    void goTo() {
        Project project = workspace.project();
        List<Chooser.Option> options = new ArrayList<>();
        for (Address.Kind kind : Address.Kind.values()) {
            ElementEdits.elements(project, kind)
                    .names()
                    .forEach(name -> options.add(new Chooser.Option(
                            name,
                            ElementKinds.label(kind),
                            () -> Controls.badge(ElementKinds.look(kind)),
                            () -> editors.reveal(Address.of(kind, name)))));
        }
        project.workflows()
                .forEach(workflow -> workflow.steps()
                        .forEach(step -> options.add(new Chooser.Option(
                                step.name(),
                                "in " + workflow.name(),
                                () -> Controls.badge(Look.of(step.action(), workflow.name(), project)),
                                () -> {
                                    editors.reveal(Address.step(workflow.name(), step.name()));
                                    editors.focusCanvas();
                                }))));
        project.files()
                .keySet()
                .forEach(path -> options.add(new Chooser.Option(
                        RelativePath.fileName(path),
                        RelativePath.parent(path),
                        () -> Controls.icon("file-text"),
                        () -> scripts.edit(path))));
        Chooser.show(dialogs, "Go to", options);
    }
}
