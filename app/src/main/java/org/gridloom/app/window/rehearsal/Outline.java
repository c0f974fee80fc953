package org.gridloom.app.window.rehearsal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import org.gridloom.app.window.shared.Controls;
import org.kordamp.ikonli.javafx.FontIcon;

/** A list of headings, and beside it the text of the chosen one. */
final class Outline<T> {
    private final ListView<Row<T>> list = new ListView<>();
    private final TextArea text = new TextArea();
    private final Label placeholder = Controls.muted("");
    private final SplitPane node = new SplitPane(list, text);

    /**
     * One heading.
     *
     * @param key finds it again after the rows were replaced
     * @param style the colour of its icon; may be empty
     */
    record Row<T>(
            String key,
            int depth,
            String icon,
            String style,
            String heading,
            Supplier<String> text,
            Optional<T> subject) {}

    /** A double click or Enter opens a row's subject. */
    Outline(String id, boolean wraps, Consumer<T> open) {
        list.setId(id + "-list");
        list.getStyleClass().add("plain");
        list.setCellFactory(view -> new RowCell<>());
        placeholder.setWrapText(true);
        placeholder.setPadding(new Insets(8));
        list.setPlaceholder(placeholder);
        Controls.onOpen(list, row -> row.subject().ifPresent(open));
        text.setId(id + "-text");
        text.getStyleClass().add("code");
        text.setEditable(false);
        text.setWrapText(wraps);
        text.setAccessibleText("Values");
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(row -> text.setText(row == null ? "" : row.text().get()));
        node.setDividerPositions(0.42);
    }

    Node node() {
        return Controls.growing(node);
    }

    Optional<T> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).flatMap(Row::subject);
    }

    void onChosen(Runnable listener) {
        list.getSelectionModel().selectedItemProperty().subscribe(listener);
    }

    void show(List<Row<T>> rows) {
        Optional<String> key =
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Row::key);
        list.getItems().setAll(rows);
        list.getSelectionModel()
                .select(IntStream.range(0, rows.size())
                        .filter(index -> key.equals(Optional.of(rows.get(index).key())))
                        .findFirst()
                        .orElse(0));
    }

    void showInstead(String message) {
        placeholder.setText(message);
        list.getItems().clear();
    }

    /** Chooses the first row whose subject passes, unless the chosen one does. */
    void choose(Predicate<T> test) {
        if (chosen().filter(test).isEmpty()) {
            IntStream.range(0, list.getItems().size())
                    .filter(index ->
                            list.getItems().get(index).subject().filter(test).isPresent())
                    .findFirst()
                    .ifPresent(index -> {
                        list.getSelectionModel().select(index);
                        list.scrollTo(index);
                    });
        }
    }

    private static final class RowCell<T> extends ListCell<Row<T>> {
        RowCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Row<T> row, boolean empty) {
            super.updateItem(row, empty);
            setText(empty ? "" : row.heading());
            setGraphic(empty ? null : icon(row));
        }

        private static Node icon(Row<?> row) {
            FontIcon icon = Controls.icon(row.icon());
            icon.getStyleClass().add(row.style());
            HBox indented = new HBox(icon);
            indented.setAlignment(Pos.CENTER);
            indented.setPadding(new Insets(0, 0, 0, 14.0 * row.depth()));
            return indented;
        }
    }
}
