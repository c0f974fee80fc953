package org.gridloom.app.window.canvas;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.app.window.shared.Command;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** Moves the selection with the arrow keys: up and down along links, and sideways to the neighbour. */
record Walking(WorkflowCanvas canvas) {
    /** The nodes that lead to the given ones or, downstream, those that they lead to, at any distance. */
    static Set<NodeId> reach(Diagram diagram, Set<NodeId> nodes, boolean downstream) {
        Map<NodeId, List<NodeId>> next = diagram.lines().stream()
                .map(Line::connection)
                .collect(Collectors.groupingBy(
                        line -> downstream ? line.source() : line.target(),
                        Collectors.mapping(line -> downstream ? line.target() : line.source(), Collectors.toList())));
        return Dependencies.withAncestors(nodes, node -> next.getOrDefault(node, List.of()));
    }

    List<Command> commands() {
        return List.of(
                Command.of(
                        "Go to the step before",
                        "Up",
                        () -> go(from -> linked(from, Connection::target, Connection::source))),
                Command.of(
                        "Go to the step after",
                        "Down",
                        () -> go(from -> linked(from, Connection::source, Connection::target))),
                Command.of(
                        "Go left",
                        "Left",
                        () -> go(from -> shapes().filter(shape ->
                                shape.box().centreX() < from.box().left()))),
                Command.of(
                        "Go right",
                        "Right",
                        () -> go(from -> shapes().filter(shape ->
                                shape.box().centreX() > from.box().right()))),
                Command.of("Select the next link that leads here", "I", this::nextLink)
                        .when(() -> canvas.selection().nodes().size()
                                        + canvas.selection().connections().size()
                                == 1));
    }

    private Stream<Shape> shapes() {
        return canvas.view().diagram().shapes().stream();
    }

    private Stream<Connection> lines() {
        return canvas.view().diagram().lines().stream().map(Line::connection);
    }

    private Optional<NodeId> current() {
        return canvas.selection().nodes().stream()
                .findFirst()
                .or(() -> canvas.selection().connections().stream().findFirst().map(Connection::target));
    }

    private Stream<Shape> linked(Shape from, Function<Connection, NodeId> near, Function<Connection, NodeId> far) {
        return lines().filter(line -> near.apply(line).equals(from.id()))
                .flatMap(line -> canvas.view().diagram().shape(far.apply(line)).stream());
    }

    /** With nothing selected, it starts at the top. */
    private void go(Function<Shape, Stream<Shape>> candidates) {
        current()
                .flatMap(canvas.view().diagram()::shape)
                .map(from -> candidates
                        .apply(from)
                        .min(Comparator.comparingDouble(shape ->
                                Math.abs(shape.box().centreX() - from.box().centreX())
                                        + 4
                                                * Math.abs(shape.box().centreY()
                                                        - from.box().centreY()))))
                .orElseGet(() -> shapes().filter(shape -> !shape.id().isNote())
                        .min(Comparator.comparingDouble(shape -> shape.box().top())))
                .ifPresent(shape -> {
                    canvas.select(Set.of(shape.id()), Set.of());
                    canvas.reveal(shape.id());
                });
    }

    private void nextLink() {
        List<Connection> inputs = lines().filter(line -> current().equals(Optional.of(line.target())))
                .toList();
        if (!inputs.isEmpty()) {
            canvas.select(
                    Set.of(),
                    Set.of(inputs.get((canvas.selection().connections().stream()
                                            .findFirst()
                                            .map(inputs::indexOf)
                                            .orElse(-1)
                                    + 1)
                            % inputs.size())));
        }
    }
}
