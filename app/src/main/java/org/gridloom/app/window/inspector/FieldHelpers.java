package org.gridloom.app.window.inspector;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexRange;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import org.gridloom.app.window.editors.PlaceholderCompletions;
import org.gridloom.app.window.shared.Chooser;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.app.window.tree.ElementKinds;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.text.Piece;

/** Gives each field that holds a value of the design completion, and a menu for making the value a definition or moving it to a set. */
public record FieldHelpers(Workspace workspace, Dialogs dialogs) {
    /** The style class of what holds such fields. */
    public static final String VALUES = "values";

    /** A row's user data, if its fields are a job's properties. Returns the edit that moves one to the named set. */
    interface Mover {
        Edit move(TextInputControl field, String set);
    }

    public void install(Scene scene) {
        scene.focusOwnerProperty().subscribe(owner -> {
            if (owner instanceof TextInputControl field
                    && field.isEditable()
                    && field.getContextMenu() == null
                    && !"field-name".equals(field.getId())
                    && around(field).anyMatch(node -> node.getStyleClass().contains(VALUES))) {
                new PlaceholderCompletions(workspace).install(field);
                field.setContextMenu(menu(field));
            }
        });
    }

    private static Stream<Node> around(Node field) {
        return Stream.iterate(field, Objects::nonNull, Node::getParent);
    }

    private ContextMenu menu(TextInputControl field) {
        ContextMenu menu = new ContextMenu(
                Controls.item("Make this a definition\u2026", () -> define(field)),
                new SeparatorMenuItem(),
                Controls.item("Cut", field::cut),
                Controls.item("Copy", field::copy),
                Controls.item("Paste", field::paste),
                Controls.item("Select all", field::selectAll));
        around(field)
                .map(Node::getUserData)
                .filter(Mover.class::isInstance)
                .map(Mover.class::cast)
                .findFirst()
                .ifPresent(mover -> menu.getItems()
                        .add(1, Controls.item("Move to a property set\u2026", () -> move(field, mover))));
        return menu;
    }

    /** What is selected, or else the line that the caret is in. */
    private void define(TextInputControl field) {
        String text = field.getText();
        IndexRange range = field.getSelection().getLength() > 0
                ? field.getSelection()
                : new IndexRange(
                        text.lastIndexOf('\n', field.getCaretPosition() - 1) + 1,
                        (text + "\n").indexOf('\n', field.getCaretPosition()));
        String value = KeyValueTable.fromOneLine(text.substring(range.getStart(), range.getEnd()));
        dialogs.askName("Name the definition", KeyValueTable.keyOf(field), name -> {
            Project project = workspace.project();
            boolean isTaken = project.definitionSets().stream()
                            .anyMatch(set -> set.values().containsKey(name))
                    && !Definitions.of(project, GridChoice.DEFAULTS)
                            .written(name)
                            .equals(Optional.of(value));
            if (isTaken || !Names.isDefinition(name)) {
                dialogs.error(
                        "Nothing was defined",
                        isTaken
                                ? "'" + name + "' is defined already, as something else."
                                : "A definition's name has no spaces or braces.");
            } else if (workspace.apply(ElementEdits.define(DefinitionSet.DEFAULT, name, Optional.of(value)))) {
                field.replaceText(range, new Piece.Definition(name).source());
            }
        });
    }

    private void move(TextInputControl field, Mover mover) {
        Consumer<String> into = set -> workspace.apply(mover.move(field, set));
        Supplier<Node> icon = () -> Controls.badge(ElementKinds.look(Address.Kind.PROPERTY_SET));
        Chooser.show(
                dialogs,
                "Move it to",
                Stream.concat(
                                workspace.project().propertySets().names().stream()
                                        .map(set -> new Chooser.Option(set, "", icon, () -> into.accept(set))),
                                Stream.of(new Chooser.Option(
                                        "A new property set\u2026",
                                        "",
                                        icon,
                                        () -> dialogs.askName("New property set", "", into))))
                        .toList());
    }
}
