package org.gridloom.app.window.shared;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.gridloom.model.problem.Problem;
import org.gridloom.renderers.diagram.Look;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls that the whole window makes alike. */
public final class Controls {
    private Controls() {}

    public static FontIcon icon(String name) {
        return new FontIcon("fth-" + name);
    }

    /** The icon on its colour, as on the canvas. */
    public static Node badge(Look look) {
        StackPane badge = new StackPane(icon(look.icon()));
        badge.getStyleClass().add("badge");
        badge.setStyle("-fx-background-color: #%06x".formatted(look.colour()));
        return badge;
    }

    public static Button button(String label, String icon, Runnable action) {
        Button button = new Button(label, icon(icon));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button smallButton(String label, String icon, Runnable action) {
        Button button = button(label, icon, action);
        button.getStyleClass().add(Styles.SMALL);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** A paragraph of a dialog. */
    public static Label wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(460);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Runs on a double click and on Enter. */
    public static <T> void onOpen(ListView<T> list, Consumer<T> action) {
        Runnable open = () ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                open.run();
            }
        });
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                open.run();
            }
        });
    }

    public static Button iconButton(String label, String icon, Runnable action) {
        Button button = button("", icon, action);
        button.getStyleClass().addAll(Styles.FLAT, Styles.BUTTON_ICON);
        button.setAccessibleText(label);
        button.setTooltip(new Tooltip(label));
        return button;
    }

    public static MenuItem item(String label, Runnable action) {
        MenuItem item = new MenuItem(label);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Label muted(String text) {
        Label label = new Label(text);
        label.getStyleClass().add(Styles.TEXT_MUTED);
        return label;
    }

    /** Small text that wraps. */
    public static Label hint(String text) {
        Label label = muted(text);
        label.getStyleClass().add("hint");
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label heading(String text) {
        Label label = new Label(text);
        label.getStyleClass().add("heading");
        return label;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(children);
        row.getStyleClass().add("row");
        return row;
    }

    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    /** Hides the node, and frees its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Runs on Enter and on leaving the field. */
    public static void onCommit(TextField field, Runnable commit) {
        field.setOnAction(event -> commit.run());
        field.focusedProperty().addListener((focus, was, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
    }

    public static Node severityIcon(Problem.Severity severity) {
        FontIcon icon = icon(
                severity == Problem.Severity.ERROR
                        ? "alert-circle"
                        : severity == Problem.Severity.WARNING ? "alert-triangle" : "info");
        icon.getStyleClass()
                .add(
                        severity == Problem.Severity.ERROR
                                ? Styles.DANGER
                                : severity == Problem.Severity.WARNING ? Styles.WARNING : Styles.ACCENT);
        return icon;
    }

    /** A drop-down list whose items are shown by a label of their own. */
    public static <T> ComboBox<T> choices(List<T> items, Function<T, String> label) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(items));
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(T item) {
                return item == null ? "" : label.apply(item);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
        box.getSelectionModel().selectFirst();
        return box;
    }
}
