package org.gridloom.renderers.layout;

import java.util.Map;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Diagram;

/** Places a diagram's shapes. */
public interface LayoutEngine {
    /** The centre of every shape; no two shapes overlap. Equal diagrams give equal places. */
    Map<NodeId, Point> arrange(Diagram diagram);
}
