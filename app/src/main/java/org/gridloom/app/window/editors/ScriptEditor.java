package org.gridloom.app.window.editors;

import javafx.scene.Node;
import javafx.scene.control.TextArea;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.store.TextFiles;

/** Edits one of the project's text files. Its changes are undone and saved with the project. */
final class ScriptEditor {
    private final Workspace workspace;
    private final String path;
    private final TextArea area = new TextArea();
    private final String opened;
    private boolean showing;

    ScriptEditor(Workspace workspace, String path, String text) {
        this.workspace = workspace;
        this.path = path;
        this.opened = text;
        area.setId("script");
        area.getStyleClass().add("code");
        show(text);
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        area.textProperty().addListener((property, before, after) -> {
            if (!showing) {
                workspace.apply(ElementEdits.putFile(path, FileContent.of(after.replace("\n", lineEnd)))
                        .merging("file:" + path));
            }
        });
    }

    Node node() {
        return area;
    }

    void refresh() {
        FileContent content = workspace.project().files().get(path);
        show(content instanceof FileContent.InMemory edited ? TextFiles.read(path, edited) : opened);
    }

    private void show(String text) {
        if (!area.getText().equals(text.replace("\r\n", "\n"))) {
            showing = true;
            area.setText(text);
            showing = false;
        }
    }
}
