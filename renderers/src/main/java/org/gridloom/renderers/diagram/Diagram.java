package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Presence;

/** A workflow as shapes and lines, ready to paint and to point at. */
public final class Diagram {
    /** Routing around shapes compares every long line with every shape. */
    private static final int MOST_SHAPES_AVOIDED = 400;

    private final List<Shape> shapes;
    private final List<Line> lines;
    private final Map<NodeId, Integer> indexes;

    private Diagram(List<Shape> shapes, List<Line> lines, Map<NodeId, Integer> indexes) {
        this.shapes = shapes;
        this.lines = lines;
        this.indexes = indexes;
    }

    /** A node that has no position yet lies at the origin. */
    public static Diagram of(Project project, Workflow workflow, GridChoice choice) {
        Definitions definitions = Definitions.of(project, choice).bind(workflow.definitionSet());
        List<Shape> shapes = new ArrayList<>();
        Map<NodeId, Integer> indexes = new HashMap<>();
        List<Connection> connections = new ArrayList<>();
        Function<NodeId, Point> position = node -> workflow.positions().getOrDefault(node, new Point(0, 0));
        for (Step step : workflow.steps()) {
            NodeId node = NodeId.step(step.name());
            indexes.put(node, shapes.size());
            shapes.add(Shape.at(
                    position.apply(node),
                    node,
                    Look.of(step.action(), workflow.name(), project).repeated(step.repeat()),
                    Presence.isAbsent(step, choice.grid(), definitions) || step.start() == StartRule.NEVER));
            connections.addAll(Connection.heldBy(step));
        }
        Stream.concat(
                        connections.stream()
                                .flatMap(held -> held instanceof Connection.Data data
                                        ? Stream.of(data.use().view())
                                        : Stream.empty()),
                        workflow.positions().keySet().stream()
                                .filter(NodeId::isView)
                                .map(NodeId::name)
                                .filter(project.views()::has)
                                .sorted())
                .distinct()
                .map(NodeId::view)
                .forEach(node -> {
                    indexes.put(node, shapes.size());
                    shapes.add(Shape.at(
                            position.apply(node),
                            node,
                            project.views().find(node.name()).map(Look::of).orElse(Look.VIEW),
                            false));
                });
        workflow.notes().forEach((name, text) -> {
            NodeId node = NodeId.note(name);
            indexes.put(node, shapes.size());
            shapes.add(Shape.note(position.apply(node), node, text));
        });
        List<Line> lines = new ArrayList<>(connections.size());
        for (Connection connection : connections) {
            Integer source = indexes.get(connection.source());
            if (source != null) {
                lines.add(line(connection, source, indexes.get(connection.target()), shapes));
            }
        }
        return new Diagram(shapes, lines, indexes);
    }

    /** The picture of a {@link org.gridloom.model.data.DataFlow}, whose steps stand for whole workflows. */
    public static Diagram ofLineage(Project project, Workflow flow) {
        return ofMap(project, flow, node -> new Look("Workflow", Look.CHILD.icon(), Look.CHILD.colour()));
    }

    /** The picture of a workflow whose steps stand for other things. */
    public static Diagram ofMap(Project project, Workflow flow, Function<NodeId, Look> looks) {
        Diagram diagram = of(project, flow, GridChoice.DEFAULTS);
        return new Diagram(
                diagram.shapes.stream()
                        .map(shape -> shape.id().isStep()
                                ? new Shape(shape.id(), shape.title(), looks.apply(shape.id()), false, shape.box())
                                : shape)
                        .toList(),
                diagram.lines,
                diagram.indexes);
    }

    public List<Shape> shapes() {
        return Collections.unmodifiableList(shapes);
    }

    public List<Line> lines() {
        return Collections.unmodifiableList(lines);
    }

    public Optional<Shape> shape(NodeId node) {
        return Optional.ofNullable(indexes.get(node)).map(shapes::get);
    }

    public Optional<Box> bounds() {
        return shapes.stream().map(Shape::box).reduce(Box::union);
    }

    /** The diagram in the middle of a drag; only the lines that touch the moved nodes are routed again. */
    public Diagram moved(Set<NodeId> nodes, double dx, double dy) {
        List<Shape> movedShapes = new ArrayList<>(shapes);
        BitSet moved = new BitSet();
        nodes.stream().map(indexes::get).filter(Objects::nonNull).forEach(index -> {
            movedShapes.set(index, shapes.get(index).movedBy(dx, dy));
            moved.set(index);
        });
        List<Line> movedLines = new ArrayList<>(lines);
        movedLines.replaceAll(line -> moved.get(line.source()) || moved.get(line.target())
                ? line(line.connection(), line.source(), line.target(), movedShapes)
                : line);
        return new Diagram(movedShapes, movedLines, indexes);
    }

    /** The topmost shape within the margin of the point. */
    public Optional<Shape> shapeAt(double x, double y, double margin) {
        Box probe = Box.around(x, y, 2 * margin, 2 * margin);
        for (int index = shapes.size() - 1; index >= 0; index--) {
            if (shapes.get(index).box().intersects(probe)) {
                return Optional.of(shapes.get(index));
            }
        }
        return Optional.empty();
    }

    public Optional<Line> lineAt(double x, double y, double margin) {
        Box probe = Box.around(x, y, 2 * margin, 2 * margin);
        return lines.stream()
                .filter(line ->
                        line.route().bounds().intersects(probe) && line.route().distanceTo(x, y) <= margin)
                .min(Comparator.comparingDouble(line -> line.route().distanceTo(x, y)));
    }

    private static Line line(Connection connection, int source, int target, List<Shape> shapes) {
        return new Line(
                connection,
                source,
                target,
                Route.between(
                        shapes.get(source).box(),
                        shapes.get(target).box(),
                        shapes.size() <= MOST_SHAPES_AVOIDED ? shapes : List.of()));
    }
}
