package org.gridloom.app.window;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.gridloom.app.window.files.FileActions;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;

/** The toolbar, and the keys that do the same. */
final class Toolbar {
    private static final double ROOM_FOR_LABELS = 1240;

    private final HBox bar = new HBox();
    private final List<Command> commands = new ArrayList<>();

    /** What the buttons that need other parts of the window do. */
    record Commands(
            Runnable layOut,
            Runnable showDefinitions,
            Runnable showOverview,
            Runnable showLineage,
            Runnable search,
            Runnable check,
            Runnable export,
            Runnable submit) {}

    Toolbar(Workspace workspace, FileActions files, Commands commands) {
        Button undo = tool("undo", "Undo", "corner-up-left", workspace::undo, "Shortcut+Z");
        Button redo = tool("redo", "Redo", "corner-up-right", workspace::redo, "Shortcut+Shift+Z, Shortcut+Y");
        undo.disableProperty().bind(workspace.canUndo().not());
        redo.disableProperty().bind(workspace.canRedo().not());
        Button submit = labelled(tool("submit", "Submit", "play", commands.submit(), "Shortcut+R"));
        submit.getStyleClass().remove(Styles.FLAT);
        submit.getStyleClass().add(Styles.ACCENT);
        HBox withProject = new HBox(
                tool("save", "Save", "save", () -> files.save(() -> {}), "Shortcut+S"),
                tool("save-as", "Save as", "copy", () -> files.saveAs(() -> {}), "Shortcut+Shift+S"),
                divider(),
                undo,
                redo,
                divider(),
                labelled(tool("layout", "Layout", "git-merge", commands.layOut(), "Shortcut+L")),
                labelled(tool("definitions", "Definitions", "sliders", commands.showDefinitions(), "Shortcut+D")),
                tool("show-overview", "Overview", "map", commands.showOverview(), "Shortcut+M"),
                tool("show-lineage", "Lineage", "share-2", commands.showLineage(), "Shortcut+G"),
                tool(
                        "search",
                        "Search and replace",
                        "search",
                        commands.search(),
                        "Shortcut+F, Shortcut+Shift+F, Shortcut+H"),
                Controls.spacer(),
                Controls.muted("Grid"),
                selector(
                        workspace,
                        "Grid",
                        project -> project.allGrids().names(),
                        GridChoice::grid,
                        workspace::chooseGrid),
                selector(workspace, "Profile", Toolbar::profiles, GridChoice::profile, workspace::chooseProfile),
                labelled(tool("check", "Check", "check-square", commands.check(), "Shortcut+K")),
                labelled(tool("export", "Export", "package", commands.export(), "Shortcut+E")),
                submit);
        withProject.getStyleClass().add("row");
        withProject.setDisable(true);
        workspace.onOpened(() -> withProject.setDisable(false));
        HBox.setHgrow(withProject, Priority.ALWAYS);
        Button theme = Controls.iconButton(
                "Light or dark",
                "moon",
                () -> workspace.dark().set(!workspace.dark().get()));
        theme.setId("theme");
        this.commands.add(Command.of("Light or dark", "", theme::fire));
        bar.getChildren()
                .addAll(
                        tool("new", "New", "file-plus", files::createNew, "Shortcut+N"),
                        tool("open", "Open", "folder", files::chooseAndOpen, "Shortcut+O"),
                        tool("import", "Import", "download", files::askToImport, "Shortcut+I"),
                        withProject,
                        theme);
        bar.setMinWidth(0);
        bar.getStyleClass().addAll("row", "main-toolbar");
    }

    Node node() {
        return bar;
    }

    List<Command> commands() {
        return commands;
    }

    private Button tool(String id, String label, String icon, Runnable action, String keys) {
        Button button = Controls.iconButton(label, icon, action);
        Command command = Command.of(label, keys, () -> {
            // Leaving a field commits what is being typed in it.
            if (Set.of("save", "save-as", "export", "submit").contains(id)) {
                button.requestFocus();
            }
            button.fire();
        });
        button.getTooltip().setText(label + " (" + command.keyText() + ")");
        button.setId(id);
        commands.add(command);
        return button;
    }

    private Button labelled(Button button) {
        button.textProperty()
                .bind(Bindings.when(bar.widthProperty().lessThan(ROOM_FOR_LABELS))
                        .then("")
                        .otherwise(button.getAccessibleText()));
        button.getStyleClass().remove(Styles.BUTTON_ICON);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    private static Node divider() {
        Region line = new Region();
        line.getStyleClass().add("divider");
        return line;
    }

    private static List<String> profiles(Project project) {
        return project.profiles().isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(""), project.profiles().names().stream())
                        .toList();
    }

    /** It is hidden while there is nothing to choose from. */
    private static Node selector(
            Workspace workspace,
            String label,
            Function<Project, List<String>> options,
            Function<GridChoice, String> current,
            Consumer<String> choose) {
        ComboBox<String> box = Controls.choices(List.of(), name -> name.isEmpty() ? "No profile" : name);
        box.setId(label.toLowerCase(Locale.ROOT));
        box.setAccessibleText(label);
        box.setPrefWidth(140);
        box.setMinWidth(110);
        Controls.show(box, !options.apply(workspace.project()).isEmpty());
        workspace.onChange(() -> {
            List<String> names = options.apply(workspace.project());
            String chosen = current.apply(workspace.choice());
            if (!box.getItems().equals(names)) {
                box.getItems().setAll(names);
            }
            box.setValue(chosen);
            Controls.show(box, !names.isEmpty());
        });
        box.setOnAction(event -> Optional.ofNullable(box.getValue()).ifPresent(choose));
        return box;
    }
}
