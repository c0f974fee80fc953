package org.gridloom.renderers.layout;

import java.util.Map;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Diagram;

/** Places a diagram's shapes. */
public interface LayoutEngine {
    /** The centre of every shape. Notes stay where they are, and the rest overlap nothing. Equal diagrams give equal places. */
    Map<NodeId, Point> arrange(Diagram diagram);
}
