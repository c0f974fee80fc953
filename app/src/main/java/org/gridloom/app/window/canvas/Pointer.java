package org.gridloom.app.window.canvas;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.edit.Connection;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.paint.Viewport;

/** Turns the mouse, the wheel and the keys on a canvas into gestures and commands. */
final class Pointer {
    /** A press that moves less than this many pixels is a click. */
    static final double SLACK = 4;

    private static final double HANDLE_REACH = 12;

    private final WorkflowCanvas canvas;
    private final CanvasView view;
    private final CanvasCommands commands;
    private final ContextMenu menu = new ContextMenu();
    private Optional<Gesture> gesture = Optional.empty();

    Pointer(WorkflowCanvas canvas, CanvasCommands commands) {
        this.commands = commands;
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
        } else if (gripAt(x, y).isPresent()) {
            gesture = gripAt(x, y);
        } else if (handleAt(x, y).isPresent()) {
            gesture = Optional.of(new LinkGesture(canvas, handleAt(x, y).get(), true, Optional.empty()));
        } else if (shape.isPresent()) {
            pressOn(shape.get(), mouse);
        } else if (mouse.isShiftDown()) {
            gesture = Optional.of(new BandGesture(canvas, view.pointAt(x, y)));
        } else {
            gesture = Optional.of(new PanGesture(view, view.viewport().get(), x, y, () -> selectLineAt(x, y)));
        }
    }

    /** Either end of a selected line can be moved. */
    private Optional<Gesture> gripAt(double x, double y) {
        Viewport viewport = view.viewport().get();
        Set<Connection> selected = canvas.selection().connections();
        return view.diagram().lines().stream()
                .filter(line -> !selected.isEmpty() && selected.contains(line.connection()))
                .flatMap(line -> Stream.of(0, line.route().size() - 1)
                        .filter(end -> Math.hypot(
                                        viewport.screenX(line.route().x(end)) - x,
                                        viewport.screenY(line.route().y(end)) - y)
                                <= HANDLE_REACH)
                        .<Gesture>map(end -> new LinkGesture(
                                canvas,
                                view.diagram().shapes().get(end == 0 ? line.target() : line.source()),
                                end != 0,
                                Optional.of(line.connection()))))
                .findFirst();
    }

    private void pressOn(Shape shape, MouseEvent mouse) {
        NodeId node = shape.id();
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
            gesture = Optional.of(
                    new MoveGesture(canvas, shape, new Point2D(mouse.getX(), mouse.getY()), !mouse.isAltDown()));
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

    /** The menu belongs to no control, so its keys are only shown. */
    private static MenuItem item(Command command) {
        MenuItem item = Controls.item(command.label(), command.action());
        command.keys().stream().findFirst().ifPresent(item::setAccelerator);
        return item;
    }

    private void hover(MouseEvent mouse) {
        Optional<NodeId> near = shapeAt(mouse.getX(), mouse.getY(), HANDLE_REACH)
                .filter(shape -> hasHandles() && !shape.id().isNote())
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
                        && !shape.id().isNote()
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
        if (key.getCode() == KeyCode.ESCAPE) {
            gesture.ifPresentOrElse(any -> abandon(), () -> canvas.select(Set.of(), Set.of()));
        }
        canvas.answer(key);
    }

    private void showMenu(ContextMenuEvent request) {
        Optional<NodeId> node = shapeAt(request.getX(), request.getY(), 0).map(Shape::id);
        if (!request.isKeyboardTrigger() && node.isEmpty()) {
            selectLineAt(request.getX(), request.getY());
        } else if (!request.isKeyboardTrigger() && !canvas.selection().nodes().contains(node.get())) {
            canvas.select(Set.of(node.get()), Set.of());
        }
        menu.getItems().clear();
        for (List<Command> group : commands.forMenu()) {
            List<MenuItem> items = group.stream()
                    .filter(command -> command.applies().getAsBoolean())
                    .map(Pointer::item)
                    .toList();
            menu.getItems()
                    .addAll(
                            items.isEmpty() || menu.getItems().isEmpty()
                                    ? List.of()
                                    : List.of(new SeparatorMenuItem()));
            menu.getItems().addAll(items);
        }
        menu.show(view, request.getScreenX(), request.getScreenY());
    }
}
