package org.gridloom.app.window.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.run.Slice;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.paint.Viewport;

/** Turns the mouse, the wheel and the keys on a canvas into gestures and commands. */
final class Pointer {
    /** A press that moves less than this many pixels is a click. */
    static final double SLACK = 4;

    private static final double HANDLE_REACH = 12;

    private final WorkflowCanvas canvas;
    private final CanvasView view;
    private final ContextMenu menu = new ContextMenu();
    private Optional<Gesture> gesture = Optional.empty();

    Pointer(WorkflowCanvas canvas) {
        this.canvas = canvas;
        this.view = canvas.view();
    }

    void install() {
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(mouse -> gesture.ifPresent(current -> current.drag(mouse.getX(), mouse.getY())));
        view.setOnMouseReleased(mouse -> finish(current -> current.release(mouse.getX(), mouse.getY())));
        view.setOnMouseMoved(this::hover);

        view.setOnKeyPressed(this::key);
        view.setOnContextMenuRequested(this::showMenu);
    }

    /** Drops a gesture whose diagram has changed under it. */
    void abandon() {
        finish(Gesture::cancel);
    }

    private void finish(Consumer<Gesture> ending) {
        Optional<Gesture> current = gesture;
        gesture = Optional.empty();
        current.ifPresent(ending);
    }

    private void press(MouseEvent mouse) {
        menu.hide();
        view.requestFocus();
        // Left to travel on, the press would give the focus to the tabs around the canvas.
        mouse.consume();
        abandon();
        double x = mouse.getX();
        double y = mouse.getY();
        Optional<Shape> shape = shapeAt(x, y, 0);
        if (mouse.getButton() != MouseButton.PRIMARY) {
            gesture = Optional.of(new PanGesture(view, view.viewport().get(), x, y, () -> {}));
        } else if (handleAt(x, y).isPresent()) {
            gesture = Optional.of(new LinkGesture(canvas, handleAt(x, y).get()));
        } else if (shape.isPresent()) {
            pressOn(shape.get().id(), mouse);
        } else if (mouse.isShiftDown()) {
            gesture = Optional.of(new BandGesture(canvas, view.pointAt(x, y)));
        } else {
            gesture = Optional.of(new PanGesture(view, view.viewport().get(), x, y, () -> selectLineAt(x, y)));
        }
    }

    private void pressOn(NodeId node, MouseEvent mouse) {
        Set<NodeId> selected = new HashSet<>(canvas.selection().nodes());
        if (mouse.isShiftDown() || mouse.isShortcutDown()) {
            if (!selected.remove(node)) {
                selected.add(node);
            }
            canvas.select(selected, Set.of());
        } else if (mouse.getClickCount() == 2 && canvas.childOf(node).isPresent()) {
            canvas.openChild(node);
        } else {
            canvas.select(selected.contains(node) ? selected : Set.of(node), Set.of());
            gesture = Optional.of(new MoveGesture(
                    canvas,
                    view.diagram(),
                    canvas.selection().nodes(),
                    mouse.getX(),
                    mouse.getY(),
                    () -> canvas.select(Set.of(node), Set.of())));
        }
    }

    private void selectLineAt(double x, double y) {
        Point point = view.pointAt(x, y);
        canvas.select(
                Set.of(),
                view.diagram()
                        .lineAt(point.x(), point.y(), 6 / view.viewport().get().zoom())
                        .map(line -> Set.of(line.connection()))
                        .orElse(Set.of()));
    }

    private void hover(MouseEvent mouse) {
        Optional<NodeId> near = shapeAt(mouse.getX(), mouse.getY(), HANDLE_REACH)
                .filter(shape -> hasHandles())
                .map(Shape::id);
        if (!near.equals(view.highlights().handle())) {
            view.highlight(shown -> shown.withHandle(near));
        }
        view.setCursor(handleAt(mouse.getX(), mouse.getY()).isPresent() ? Cursor.CROSSHAIR : Cursor.DEFAULT);
    }

    /** From afar a handle would cover its node. */
    private boolean hasHandles() {
        return view.viewport().get().zoom() >= 0.3;
    }

    private Optional<Shape> handleAt(double x, double y) {
        Viewport viewport = view.viewport().get();
        double reach = Math.min(HANDLE_REACH, Shape.HEIGHT * viewport.zoom() / 3);
        return shapeAt(x, y, HANDLE_REACH)
                .filter(shape -> hasHandles()
                        && Math.hypot(
                                        viewport.screenX(shape.box().centreX()) - x,
                                        viewport.screenY(shape.box().bottom()) - y)
                                <= reach);
    }

    private Optional<Shape> shapeAt(double x, double y, double pixels) {
        Viewport viewport = view.viewport().get();
        return view.diagram().shapeAt(viewport.diagramX(x), viewport.diagramY(y), pixels / viewport.zoom());
    }

    private void key(KeyEvent key) {
        switch (key.getCode()) {
            case DELETE, BACK_SPACE -> canvas.deleteSelection();
            case ENTER -> canvas.selection().nodes().stream().findFirst().ifPresent(canvas::openChild);
            case ESCAPE -> abandon();
            case PLUS, EQUALS, ADD -> view.zoomBy(1.25);
            case MINUS, SUBTRACT -> view.zoomBy(0.8);
            case DIGIT0 -> view.fit();
            case A -> {
                if (key.isShortcutDown()) {
                    canvas.select(
                            view.diagram().shapes().stream().map(Shape::id).collect(toSet()), Set.of());
                }
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void showMenu(ContextMenuEvent request) {
        Optional<NodeId> node = shapeAt(request.getX(), request.getY(), 0).map(Shape::id);
        if (node.isEmpty()) {
            selectLineAt(request.getX(), request.getY());
        } else if (!canvas.selection().nodes().contains(node.get())) {
            canvas.select(Set.of(node.get()), Set.of());
        }
        menu.getItems().clear();
        node.filter(chosen -> canvas.childOf(chosen).isPresent())
                .ifPresent(child -> menu.getItems().add(Controls.item("Open", () -> canvas.openChild(child))));
        if (node.filter(NodeId::isStep).isPresent()) {
            menu.getItems()
                    .addAll(
                            Controls.item("Run only this\u2026", () -> canvas.run(Slice.Reach.ONLY)),
                            Controls.item("Run from here\u2026", () -> canvas.run(Slice.Reach.FROM)),
                            Controls.item("Run up to here\u2026", () -> canvas.run(Slice.Reach.UP_TO)),
                            new SeparatorMenuItem());
        }
        boolean anything = node.isPresent() || !canvas.selection().connections().isEmpty();
        menu.getItems()
                .add(
                        anything
                                ? Controls.item("Delete", canvas::deleteSelection)
                                : Controls.item("Show everything", view::fit));
        menu.show(view, request.getScreenX(), request.getScreenY());
    }
}
