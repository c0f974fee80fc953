package org.gridloom.app.window.canvas;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.gridloom.app.window.shared.Controls;

/** The row above a canvas, with its zoom buttons. */
final class CanvasHeader {
    private CanvasHeader() {}

    static Node of(Node title, CanvasView view, Node... more) {
        Label zoom = Controls.muted("");
        zoom.setMinWidth(44);
        zoom.setAlignment(Pos.CENTER);
        zoom.textProperty().bind(view.viewport().map(viewport -> Math.max(1, Math.round(viewport.zoom() * 100)) + "%"));
        Button fit = Controls.iconButton("Show everything (0)", "maximize", view::fit);
        fit.setId("fit");
        HBox header = Controls.row(
                title,
                Controls.spacer(),
                Controls.iconButton("Zoom out (-)", "zoom-out", () -> view.zoomBy(0.8)),
                zoom,
                Controls.iconButton("Zoom in (+, or Ctrl and the wheel)", "zoom-in", () -> view.zoomBy(1.25)),
                fit);
        header.getChildren().addAll(2, List.of(more));
        header.getStyleClass().add("canvas-header");
        return header;
    }
}
