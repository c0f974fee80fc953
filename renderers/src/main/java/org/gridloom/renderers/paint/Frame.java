package org.gridloom.renderers.paint;

import org.gridloom.model.design.NodeId;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Line;

/** All that one picture is painted with. */
record Frame(Viewport view, Highlights highlights, Theme theme, Surface surface) {
    /** The least zoom at which small text is worth drawing. */
    static final double READABLE = 0.42;

    static final int WHITE = 0xFFFFFF;

    /** The part of the diagram that is in view, with room for what sticks out of a shape. */
    Box visible() {
        return view.visible(surface.width(), surface.height()).grownBy(12);
    }

    boolean isDimmed(NodeId node) {
        return highlights.focus().isPresent() && !highlights.focus().get().contains(node);
    }

    boolean isDimmed(Line line) {
        return highlights.focus().isPresent()
                && (isDimmed(line.connection().source())
                        || isDimmed(line.connection().target()));
    }

    boolean isSelected(Line line) {
        return !highlights.connections().isEmpty() && highlights.connections().contains(line.connection());
    }

    void outline(Box box, int colour, double thickness) {
        surface.fill(new Box(box.left(), box.top(), box.right(), box.top() + thickness), 0, colour);
        surface.fill(new Box(box.left(), box.bottom() - thickness, box.right(), box.bottom()), 0, colour);
        surface.fill(new Box(box.left(), box.top(), box.left() + thickness, box.bottom()), 0, colour);
        surface.fill(new Box(box.right() - thickness, box.top(), box.right(), box.bottom()), 0, colour);
    }
}
