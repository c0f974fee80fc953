package org.gridloom.app.window.shared;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Problem;

/**
 * The window's dialogs. None of them blocks: each calls back. They lie inside the window, since some window managers
 * give JavaFX's own dialogs the wrong size and place.
 */
public final class Dialogs {
    private final StackPane layers = new StackPane();

    /** A button, and what it does. The first of a dialog's is the default. */
    public record Answer(String label, Runnable action) {}

    private record Shown(Button first, Runnable close) {}

    /** The scene's root: the content, with any dialogs over it. */
    public Parent over(Node content) {
        layers.getChildren().add(0, content);
        return layers;
    }

    public boolean isShowing() {
        return layers.getChildren().size() > 1;
    }

    public void error(String title, String message) {
        inform(title, Controls.wrapped(message));
    }

    /** Lists the problems, if there are any. */
    public void report(String title, List<Problem> problems) {
        if (problems.isEmpty()) {
            return;
        }
        ListView<Problem> list = new ListView<>(FXCollections.observableArrayList(problems));
        list.setCellFactory(view -> new ProblemCell());
        list.getStyleClass().addAll("plain", "wrapping");
        list.setFocusTraversable(false);
        list.setPrefSize(620, Math.min(360, 20 + 56 * problems.size()));
        inform(title, list);
    }

    public void ask(String title, String question, Answer... answers) {
        ask(title, Controls.wrapped(question), new SimpleBooleanProperty(true), answers);
    }

    /** The first answer can be given only while the content is valid. Returns its button. */
    public Button ask(String title, Node content, BooleanExpression valid, Answer... answers) {
        return show(
                        title,
                        content,
                        valid,
                        Stream.concat(Stream.of(answers), Stream.of(new Answer("Cancel", () -> {})))
                                .toList())
                .first();
    }

    /** For what cannot be taken back: a stray Enter does not agree to it. */
    public void askWarily(String title, Node content, Answer yes, Runnable onCancel) {
        Button agree = show(
                        title, content, new SimpleBooleanProperty(true), List.of(yes, new Answer("Cancel", onCancel)))
                .first();
        agree.setDefaultButton(false);
        agree.getParent().getChildrenUnmodifiable().get(0).requestFocus();
    }

    public void askName(String title, String suggestion, Consumer<String> then) {
        TextField name = new TextField(suggestion);
        name.setId("new-name");
        name.setPrefColumnCount(26);
        ask(
                title,
                name,
                name.textProperty().isNotEmpty(),
                new Answer("OK", () -> then.accept(name.getText().strip())));
        name.requestFocus();
        name.selectAll();
    }

    /** What is typed here is never saved. */
    public void askSecrets(List<String> names, Consumer<Map<String, String>> then, Runnable onCancel) {
        Map<String, PasswordField> fields = new LinkedHashMap<>();
        VBox content = new VBox(6);
        for (String name : names) {
            fields.put(name, new PasswordField());
            fields.get(name).setId("secret-" + name);
            content.getChildren()
                    .addAll(
                            new Label(name),
                            fields.get(name),
                            Controls.hint("Or set " + Secrets.variable(name) + " before starting Gridloom."));
        }
        content.setPrefWidth(440);
        show(
                "Secrets",
                content,
                new SimpleBooleanProperty(true),
                List.of(
                        new Answer("OK", () -> then.accept(Ordered.mapValues(fields, PasswordField::getText))),
                        new Answer("Cancel", onCancel)));
        fields.get(names.get(0)).requestFocus();
    }

    public void inform(String title, Node content) {
        show(title, content, new SimpleBooleanProperty(true), List.of(new Answer("OK", () -> {})));
    }

    /** A dialog with just these answers. Returns what closes it without one. */
    public Runnable open(String title, Node content, Answer... answers) {
        return show(title, content, new SimpleBooleanProperty(true), List.of(answers))
                .close();
    }

    /** Escape gives the last answer. */
    private Shown show(String title, Node content, BooleanExpression valid, List<Answer> answers) {
        Label heading = new Label(title);
        heading.getStyleClass().add(Styles.TITLE_4);
        HBox buttons = new HBox(8);
        buttons.setAlignment(Pos.CENTER_RIGHT);
        VBox card = new VBox(heading, content, buttons);
        card.getStyleClass().add("dialog");
        card.setAccessibleRole(AccessibleRole.DIALOG);
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane layer = new StackPane(card);
        layer.getStyleClass().add("dialog-backdrop");
        Optional<Node> focusedBefore = Optional.ofNullable(layers.getScene().getFocusOwner());
        Runnable close = () -> {
            if (layer.getParent() != null) {
                change(() -> layers.getChildren().remove(layer));
                focusedBefore.ifPresent(Node::requestFocus);
            }
        };
        List<Button> byAnswer = answers.stream()
                .map(answer -> {
                    Button button = new Button(answer.label());
                    button.setMinWidth(Region.USE_PREF_SIZE);
                    button.setOnAction(event -> {
                        close.run();
                        Platform.runLater(answer.action());
                    });
                    buttons.getChildren().add(0, button);
                    return button;
                })
                .toList();
        byAnswer.get(0).setDefaultButton(true);
        byAnswer.get(0).disableProperty().bind(valid.not());
        byAnswer.get(byAnswer.size() - 1).setCancelButton(true);
        change(() -> layers.getChildren().add(layer));
        byAnswer.get(0).requestFocus();
        return new Shown(byAnswer.get(0), close);
    }

    /** Only the topmost layer takes keys and clicks. */
    private void change(Runnable layering) {
        layering.run();
        layers.getChildren()
                .forEach(layer -> layer.setDisable(layers.getChildren().indexOf(layer)
                        < layers.getChildren().size() - 1));
    }
}
