package org.gridloom.app.window.editors;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.scene.Node;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.View;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.store.TextFiles;

/** Edits one of the project's text files. Its changes are undone and saved with the project. */
final class ScriptEditor {
    private final Workspace workspace;
    private final String path;
    private final CodeEditor editor;
    private Optional<FileContent> shown;

    ScriptEditor(Workspace workspace, String path, String text) {
        this.workspace = workspace;
        this.path = path;
        shown = content().filter(FileContent.OnDisk.class::isInstance);
        boolean sql = Syntax.forFile(path).equals(Syntax.SQL);
        // Scripts travel as they are, so they take no definitions.
        editor = new CodeEditor(
                Syntax.forFile(path), sql ? new SqlCompletions(this::tables, Map::of) : Completions.NONE, edited -> {
                    shown = Optional.of(FileContent.of(edited));
                    workspace.apply(
                            ElementEdits.putFile(path, shown.orElseThrow()).merging("file:" + path));
                });
        editor.node().setId("script");
        editor.show(text);
    }

    Node node() {
        return editor.node();
    }

    /** Follows undo, and changes made outside. */
    void refresh() {
        Optional<FileContent> content = content();
        if (content.equals(shown)) {
            return;
        }
        shown = content;
        if (content.orElse(null) instanceof FileContent.OnDisk) {
            // Typing into the earlier text would undo the change unseen.
            editor.node().setDisable(true);
            ForkJoinPool.commonPool().execute(() -> Platform.runLater(read(content)));
        } else {
            read(content).run();
        }
    }

    /** Returns what shows the outcome. */
    private Runnable read(Optional<FileContent> content) {
        try {
            String text = content.map(bytes -> TextFiles.read(path, bytes)).orElse("");
            return () -> {
                if (content.equals(shown)) {
                    editor.show(text);
                    editor.node().setDisable(false);
                }
            };
        } catch (Failure notText) {
            return () -> {
                editor.node().setDisable(content.equals(shown));
                workspace.notice().set(notText.getMessage());
            };
        }
    }

    private Optional<FileContent> content() {
        return Optional.ofNullable(workspace.project().files().get(path));
    }

    /** Each view, under its table's name if it has one. */
    private Map<String, List<String>> tables() {
        Definitions definitions = Definitions.of(workspace.project(), workspace.choice());
        Map<String, List<String>> tables = new LinkedHashMap<>();
        for (View view : workspace.project().views()) {
            String table = view.storage() == View.Storage.HIVE ? view.location() : view.table();
            tables.put(
                    table.isEmpty()
                            ? CdfLinks.defaultAlias(view.name())
                            : definitions.fill(table).text(),
                    view.fields().names());
        }
        return tables;
    }
}
