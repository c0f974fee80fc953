package org.gridloom.app.window.canvas;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.Fragments;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.DesignText;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;

/** Steps on the system's clipboard, as text that any project can take. */
record CanvasClipboard(WorkflowCanvas canvas, CanvasHost host) {
    private static final int STAGGER = 40;

    void copy() {
        copy(() -> {});
    }

    void cut() {
        Set<NodeId> nodes = canvas.selection().nodes();
        copy(() -> canvas.apply(CanvasEdits.delete(canvas.workflow(), nodes, Set.of())));
    }

    /** Files from the desktop are pasted as if they had been dropped. */
    void paste() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        if (clipboard.hasFiles()) {
            new CanvasDrops(canvas, host)
                    .addFiles(clipboard.getFiles(), canvas.adding().freeSpot());
        } else {
            String text = Objects.requireNonNullElse(clipboard.getString(), "");
            insert(
                    "Paste",
                    project -> DesignText.read(text),
                    Optional.of(canvas.adding().freeSpot()));
        }
    }

    void duplicate() {
        Set<NodeId> nodes = canvas.selection().nodes();
        insert("Duplicate", project -> Fragments.copy(project, canvas.workflow(), nodes, true), Optional.empty());
    }

    private void copy(Runnable then) {
        Supplier<Project> snapshot = host.workspace().snapshot();
        Set<NodeId> nodes = canvas.selection().nodes();
        host.background()
                .run(
                        "Copying",
                        () -> {
                            Project project = snapshot.get();
                            return DesignText.write(Fragments.withTextFiles(
                                    Fragments.copy(project, canvas.workflow(), nodes, false), project));
                        },
                        text -> {
                            Controls.copy(text);
                            then.run();
                            host.workspace()
                                    .notice()
                                    .set("The clipboard holds " + Words.count(nodes.size(), "node") + ".");
                        });
    }

    /** Its topmost node goes to the spot, or stays where it was; from there it moves right until it covers nothing. */
    private void insert(String label, Function<Project, DesignText.Fragment> source, Optional<Point> spot) {
        Set<NodeId> added = new HashSet<>();
        Diagram diagram = canvas.view().diagram();
        canvas.apply(Edit.of(label, project -> {
            DesignText.Fragment fragment = source.apply(project);
            List<Shape> shapes = Diagram.of(
                            fragment.project(),
                            fragment.project().workflows().get(fragment.workflow()),
                            GridChoice.DEFAULTS)
                    .shapes()
                    .stream()
                    .filter(shape -> !shape.id().isView())
                    .toList();
            Point top = shapes.stream()
                    .map(Shape::centre)
                    .min(Comparator.comparingInt(Point::y))
                    .orElse(new Point(0, 0));
            Box bounds = shapes.stream()
                    .map(Shape::box)
                    .reduce(Box::union)
                    .orElse(Box.around(0, 0, 0, 0))
                    .grownBy(STAGGER / 2.0);
            Point offset = Stream.iterate(
                            spot.map(at -> at.movedBy(-top.x(), -top.y())).orElse(new Point(0, 0)),
                            point -> point.movedBy(STAGGER, 0))
                    .filter(point -> diagram.shapes().stream()
                            .map(Shape::box)
                            .noneMatch(bounds.movedBy(point.x(), point.y())::intersects))
                    .findFirst()
                    .orElseThrow();
            Fragments.Pasted pasted = Fragments.paste(project, canvas.workflow(), fragment, offset);
            added.addAll(pasted.nodes().values());
            return pasted.project();
        }));
        added.stream().findFirst().ifPresent(first -> {
            canvas.select(added, Set.of());
            canvas.reveal(first);
        });
    }
}
