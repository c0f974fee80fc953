package org.gridloom.app.window.canvas;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.gridloom.app.window.palette.PaletteItem;
import org.gridloom.app.window.shared.Chooser;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.edit.Rewiring;
import org.gridloom.model.problem.Address;
import org.gridloom.model.run.Slice;
import org.gridloom.renderers.diagram.Shape;

/** All that can be done on a workflow's canvas without a gesture. Its keys, its menu and the command palette offer the same. */
final class CanvasCommands {
    private final WorkflowCanvas canvas;
    private final CanvasHost host;
    private final CanvasClipboard clipboard;

    CanvasCommands(WorkflowCanvas canvas, CanvasHost host) {
        this.canvas = canvas;
        this.host = host;
        this.clipboard = new CanvasClipboard(canvas, host);
    }

    /** In groups, as the menu shows them. */
    List<List<Command>> forMenu() {
        BooleanSupplier nothing =
                () -> nodes().isEmpty() && canvas.selection().connections().isEmpty();
        BooleanSupplier steps = () -> nodes().stream().anyMatch(NodeId::isStep);
        BooleanSupplier copyable = () -> nodes().stream().anyMatch(node -> !node.isView());
        BooleanSupplier child = () -> only().flatMap(canvas::childOf).isPresent();
        BooleanSupplier named = () -> only().filter(node -> !node.isNote()).isPresent();
        return List.of(
                List.of(
                        Command.of("Open", "Enter", () -> canvas.openChild(only().orElseThrow()))
                                .when(child),
                        Command.of(
                                "Add a step\u2026",
                                "A, Insert",
                                () -> canvas.adding().quickAdd()),
                        Command.of("Add a note", "N", () -> canvas.addAtCentre(PaletteItem.NOTE)),
                        Command.of("Link to\u2026", "L", this::link).when(named)),
                List.of(
                        Command.of(
                                        "Run only this\u2026",
                                        "",
                                        () -> host.runner().accept(Slice.Reach.ONLY))
                                .when(steps),
                        Command.of(
                                        "Run from here\u2026",
                                        "",
                                        () -> host.runner().accept(Slice.Reach.FROM))
                                .when(steps),
                        Command.of(
                                        "Run up to here\u2026",
                                        "",
                                        () -> host.runner().accept(Slice.Reach.UP_TO))
                                .when(steps)),
                List.of(
                        Command.of("Cut", "Shortcut+X", clipboard::cut).when(copyable),
                        Command.of("Copy", "Shortcut+C", clipboard::copy).when(copyable),
                        Command.of("Paste", "Shortcut+V", clipboard::paste),
                        Command.of("Duplicate", "Shortcut+Shift+D", clipboard::duplicate)
                                .when(copyable)),
                List.of(
                        Command.of("Rename\u2026", "F2", this::rename).when(named),
                        Command.of(
                                        "Find usages",
                                        "Shift+F12",
                                        () -> host.findUsages().accept(address(only().orElseThrow())))
                                .when(named),
                        Command.of(
                                        "Disable or enable",
                                        "D",
                                        () -> canvas.apply(CanvasEdits.toggleDisabled(canvas.workflow(), nodes())))
                                .when(steps),
                        Command.of("Collapse into a child\u2026", "C", this::collapse)
                                .when(steps),
                        Command.of(
                                        "Expand the child",
                                        "X",
                                        () -> canvas.apply(Rewiring.expand(
                                                canvas.workflow(),
                                                only().orElseThrow().name())))
                                .when(child)),
                new Arranging(canvas).alignments(),
                List.of(
                        Command.of("Delete", "Delete, Backspace", canvas::deleteSelection)
                                .when(() -> !nothing.getAsBoolean()),
                        Command.of(
                                        "Delete and reconnect",
                                        "Shift+Delete",
                                        () -> canvas.apply(Rewiring.deleteAndReconnect(canvas.workflow(), nodes())))
                                .when(steps),
                        Command.of(
                                "Select all",
                                "Shortcut+A",
                                () -> canvas.select(
                                        canvas.view().diagram().shapes().stream()
                                                .map(Shape::id)
                                                .collect(toSet()),
                                        Set.of()))));
    }

    List<Command> all() {
        CanvasView view = canvas.view();
        return Stream.of(
                        forMenu().stream().flatMap(List::stream),
                        canvas.options().commands().stream(),
                        new Arranging(canvas).nudges().stream(),
                        new Walking(canvas).commands().stream(),
                        Stream.of(
                                Command.of("Zoom in", "Plus, Equals, Shift+Equals, Add", () -> view.zoomBy(1.25)),
                                Command.of("Zoom out", "Minus, Subtract", () -> view.zoomBy(0.8)),
                                Command.of("Show everything", "0", view::fit),
                                Command.of(
                                        "Save a picture\u2026",
                                        "",
                                        () -> host.savePicture(view, RelativePath.fileName(canvas.workflow())))))
                .flatMap(some -> some)
                .toList();
    }

    private Set<NodeId> nodes() {
        return canvas.selection().nodes();
    }

    private Optional<NodeId> only() {
        return nodes().stream().findFirst().filter(any -> nodes().size() == 1);
    }

    private Address address(NodeId node) {
        return node.isStep()
                ? Address.step(canvas.workflow(), node.name())
                : Address.of(Address.Kind.VIEW, node.name());
    }

    private void rename() {
        NodeId node = only().orElseThrow();
        host.dialogs().askName("Rename " + node.name() + ", and every reference to it", node.name(), name -> {
            if (canvas.apply(ElementEdits.rename(address(node), name))) {
                canvas.select(Set.of(new NodeId(node.kind(), name)), Set.of());
            }
        });
    }

    private void collapse() {
        Set<NodeId> chosen = nodes();
        host.dialogs()
                .askName(
                        "Name the child workflow",
                        CanvasEdits.freeStepName(host.workspace().project(), canvas.workflow(), "child"),
                        name -> {
                            if (canvas.apply(Rewiring.collapse(canvas.workflow(), chosen, name))) {
                                canvas.select(Set.of(NodeId.step(name)), Set.of());
                            }
                        });
    }

    private void link() {
        NodeId source = only().orElseThrow();
        Chooser.show(
                host.dialogs(),
                "Link " + source.name() + " to",
                canvas.view().diagram().shapes().stream()
                        .filter(shape -> !shape.id().isNote() && !shape.id().equals(source))
                        .map(shape -> new Chooser.Option(
                                shape.id().name(),
                                shape.look().label(),
                                () -> Controls.badge(shape.look()),
                                () -> canvas.linking().connect(source, shape.id(), Optional.empty())))
                        .toList());
    }
}
