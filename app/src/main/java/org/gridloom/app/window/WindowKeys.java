package org.gridloom.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;

/** The keys that work anywhere in the window. */
record WindowKeys(Workspace workspace, Dialogs dialogs, Editors editors, ScriptFiles scripts, List<Command> others) {
    /** A filter, so that undo in a text field is the project's undo too. The designer is in the scene once a project is open. */
    void install(Scene scene, Node designer) {
        List<Command> all = new ArrayList<>(others);
        CommandPalette palette = new CommandPalette(workspace, dialogs, editors, scripts, () -> all);
        Stream.of(
                        Command.of("Commands\u2026", "Shortcut+Shift+P, F1", palette::showCommands),
                        Command.of("Go to\u2026", "Shortcut+P", palette::goTo),
                        Command.of("Close the tab", "Shortcut+W", editors::closeTab),
                        Command.of("Go to the canvas", "F6", editors::focusCanvas),
                        Command.of("Go to the inspector", "F4", () -> focus(designer, "#inspector .text-input")),
                        Command.of("Go to the project tree", "Shift+F6", () -> focus(designer, "#project-tree")))
                .forEach(command -> all.add(command.when(() -> designer.getScene() != null)));
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> all.stream()
                        .filter(command -> !dialogs.isShowing() && command.answers(key))
                        .findFirst()
                        .ifPresent(command -> {
                            key.consume();
                            command.action().run();
                        }));
    }

    private static void focus(Node designer, String selector) {
        Optional.ofNullable(designer.lookup(selector)).ifPresent(Node::requestFocus);
    }
}
