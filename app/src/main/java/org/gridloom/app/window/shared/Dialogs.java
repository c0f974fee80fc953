package org.gridloom.app.window.shared;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.gridloom.model.problem.Problem;

/** The window's dialogs. None of them blocks: each calls back. */
public final class Dialogs {
    private final Window owner;

    /** A button, and what it does. The first of a dialog's is the default. */
    public record Answer(String label, Runnable action) {}

    public Dialogs(Window owner) {
        this.owner = owner;
    }

    public void error(String title, String message) {
        Alert alert = new Alert(Alert.AlertType.ERROR, "", ButtonType.OK);
        alert.setHeaderText(title);
        show(alert, title, wrapped(message));
    }

    /** Lists the problems, if there are any. */
    public void report(String title, List<Problem> problems) {
        if (problems.isEmpty()) {
            return;
        }
        ListView<Problem> list = new ListView<>(FXCollections.observableArrayList(problems));
        list.setCellFactory(view -> new ProblemCell());
        list.getStyleClass().addAll("plain", "wrapping");
        list.setPrefSize(620, Math.min(360, 30 + 56 * problems.size()));
        Alert alert = new Alert(Alert.AlertType.NONE, "", ButtonType.OK);
        alert.setHeaderText(title);
        show(alert, title, new VBox(list));
    }

    public void ask(String title, String question, Answer... answers) {
        ask(title, wrapped(question), new SimpleBooleanProperty(true), answers);
    }

    /** The first answer can be given only while the content is valid. */
    public void ask(String title, Node content, BooleanExpression valid, Answer... answers) {
        Dialog<ButtonType> dialog = new Dialog<>();
        Map<ButtonType, Runnable> actions = new LinkedHashMap<>();
        for (Answer answer : answers) {
            actions.put(
                    new ButtonType(
                            answer.label(),
                            actions.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER),
                    answer.action());
        }
        dialog.getDialogPane().getButtonTypes().addAll(actions.keySet());
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(actions.keySet().iterator().next())
                .disableProperty()
                .bind(valid.not());
        dialog.setHeaderText(title);
        dialog.setOnHidden(event -> Platform.runLater(actions.getOrDefault(dialog.getResult(), () -> {})));
        show(dialog, title, content);
    }

    public void askName(String title, String suggestion, Consumer<String> then) {
        TextField name = new TextField(suggestion);
        name.setId("new-name");
        name.setPrefColumnCount(26);
        ask(
                title,
                new VBox(name),
                name.textProperty().isNotEmpty(),
                new Answer("OK", () -> then.accept(name.getText().strip())));
        name.requestFocus();
        name.selectAll();
    }

    private void show(Dialog<ButtonType> dialog, String title, Node content) {
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.show();
    }

    private static Node wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(460);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }
}
