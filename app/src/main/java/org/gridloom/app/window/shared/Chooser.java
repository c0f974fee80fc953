package org.gridloom.app.window.shared;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** A dialog in which typing narrows a list, and Enter or a click takes a line of it. */
public final class Chooser {
    private static final int MOST_SHOWN = 200;

    private Chooser() {}

    public record Option(String label, String detail, Supplier<Node> icon, Runnable action) {}

    public static void show(Dialogs dialogs, String title, List<Option> options) {
        TextField search = new TextField();
        search.setId("chooser-search");
        search.setPromptText("Type to narrow the list");
        search.setAccessibleText(title);
        ListView<Option> list = new ListView<>();
        list.setId("chooser");
        list.getStyleClass().add("plain");
        list.setPrefSize(560, 320);
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.muted("Nothing matches."));
        list.setCellFactory(view -> new OptionCell());
        search.textProperty().subscribe(text -> {
            list.getItems().setAll(matching(options, text.strip().toLowerCase(Locale.ROOT)));
            list.getSelectionModel().selectFirst();
            list.scrollTo(0);
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP) {
                list.fireEvent(key.copyFor(list, list));
                key.consume();
            }
        });
        Button choose = dialogs.ask(
                title,
                new VBox(8, search, list),
                list.getSelectionModel().selectedItemProperty().isNotNull(),
                new Dialogs.Answer(
                        "Choose",
                        () -> list.getSelectionModel()
                                .getSelectedItem()
                                .action()
                                .run()));
        list.setOnMouseClicked(click -> choose.fire());
        search.requestFocus();
    }

    /** Those that hold every word. One that starts with the text comes first, and of those the shortest. */
    private static List<Option> matching(List<Option> options, String text) {
        String[] words = text.split("\\s+", -1);
        return options.stream()
                .filter(option -> Stream.of(words)
                        .allMatch((option.label() + " " + option.detail()).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparingInt(option -> !text.isEmpty()
                                && option.label().toLowerCase(Locale.ROOT).startsWith(text)
                        ? option.label().length()
                        : Integer.MAX_VALUE))
                .limit(MOST_SHOWN)
                .toList();
    }

    private static final class OptionCell extends ListCell<Option> {
        OptionCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Option option, boolean empty) {
            super.updateItem(option, empty);
            setAccessibleText(empty ? "" : option.label() + ", " + option.detail());
            setGraphic(
                    empty
                            ? null
                            : Controls.row(
                                    new Label(option.label(), option.icon().get()),
                                    Controls.spacer(),
                                    Controls.muted(option.detail())));
        }
    }
}
