package org.gridloom.app.window.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.app.window.shared.Command;
import org.gridloom.model.design.Point;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Shape;

/** Lines up and nudges the selected nodes. */
record Arranging(WorkflowCanvas canvas) {
    private static final int NUDGE = 10;

    List<Command> alignments() {
        return List.of(
                Command.of(
                                "Align in a row",
                                "Shift+R",
                                () -> place(
                                        shapes -> index -> new Point(
                                                shapes.get(index).centre().x(),
                                                shapes.get(0).centre().y()),
                                        Point::x))
                        .when(() -> count() > 1),
                Command.of(
                                "Align in a column",
                                "Shift+C",
                                () -> place(
                                        shapes -> index -> new Point(
                                                shapes.get(0).centre().x(),
                                                shapes.get(index).centre().y()),
                                        Point::y))
                        .when(() -> count() > 1),
                Command.of("Space evenly", "Shift+E", this::spaceEvenly).when(() -> count() > 2));
    }

    List<Command> nudges() {
        return List.of(nudge("Left", -1, 0), nudge("Right", 1, 0), nudge("Up", 0, -1), nudge("Down", 0, 1));
    }

    private int count() {
        return canvas.selection().nodes().size();
    }

    private Stream<Shape> shapes() {
        return canvas.selection().nodes().stream().flatMap(node -> canvas.view().diagram().shape(node).stream());
    }

    private Command nudge(String direction, int dx, int dy) {
        return Command.of(
                        "Move " + direction.toLowerCase(Locale.ROOT),
                        "Shift+" + direction,
                        () -> canvas.apply(CanvasEdits.place(
                                        "Move",
                                        canvas.workflow(),
                                        shapes().collect(Collectors.toMap(
                                                Shape::id,
                                                shape -> shape.centre().movedBy(NUDGE * dx, NUDGE * dy))))
                                .merging("nudge" + canvas.selection())))
                .when(() -> count() > 0);
    }

    /** Along the direction in which they are spread more. */
    private void spaceEvenly() {
        Box bounds = shapes().map(
                        shape -> Box.around(shape.centre().x(), shape.centre().y(), 0, 0))
                .reduce(Box::union)
                .orElseThrow();
        boolean across = bounds.width() > bounds.height();
        place(
                shapes -> index -> {
                    int along = (int) Math.round(
                            across
                                    ? bounds.left() + bounds.width() * index / (shapes.size() - 1)
                                    : bounds.top() + bounds.height() * index / (shapes.size() - 1));
                    return across
                            ? new Point(along, shapes.get(index).centre().y())
                            : new Point(shapes.get(index).centre().x(), along);
                },
                across ? Point::x : Point::y);
    }

    private void place(Function<List<Shape>, IntFunction<Point>> places, ToIntFunction<Point> order) {
        List<Shape> shapes = shapes().sorted(Comparator.comparingInt(shape -> order.applyAsInt(shape.centre())))
                .toList();
        canvas.apply(CanvasEdits.place(
                "Align",
                canvas.workflow(),
                IntStream.range(0, shapes.size())
                        .boxed()
                        .collect(Collectors.toMap(index -> shapes.get(index).id(), places.apply(shapes)::apply))));
    }
}
