package org.gridloom.app.window.inspector;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;

/** Sections that can be folded away. Their content joins the scene when they are first opened. */
final class Folding {
    private Folding() {}

    static Node section(String title, Node content, boolean open) {
        TitledPane pane = new TitledPane(title, null);
        // A folded section is not its content's parent yet.
        content.setUserData(pane);
        pane.setMnemonicParsing(false);
        pane.setExpanded(open);
        // Styling the fields that nobody sees would take most of the time that a form needs to appear.
        pane.expandedProperty().subscribe(expanded -> {
            if (expanded) {
                pane.setContent(content);
            }
        });
        pane.setAnimated(false);
        pane.getStyleClass().add(Styles.DENSE);
        return pane;
    }

    /** Opens the sections around the node. */
    static void unfold(Node node) {
        Stream.iterate(
                        node,
                        Objects::nonNull,
                        inner -> inner.getUserData() instanceof TitledPane section ? section : inner.getParent())
                .filter(TitledPane.class::isInstance)
                .forEach(section -> ((TitledPane) section).setExpanded(true));
    }
}
