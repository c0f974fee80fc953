package org.gridloom.renderers.diagram;

import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;

/**
 * A step or a view, with its place.
 *
 * @param faded whether it does not run on the chosen grid
 */
public record Shape(NodeId id, String title, Look look, boolean faded, Box box) {
    public static final double HEIGHT = 48;
    /** The room left of the title, for the icon, and right of it. */
    public static final double TEXT_INSET = 46;

    public static final double RIGHT_INSET = 14;

    private static final double NARROWEST = 170;
    private static final double WIDEST = 520;

    /** Sizes come from an estimate, so that a layout does not depend on the fonts installed. */
    static Shape at(Point centre, NodeId id, Look look, boolean faded) {
        double room = WIDEST - TEXT_INSET - RIGHT_INSET;
        String title = id.name();
        double width = title.codePoints().mapToDouble(Shape::advance).sum();
        if (width > room) {
            // Long names tend to differ at their ends.
            int keep = (int) (title.length() * room / width) / 2 - 1;
            title = title.substring(0, keep) + "\u2026" + title.substring(title.length() - keep);
        }
        double needed = Math.max(Math.min(width, room), look.label().length() * 6.4) + TEXT_INSET + RIGHT_INSET;
        return new Shape(
                id,
                title,
                look,
                faded,
                Box.around(centre.x(), centre.y(), Math.max(NARROWEST, 10 * Math.ceil(needed / 10)), HEIGHT));
    }

    public Point centre() {
        return new Point((int) Math.round(box.centreX()), (int) Math.round(box.centreY()));
    }

    Shape movedBy(double dx, double dy) {
        return new Shape(id, title, look, faded, box.movedBy(dx, dy));
    }

    private static double advance(int character) {
        if (character >= 0x2E80 || "mwMW".indexOf(character) >= 0) {
            return 13;
        }
        return "iljtfr-_. ".indexOf(character) >= 0 ? 5.4 : Character.isUpperCase(character) ? 9.4 : 8.2;
    }
}
