package org.gridloom.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.ViewUse;

/** A line on the canvas: a link between two steps, or a step's use of a view. */
public sealed interface Connection {
    NodeId source();

    NodeId target();

    record Flow(Link link, String step) implements Connection {
        @Override
        public NodeId source() {
            return NodeId.step(link.from());
        }

        @Override
        public NodeId target() {
            return NodeId.step(step);
        }
    }

    record Data(ViewUse use, String step, boolean writes) implements Connection {
        @Override
        public NodeId source() {
            return writes ? NodeId.step(step) : NodeId.view(use.view());
        }

        @Override
        public NodeId target() {
            return writes ? NodeId.view(use.view()) : NodeId.step(step);
        }
    }

    /** The step that holds it. */
    String step();

    static List<Connection> heldBy(Step step) {
        List<Connection> held = new ArrayList<>(step.links().size());
        step.links().forEach(link -> held.add(new Flow(link, step.name())));
        step.reads().forEach(use -> held.add(new Data(use, step.name(), false)));
        step.writes().forEach(use -> held.add(new Data(use, step.name(), true)));
        return held;
    }
}
