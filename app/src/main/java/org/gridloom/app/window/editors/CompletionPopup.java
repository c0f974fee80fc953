package org.gridloom.app.window.editors;

import java.util.List;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Popup;

/** The list of suggestions under an editor's caret. The editor keeps the focus, so typing goes on. */
final class CompletionPopup {
    private static final int ROW_HEIGHT = 24;
    private static final int MOST_ROWS = 8;

    private final TypingPlace area;
    private final Completions completions;
    private final Popup popup = new Popup();
    private final ListView<Completions.Suggestion> list = new ListView<>();

    CompletionPopup(TypingPlace area, Completions completions) {
        this.area = area;
        this.completions = completions;
        list.setId("completions");
        list.getStyleClass().add("completions");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(view -> new Row());
        list.setOnMouseClicked(event -> accept());
        popup.getContent().add(list);
        popup.setAutoHide(true);
        popup.setConsumeAutoHidingEvents(false);
        area.node().addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        area.node().focusedProperty().addListener((focus, was, focused) -> popup.hide());
    }

    /** Follows the typing, but stays away while nothing of a word is typed, and once one is complete. */
    void typed() {
        String text = area.text().get();
        int caret = area.caret().getAsInt();
        List<Completions.Suggestion> found = completions.at(text, caret);
        boolean wanted = found.stream().allMatch(suggestion -> {
            String begun = text.substring(suggestion.start(), caret);
            return !begun.equalsIgnoreCase(suggestion.text())
                    && (begun.length() > 1 || begun.equals("$") || text.startsWith(".", suggestion.start() - 1));
        });
        show(wanted ? found : List.of());
    }

    void hide() {
        popup.hide();
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.SPACE && key.isControlDown()) {
            show(completions.at(area.text().get(), area.caret().getAsInt()));
            key.consume();
        } else if (popup.isShowing()) {
            switch (key.getCode()) {
                case DOWN, UP -> {
                    int row = Math.floorMod(
                            list.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.DOWN ? 1 : -1),
                            list.getItems().size());
                    list.getSelectionModel().select(row);
                    list.scrollTo(Math.max(0, row - MOST_ROWS + 1));
                    key.consume();
                }
                case ENTER, TAB -> {
                    accept();
                    key.consume();
                }
                default -> popup.hide();
            }
        }
    }

    private void show(List<Completions.Suggestion> suggestions) {
        if (suggestions.isEmpty()) {
            popup.hide();
            return;
        }
        list.getItems().setAll(suggestions);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        list.setPrefHeight(Math.min(MOST_ROWS, suggestions.size()) * ROW_HEIGHT + 2);
        area.anchor().get().ifPresent(caret -> popup.show(area.node(), caret.getMinX(), caret.getMaxY() + 2));
    }

    private void accept() {
        Completions.Suggestion chosen = list.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            area.replacer().accept(chosen);
        }
        popup.hide();
    }

    private static final class Row extends ListCell<Completions.Suggestion> {
        @Override
        protected void updateItem(Completions.Suggestion suggestion, boolean empty) {
            super.updateItem(suggestion, empty);
            setText(empty || suggestion == null ? null : suggestion.text() + "  \u00b7  " + suggestion.detail());
        }
    }
}
