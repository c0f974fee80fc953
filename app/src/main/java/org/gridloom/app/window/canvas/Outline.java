package org.gridloom.app.window.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.Connection;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** A canvas's nodes as a list from top to bottom, each named in full for a screen reader. */
final class Outline {
    private final WorkflowCanvas canvas;
    private final ListView<Shape> list = new ListView<>();
    private Optional<Diagram> listed = Optional.empty();
    private boolean showing;

    Outline(WorkflowCanvas canvas) {
        this.canvas = canvas;
        list.setId("outline");
        list.setAccessibleText("Outline of workflow " + canvas.workflow());
        list.getStyleClass().add("plain");
        list.setPrefWidth(260);
        list.setMinWidth(150);
        list.setPlaceholder(Controls.muted("No steps yet."));
        list.setCellFactory(view -> new ShapeCell());
        list.getSelectionModel().selectedItemProperty().addListener((item, before, shape) -> {
            if (!showing && shape != null) {
                canvas.select(Set.of(shape.id()), Set.of());
                canvas.reveal(shape.id());
            }
        });
    }

    static String describe(CanvasView view, Shape shape) {
        int index = view.diagram().indexOf(shape.id()).orElse(-1);
        List<Connection> lines = view.diagram().lines().stream()
                .filter(line -> line.source() == index || line.target() == index)
                .map(Line::connection)
                .toList();
        List<String> before = lines.stream()
                .filter(line -> line.target().equals(shape.id()))
                .map(line -> (line instanceof Connection.Flow flow
                                        && flow.link().kind().followsFailure()
                                ? "a failure of "
                                : "")
                        + line.source().name())
                .toList();
        List<String> after = lines.stream()
                .filter(line -> line.source().equals(shape.id()))
                .map(line -> line.target().name())
                .toList();
        return (shape.id().isNote() ? shape.title() : shape.id().name()) + ", "
                + shape.look().label() + (shape.faded() ? ", does not run" : "")
                + Optional.ofNullable(view.highlights().marks().get(shape.id()))
                        .map(mark -> ", " + Words.of(mark))
                        .orElse("")
                + (before.isEmpty() ? "" : "; after " + Words.some(before, 5))
                + (after.isEmpty() ? "" : "; before " + Words.some(after, 5));
    }

    Node node() {
        return list;
    }

    void refresh(boolean isShown) {
        if (isShown && !list.isVisible()) {
            Platform.runLater(list::requestFocus);
        }
        Controls.show(list, isShown);
        if (isShown) {
            showing = true;
            Diagram diagram = canvas.view().diagram();
            if (!listed.equals(Optional.of(diagram))) {
                listed = Optional.of(diagram);
                list.getItems()
                        .setAll(diagram.shapes().stream()
                                .sorted(Comparator.comparingDouble(
                                                (Shape shape) -> shape.box().top())
                                        .thenComparingDouble(
                                                shape -> shape.box().left()))
                                .toList());
            }
            canvas.selection().nodes().stream()
                    .findFirst()
                    .flatMap(diagram::shape)
                    .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
            showing = false;
        }
    }

    private final class ShapeCell extends ListCell<Shape> {
        ShapeCell() {
            setPrefWidth(0);
            setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        }

        @Override
        protected void updateItem(Shape shape, boolean empty) {
            super.updateItem(shape, empty);
            setText(empty ? null : shape.id().name());
            setGraphic(empty ? null : Controls.badge(shape.look()));
            setAccessibleText(empty ? null : describe(canvas.view(), shape));
        }
    }
}
