package org.gridloom.app.window.editors;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.View;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.store.TextFiles;

/** Edits one of the project's text files. Its changes are undone and saved with the project. */
final class ScriptEditor {
    private final Workspace workspace;
    private final String path;
    private final CodeEditor editor;
    private final String opened;

    ScriptEditor(Workspace workspace, String path, String text) {
        this.workspace = workspace;
        this.path = path;
        this.opened = text;
        boolean sql = path.matches("(?is).*\\.[sh]ql");
        // Scripts travel as they are, so they take no definitions.
        editor = new CodeEditor(
                sql ? Syntax.SQL : Syntax.PLAIN,
                sql ? new SqlCompletions(this::tables, Map::of) : Completions.NONE,
                edited -> workspace.apply(
                        ElementEdits.putFile(path, FileContent.of(edited)).merging("file:" + path)));
        editor.node().setId("script");
        editor.show(text);
    }

    Node node() {
        return editor.node();
    }

    void refresh() {
        FileContent content = workspace.project().files().get(path);
        editor.show(content instanceof FileContent.InMemory edited ? TextFiles.read(path, edited) : opened);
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
