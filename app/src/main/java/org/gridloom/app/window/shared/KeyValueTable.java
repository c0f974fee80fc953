package org.gridloom.app.window.shared;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.gridloom.model.design.Ordered;

/** Names with values, edited in place. An empty row at the end takes the next entry. */
public final class KeyValueTable {
    /** A longer name or value gets the table's whole width. */
    private static final int FITS_BESIDE = 14;

    private final VBox box = new VBox(4);
    private final List<Row> rows = new ArrayList<>();
    private final Consumer<Map<String, String>> onEdit;

    private boolean isStacked;

    private record Row(TextField key, TextField value, String original, Node node) {
        /** A field drops line breaks and tabs, so an untouched value is taken as it was. */
        String text() {
            return value.getText().equals(oneLine(original)) ? original : value.getText();
        }
    }

    public KeyValueTable(Consumer<Map<String, String>> onEdit) {
        this.onEdit = onEdit;
        addRow("", "");
    }

    public static String oneLine(String text) {
        return text.replace("\n", "\u21b5").replace("\t", "\u21e5").replaceAll("\\p{Cntrl}", "\ufffd");
    }

    /** Turns the signs that {@link #oneLine} shows back into what they stand for. */
    public static String fromOneLine(String text) {
        return text.replace("\u21b5", "\n").replace("\u21e5", "\t");
    }

    /** The name in the row that one of a table's fields belongs to. */
    public static String keyOf(TextInputControl field) {
        return field.getUserData() instanceof TextField key ? key.getText().strip() : "";
    }

    /** The row with that name, among those of the tables within the node. */
    public static Optional<Node> rowOf(Node within, String key) {
        return within.lookupAll(".value").stream()
                .filter(field -> keyOf((TextInputControl) field).equals(key))
                .findFirst();
    }

    public Node node() {
        return box;
    }

    /** Leaves the rows alone if they already say this, so that typing is not disturbed. */
    public void show(Map<String, String> entries) {
        if (!entries.equals(entries())) {
            rows.clear();
            box.getChildren().clear();
            isStacked = entries.entrySet().stream()
                    .anyMatch(entry ->
                            Math.max(entry.getKey().length(), entry.getValue().length()) > FITS_BESIDE);
            box.setSpacing(isStacked ? 8 : 4);
            entries.forEach(this::addRow);
            addRow("", "");
        }
    }

    private Map<String, String> entries() {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Row row : rows) {
            String key = row.key().getText().strip();
            boolean repeated = !key.isEmpty() && entries.putIfAbsent(key, fromOneLine(row.text())) != null;
            row.key().pseudoClassStateChanged(Styles.STATE_DANGER, repeated);
        }
        return entries;
    }

    private void addRow(String key, String value) {
        TextField keyField = field(key, "name", "key");
        TextField valueField = field(oneLine(value), "value", "value");
        Stream.of(keyField, valueField).forEach(field -> field.setUserData(keyField));
        HBox line = isStacked
                ? Controls.row(Controls.growing(new VBox(keyField, valueField)))
                : Controls.row(keyField, valueField);
        line.getStyleClass().add(isStacked ? "stacked" : "paired");
        Row row = new Row(keyField, valueField, value, line);
        Button remove = Controls.iconButton("Remove", "x", () -> {
            rows.remove(row);
            box.getChildren().remove(line);
            edited();
        });
        remove.setFocusTraversable(false);
        remove.visibleProperty().bind(keyField.textProperty().isNotEmpty());
        line.getChildren().add(remove);
        rows.add(row);
        box.getChildren().add(line);
    }

    private TextField field(String text, String prompt, String style) {
        TextField field = Controls.growing(new TextField(text) {
            @Override
            public void paste() {
                String copied = Objects.requireNonNullElse(
                        Clipboard.getSystemClipboard().getString(), "");
                // One line with = in it is an ordinary value.
                Map<String, String> pairs =
                        style.equals("key") || copied.strip().lines().count() > 1 ? PastedPairs.of(copied) : Map.of();
                if (pairs.isEmpty()) {
                    super.paste();
                } else {
                    show(Ordered.merged(entries(), pairs));
                    edited();
                    rows.get(rows.size() - 1).key().requestFocus();
                }
            }
        });
        field.setAccessibleText(prompt);
        field.setPromptText(prompt);
        field.setPrefWidth(80);
        field.getStyleClass().add(style);
        field.textProperty().addListener((property, before, after) -> edited());
        return field;
    }

    private void edited() {
        if (rows.isEmpty() || !rows.get(rows.size() - 1).key().getText().isEmpty()) {
            addRow("", "");
        }
        onEdit.accept(entries());
    }
}
