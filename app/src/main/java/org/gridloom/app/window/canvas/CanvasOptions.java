package org.gridloom.app.window.canvas;

import static java.util.stream.Collectors.toSet;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.NodeId;
import org.gridloom.renderers.diagram.Diagram;

/** The switches for what a canvas shows. */
final class CanvasOptions {
    private final Map<CheckMenuItem, String> keys = new LinkedHashMap<>();
    final BooleanProperty upstream = option("Highlight upstream", "U");
    final BooleanProperty downstream = option("Highlight downstream", "J");
    final BooleanProperty hidesFailureLinks = option("Hide failure links", "F");
    final BooleanProperty outline = option("Outline", "O");
    final BooleanProperty minimap = option("Minimap", "M");

    CanvasOptions(Runnable onChange) {
        minimap.set(true);
        keys.keySet().forEach(item -> item.selectedProperty().subscribe(onChange));
    }

    Node menu() {
        MenuButton menu =
                new MenuButton("Show", Controls.icon("eye"), keys.keySet().toArray(MenuItem[]::new));
        menu.setId("canvas-options");
        menu.setMinWidth(Region.USE_PREF_SIZE);
        menu.getStyleClass().addAll(Styles.FLAT, Styles.SMALL);
        return menu;
    }

    List<Command> commands() {
        return keys.entrySet().stream()
                .map(option -> Command.of(
                        option.getKey().getUserData() + ", on or off",
                        option.getValue(),
                        () -> option.getKey().setSelected(!option.getKey().isSelected())))
                .toList();
    }

    /** The nodes that stand out, if any do. */
    Optional<Set<NodeId>> focus(Diagram diagram, Set<NodeId> selected) {
        return Optional.of(selected)
                .filter(any -> !selected.isEmpty() && (upstream.get() || downstream.get()))
                .map(nodes -> Stream.concat(
                                (upstream.get() ? Walking.reach(diagram, nodes, false) : nodes).stream(),
                                (downstream.get() ? Walking.reach(diagram, nodes, true) : nodes).stream())
                        .collect(toSet()));
    }

    private BooleanProperty option(String label, String key) {
        CheckMenuItem item = new CheckMenuItem(label + " (" + key + ")");
        item.setUserData(label);
        keys.put(item, key);
        return item.selectedProperty();
    }
}
