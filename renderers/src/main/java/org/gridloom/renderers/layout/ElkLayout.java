package org.gridloom.renderers.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.GreedySwitchType;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.LayeringStrategy;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;

/** Layers from top to bottom, by the Eclipse Layout Kernel. */
public final class ElkLayout implements LayoutEngine {
    /** Beyond this, the careful algorithms take many seconds. */
    private static final int MOST_SHAPES_WITH_CARE = 600;
    /** ELK recurses once for each node of a chain. */
    private static final long STACK_BYTES = 512L << 20;

    private static final double NOTE_GAP = 24;

    @Override
    public Map<NodeId, Point> arrange(Diagram diagram) {
        Executor deepStack = work -> {
            Thread thread = new Thread(null, work, "layout", STACK_BYTES);
            thread.setDaemon(true);
            thread.start();
        };
        return CompletableFuture.supplyAsync(() -> layOut(diagram), deepStack).join();
    }

    private static Map<NodeId, Point> layOut(Diagram diagram) {
        // ELK's options take their defaults from this registry.
        LayoutMetaDataService.getInstance();
        ElkNode graph = ElkGraphUtil.createGraph();
        configure(graph, diagram.shapes().size() <= MOST_SHAPES_WITH_CARE);
        List<ElkNode> nodes = new ArrayList<>();
        for (Shape shape : diagram.shapes()) {
            // A note's node belongs to no graph, and only keeps the indexes of the lines' ends right.
            ElkNode node = ElkGraphUtil.createNode(shape.id().isNote() ? null : graph);
            node.setDimensions(shape.box().width(), shape.box().height());
            nodes.add(node);
        }
        diagram.lines().stream()
                .filter(line -> line.source() != line.target())
                .forEach(line -> ElkGraphUtil.createSimpleEdge(nodes.get(line.source()), nodes.get(line.target())));
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        double shift = shiftPastNotes(diagram, graph);
        Map<NodeId, Point> centres = new HashMap<>();
        for (int index = 0; index < nodes.size(); index++) {
            Shape shape = diagram.shapes().get(index);
            Box box = boxOf(nodes.get(index)).movedBy(shift, 0);
            centres.put(
                    shape.id(),
                    shape.id().isNote()
                            ? shape.centre()
                            : new Point((int) Math.round(box.centreX()), (int) Math.round(box.centreY())));
        }
        return centres;
    }

    /** How far to the right the graph must go, as a whole, to be clear of every note. */
    private static double shiftPastNotes(Diagram diagram, ElkNode graph) {
        List<Box> notes = diagram.shapes().stream()
                .filter(shape -> shape.id().isNote())
                .map(shape -> shape.box().grownBy(NOTE_GAP))
                .sorted(Comparator.comparingDouble(Box::left))
                .toList();
        Box all = graph.getChildren().stream()
                .map(ElkLayout::boxOf)
                .reduce(Box::union)
                .orElse(new Box(0, 0, 0, 0));
        double shift = 0;
        while (true) {
            double tried = shift;
            Optional<Box> hit = notes.stream()
                    .filter(note -> graph.getChildren().stream()
                            .anyMatch(node -> boxOf(node).movedBy(tried, 0).intersects(note)))
                    .findFirst();
            if (hit.isEmpty()) {
                return shift;
            }
            shift = hit.get().right() - all.left() + 1;
        }
    }

    private static Box boxOf(ElkNode node) {
        return new Box(node.getX(), node.getY(), node.getX() + node.getWidth(), node.getY() + node.getHeight());
    }

    private static void configure(ElkNode graph, boolean careful) {
        graph.setProperty(LayeredOptions.DIRECTION, Direction.DOWN)
                .setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE)
                // Lines leave from the middle of a shape, and ELK aligns shapes by where their lines meet them.
                .setProperty(LayeredOptions.MERGE_EDGES, true)
                .setProperty(LayeredOptions.SPACING_NODE_NODE, 36.0)
                .setProperty(LayeredOptions.SPACING_EDGE_NODE, 24.0)
                .setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 60.0)
                .setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 44.0)
                .setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 2.0)
                .setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        if (!careful) {
            graph.setProperty(LayeredOptions.THOROUGHNESS, 1)
                    .setProperty(LayeredOptions.CROSSING_MINIMIZATION_GREEDY_SWITCH_TYPE, GreedySwitchType.OFF)
                    .setProperty(LayeredOptions.LAYERING_STRATEGY, LayeringStrategy.LONGEST_PATH_SOURCE)
                    .setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.SIMPLE);
        }
    }
}
