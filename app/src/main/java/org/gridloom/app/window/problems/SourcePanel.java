package org.gridloom.app.window.problems;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Checked;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.operations.GeneratedFiles;
import org.gridloom.app.window.editors.CodeEditor;
import org.gridloom.app.window.editors.Completions;
import org.gridloom.app.window.editors.Syntax;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.LatestWork;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;

/** Shows the files that the selection generates for a target and the chosen grid, as they change. */
public final class SourcePanel {
    private final Workspace workspace;
    private final LatestWork exporting = new LatestWork("source");
    private final ComboBox<ExportFormat> target = Controls.choices(List.of(ExportFormat.values()), ExportFormat::label);
    private final ComboBox<String> file = Controls.choices(List.of(), path -> path);
    private final CodeEditor editor = new CodeEditor(Syntax.PLAIN, Completions.NONE, text -> {});
    private final Label message = Controls.hint("");
    private final VBox node;
    private Optional<Checked> export = Optional.empty();

    public SourcePanel(Workspace workspace) {
        this.workspace = workspace;
        Map.of("source-target", target, "source-file", file, "source", editor.node())
                .forEach((id, control) -> control.setId(id));
        target.setAccessibleText("Target");
        file.setAccessibleText("Generated file");
        file.setMaxWidth(Double.MAX_VALUE);
        file.setPrefWidth(100);
        editor.makeReadOnly();
        node = new VBox(4, Controls.row(target, Controls.growing(file)), message, Controls.growing(editor.node()));
        node.setPadding(new Insets(4, 6, 0, 6));
        startAfresh();
        workspace.onOpened(this::startAfresh);
        workspace.onChange(this::refresh);
        target.valueProperty().subscribe(this::refresh);
        node.parentProperty().flatMap(Node::visibleProperty).subscribe(isShown -> refresh());
        workspace.selection().subscribe(() -> list(false));
        file.valueProperty().subscribe(this::show);
    }

    public Node node() {
        return node;
    }

    private void startAfresh() {
        export = Optional.empty();
        target.setValue(workspace.project().isImportedFromOozie() ? ExportFormat.OOZIE : ExportFormat.AZKABAN);
    }

    /** A hidden pane catches up when it is shown. */
    private void refresh() {
        if (node.getParent() == null || !node.getParent().isVisible()) {
            return;
        }
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        Optional<ExportFormat> format = Optional.of(target.getValue());
        exporting.run(
                () -> Checked.of(project.get(), choice, format),
                checked -> {
                    export = Optional.of(checked).filter(any -> checked.files().isPresent());
                    say(checked.problems().stream()
                            .filter(Problem::isError)
                            .findFirst()
                            .map(error -> "Nothing can be exported: "
                                    + error.address().describe() + ": " + error.text())
                            .orElse(""));
                    list(true);
                },
                this::say);
    }

    private void say(String text) {
        message.setText(text);
        Controls.show(message, !text.isEmpty());
    }

    private Address subject() {
        return workspace.selection().get().subject().orElse(Address.PROJECT);
    }

    private void list(boolean keepsFile) {
        String before = file.getValue();
        List<String> files = export.filter(any -> node.getParent().isVisible())
                .map(checked -> GeneratedFiles.of(checked, subject()))
                .orElse(List.of());
        if (!files.equals(file.getItems())) {
            file.getItems().setAll(files);
        }
        file.setValue(
                keepsFile && before != null && files.contains(before)
                        ? before
                        : files.stream()
                                .max(Comparator.comparing(
                                        path -> path.endsWith(subject().step() + ".job")))
                                .orElse(null));
        show();
        if (!keepsFile || !Objects.equals(before, file.getValue())) {
            editor.selectFirst(
                    Pattern.compile("name(=\"|: )" + Pattern.quote(subject().step()) + "(\"|$)", Pattern.MULTILINE));
        }
    }

    private void show() {
        Optional<String> path = Optional.ofNullable(file.getValue());
        editor.use(Syntax.forFile(path.orElse("")));
        editor.show(export.flatMap(Checked::files)
                .flatMap(tree ->
                        path.filter(name -> tree.files().containsKey(name)).map(tree::text))
                .orElse(""));
    }
}
