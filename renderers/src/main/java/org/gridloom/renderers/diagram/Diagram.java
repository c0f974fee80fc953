package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Presence;

/** A workflow as shapes and lines, ready to paint and to point at. */
public final class Diagram {
    /** With fewer lines, all are routed afresh after an edit, so that the picture does not depend on the edits that led to it. */
    private static final int MANY_LINES = 1000;

    private final List<Shape> shapes;
    private final List<Line> lines;
    private final Map<NodeId, Integer> indexes;
    private final Router router;
    private final Optional<Box> bounds;
    /** In the middle of a drag, the diagram from which it started. */
    private final Optional<Diagram> beforeDrag;

    private Diagram(
            List<Shape> shapes,
            List<Line> lines,
            Map<NodeId, Integer> indexes,
            Router router,
            Optional<Diagram> beforeDrag) {
        this.shapes = Collections.unmodifiableList(shapes);
        this.lines = Collections.unmodifiableList(lines);
        this.indexes = indexes;
        this.router = router;
        this.bounds = Shape.boundsOf(shapes);
        this.beforeDrag = beforeDrag;
    }

    /** A node that has no position yet lies at the origin. */
    public static Diagram of(Project project, Workflow workflow, GridChoice choice) {
        Definitions definitions = Definitions.of(project, choice).bind(workflow.definitionSet());
        List<Shape> shapes = new ArrayList<>();
        Map<NodeId, Integer> indexes = new HashMap<>(2 * workflow.steps().size());
        List<List<Connection>> connections = new ArrayList<>();
        Set<String> views = new LinkedHashSet<>();
        Function<NodeId, Point> position = node -> workflow.positions().getOrDefault(node, new Point(0, 0));
        for (Step step : workflow.steps()) {
            NodeId node = NodeId.step(step.name());
            indexes.put(node, shapes.size());
            shapes.add(Shape.at(
                    position.apply(node),
                    node,
                    Look.of(step.action(), workflow.name(), project).repeated(step.repeat()),
                    Presence.isAbsent(step, choice.grid(), definitions) || step.start() == StartRule.NEVER));
            connections.add(Connection.heldBy(step));
            step.reads().forEach(use -> views.add(use.view()));
            step.writes().forEach(use -> views.add(use.view()));
        }
        Set<String> placedViews = new TreeSet<>();
        for (View view : project.views()) {
            if (workflow.positions().containsKey(NodeId.view(view.name()))) {
                placedViews.add(view.name());
            }
        }
        views.addAll(placedViews);
        views.stream().map(NodeId::view).forEach(node -> {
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
        Router router = new Router(shapes);
        return new Diagram(shapes, Lines.of(connections, shapes, indexes, router), indexes, router, Optional.empty());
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
                diagram.indexes,
                diagram.router,
                Optional.empty());
    }

    public List<Shape> shapes() {
        return shapes;
    }

    public List<Line> lines() {
        return lines;
    }

    public Optional<Shape> shape(NodeId node) {
        return indexOf(node).map(shapes::get);
    }

    public Optional<Box> bounds() {
        return bounds;
    }

    /** The diagram in the middle of a drag; only the lines that touch the moved nodes are routed again. */
    public Diagram moved(Set<NodeId> nodes, double dx, double dy) {
        List<Shape> movedShapes = new ArrayList<>(shapes);
        BitSet moved = new BitSet();
        nodes.stream().map(indexes::get).filter(Objects::nonNull).forEach(index -> {
            movedShapes.set(index, shapes.get(index).movedBy(dx, dy));
            moved.set(index);
        });
        Router movedRouter = new Router(movedShapes);
        List<Line> movedLines = new ArrayList<>(lines);
        movedLines.replaceAll(line -> {
            if (!moved.get(line.source()) && !moved.get(line.target())) {
                return line;
            }
            Line again = line.routedBy(movedRouter);
            if (moved.get(line.source()) && moved.get(line.target()) && line.isRouted()) {
                again.adopt(line.route().movedBy(dx, dy));
            }
            return again;
        });
        return new Diagram(movedShapes, movedLines, indexes, movedRouter, beforeDrag.or(() -> Optional.of(this)));
    }

    /** Spares a large diagram the search for those routes that are as they were in an earlier one. */
    public void reuseRoutesOf(Diagram earlier) {
        Diagram settled = earlier.beforeDrag.orElse(earlier);
        if (beforeDrag.isEmpty() && !settled.equals(this) && lines.size() >= MANY_LINES) {
            RouteReuse.hand(settled, this);
        }
    }

    /** The course that a line between the two nodes would take. */
    public Optional<Route> routeBetween(NodeId source, NodeId target) {
        return indexOf(source).flatMap(from -> indexOf(target).map(to -> router.route(from, to, Track.ALONE)));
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

    /** The nearest line within the margin of the point. */
    public Optional<Line> lineAt(double x, double y, double margin) {
        // A large diagram's lines are met where they are drawn, even if their routes are still being sought.
        boolean waits = lines.size() < MANY_LINES;
        Optional<Line> nearest = Optional.empty();
        Box probe = Box.around(x, y, 2 * margin, 2 * margin);
        double least = Math.nextUp(margin);
        for (Line line : lines) {
            if (!waits && !line.mayCross(probe)) {
                continue;
            }
            double distance = (waits ? line.route() : line.routeSoFar()).distanceTo(x, y, margin);
            if (distance < least) {
                least = distance;
                nearest = Optional.of(line);
            }
        }
        return nearest;
    }

    /** Its place among the shapes, by which lines name their ends. */
    public Optional<Integer> indexOf(NodeId node) {
        return Optional.ofNullable(indexes.get(node));
    }
}
