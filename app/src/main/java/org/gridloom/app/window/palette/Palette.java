package org.gridloom.app.window.palette;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;

/** The searchable list of things to drag onto a canvas. A double click or Enter adds one too. */
public final class Palette {
    private static final String DRAG_PREFIX = "gridloom-palette:";

    private final Workspace workspace;
    private final Consumer<PaletteItem> add;
    private final TextField search = new TextField();
    private final ListView<Row> list = new ListView<>();
    private final VBox panel;
    private List<Object> shownFor = List.of();

    /** A section's heading, or an item of it. */
    private record Row(String section, Optional<PaletteItem> item) {}

    public Palette(Workspace workspace, Consumer<PaletteItem> add) {
        this.workspace = workspace;
        this.add = add;
        search.setId("palette-search");
        search.setPromptText("Search the palette");
        search.textProperty().addListener((text, before, after) -> fill());
        search.setOnAction(event -> list.getItems().stream()
                .flatMap(row -> row.item().stream())
                .min(Comparator.comparingInt(
                        item -> item.label().toLowerCase(Locale.ROOT).indexOf(wanted())))
                .ifPresent(add));
        list.getStyleClass().addAll("plain", "palette");
        list.setCellFactory(view -> new RowCell());
        list.setPlaceholder(Controls.muted("Nothing matches."));
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .flatMap(Row::item)
                        .ifPresent(add);
            }
        });
        VBox.setMargin(search, new Insets(8));
        panel = new VBox(search, Controls.growing(list));
        workspace.onChange(this::fill);
    }

    /** The item that a drag carries, if it came from the palette. */
    public static Optional<PaletteItem> dragged(DragEvent drag, Project project) {
        String text = drag.getDragboard().hasString() ? drag.getDragboard().getString() : "";
        return PaletteItem.allFor(project).stream()
                .filter(item -> (DRAG_PREFIX + item.id()).equals(text))
                .findFirst();
    }

    public Node node() {
        return panel;
    }

    private String wanted() {
        return search.getText().strip().toLowerCase(Locale.ROOT);
    }

    private void fill() {
        Project project = workspace.project();
        String wanted = wanted();
        List<Object> sources = List.of(
                wanted,
                project.templates(),
                project.jobTypes(),
                project.views().names(),
                project.workflows().names());
        if (sources.equals(shownFor)) {
            return;
        }
        shownFor = sources;
        List<Row> rows = new ArrayList<>();
        for (PaletteItem item : PaletteItem.allFor(project)) {
            if (item.label().toLowerCase(Locale.ROOT).contains(wanted)) {
                if (rows.isEmpty() || !rows.get(rows.size() - 1).section().equals(item.section())) {
                    rows.add(new Row(item.section(), Optional.empty()));
                }
                rows.add(new Row(item.section(), Optional.of(item)));
            }
        }
        list.getItems().setAll(rows);
    }

    private final class RowCell extends ListCell<Row> {
        RowCell() {
            setPrefWidth(0);
            setOnMouseClicked(
                    click -> shown().filter(item -> click.getClickCount() == 2).ifPresent(add));
            setOnDragDetected(start -> shown().ifPresent(item -> {
                Dragboard board = startDragAndDrop(TransferMode.COPY);
                board.setContent(Map.of(DataFormat.PLAIN_TEXT, DRAG_PREFIX + item.id()));
                board.setDragView(getGraphic().snapshot(null, null), -12, -12);
            }));
        }

        @Override
        protected void updateItem(Row row, boolean empty) {
            super.updateItem(row, empty);
            setText(empty ? null : row.item().map(PaletteItem::label).orElse(row.section()));
            setGraphic(shown().map(item -> Controls.badge(item.look())).orElse(null));
            setTooltip(shown().map(item -> new Tooltip(item.help())).orElse(null));
            setId(shown().map(item -> "palette-" + item.id()).orElse(null));
            setMouseTransparent(shown().isEmpty());
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("section"), !empty && row.item().isEmpty());
        }

        private Optional<PaletteItem> shown() {
            return Optional.ofNullable(getItem()).flatMap(Row::item);
        }
    }
}
