package org.gridloom.renderers.layout;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** Gives a place to the nodes that have none, as after an import or an edit by hand. */
public final class Placement {
    private static final int ROW = 92;
    private static final int GAP = 24;
    /** With more unplaced nodes than this, the whole workflow is laid out again. */
    private static final int MOST_FITTED_IN = 50;

    private Placement() {}

    /** Asks for the engine only if it is needed, since loading it takes a moment. */
    public static Project complete(Project project, Supplier<LayoutEngine> engine) {
        return project.withWorkflows(project.workflows().map(workflow -> complete(project, workflow, engine)));
    }

    /** The same for one of its workflows. */
    public static Workflow complete(Project project, Workflow workflow, Supplier<LayoutEngine> engine) {
        Diagram diagram = Diagram.of(project, workflow, GridChoice.DEFAULTS);
        List<Shape> unplaced = diagram.shapes().stream()
                .filter(shape -> !workflow.positions().containsKey(shape.id()))
                .toList();
        if (unplaced.isEmpty()) {
            return workflow;
        }
        long nodes = withoutNotes(diagram.shapes());
        long missing = withoutNotes(unplaced);
        if (nodes <= 1 || (missing < nodes && missing <= MOST_FITTED_IN)) {
            return workflow.withPositions(workflow.positions().plusAll(fitIn(diagram, unplaced)));
        }
        // The engine moves no note, so those without a place are fitted in afterwards.
        Map<String, String> placedNotes = new LinkedHashMap<>(workflow.notes());
        placedNotes.keySet().removeIf(name -> !workflow.positions().containsKey(NodeId.note(name)));
        boolean allPlaced = placedNotes.size() == workflow.notes().size();
        Workflow arranged = workflow.withPositions(workflow.positions()
                .plusAll(engine.get()
                        .arrange(
                                allPlaced
                                        ? diagram
                                        : Diagram.of(project, workflow.withNotes(placedNotes), GridChoice.DEFAULTS))));
        return allPlaced ? arranged : complete(project, arranged, engine);
    }

    private static long withoutNotes(List<Shape> shapes) {
        return shapes.stream().filter(shape -> !shape.id().isNote()).count();
    }

    /** Puts each one below a node that leads to it, or else below everything, in the first free spot to the right. */
    private static Map<NodeId, Point> fitIn(Diagram diagram, List<Shape> unplaced) {
        Map<NodeId, Box> taken = new HashMap<>();
        diagram.shapes().stream()
                .filter(shape -> !unplaced.contains(shape))
                .forEach(shape -> taken.put(shape.id(), shape.box()));
        Map<NodeId, Point> centres = new HashMap<>();
        for (Shape shape : unplaced) {
            Box above = diagram.lines().stream()
                    .map(Line::connection)
                    .filter(line -> line.target().equals(shape.id()))
                    .map(line -> taken.get(line.source()))
                    .filter(Objects::nonNull)
                    .max(Comparator.comparingDouble(Box::bottom))
                    .or(() -> taken.values().stream().reduce(Box::union))
                    .orElse(shape.box());
            Box spot = Stream.iterate(
                            Box.around(
                                    above.centreX(),
                                    above.bottom()
                                            + ROW
                                            - Shape.HEIGHT
                                            + shape.box().height() / 2,
                                    shape.box().width(),
                                    shape.box().height()),
                            box -> box.movedBy(GAP * 2, 0))
                    .filter(box -> taken.values().stream().noneMatch(box.grownBy(GAP)::intersects))
                    .findFirst()
                    .orElseThrow();
            taken.put(shape.id(), spot);
            centres.put(shape.id(), new Point((int) spot.centreX(), (int) spot.centreY()));
        }
        return centres;
    }
}
