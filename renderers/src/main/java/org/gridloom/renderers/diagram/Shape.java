package org.gridloom.renderers.diagram;

import java.util.List;
import java.util.Optional;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;

/**
 * A step, a view or a note, with its place.
 *
 * @param title for a note, its text in rows that fit its box
 * @param faded whether it does not run on the chosen grid
 */
public record Shape(NodeId id, String title, Look look, boolean faded, Box box) {
    public static final double HEIGHT = 48;
    /** The room left of the title, for the icon, and right of it. */
    public static final double TEXT_INSET = 46;

    public static final double RIGHT_INSET = 14;

    public static final double NOTE_PADDING = 12;
    public static final double NOTE_ROW = 18;

    private static final double NOTE_ROOM = 256;
    private static final double NARROWEST = 170;
    private static final double WIDEST = 520;

    static Shape at(Point centre, NodeId id, Look look, boolean faded) {
        double room = WIDEST - TEXT_INSET - RIGHT_INSET;
        String title = id.name();
        double width = Lettering.width(title);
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

    static Shape note(Point centre, NodeId id, String text) {
        List<String> rows = Lettering.wrap(text, NOTE_ROOM);
        double width = rows.stream().mapToDouble(Lettering::width).max().orElse(0) + 2 * NOTE_PADDING;
        return new Shape(
                id,
                String.join("\n", rows),
                Look.NOTE,
                false,
                Box.around(
                        centre.x(),
                        centre.y(),
                        Math.max(120, 10 * Math.ceil(width / 10)),
                        Math.max(1, rows.size()) * NOTE_ROW + 2 * NOTE_PADDING));
    }

    static Optional<Box> boundsOf(List<Shape> shapes) {
        if (shapes.isEmpty()) {
            return Optional.empty();
        }
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = -left;
        double bottom = -left;
        for (Shape shape : shapes) {
            left = Math.min(left, shape.box.left());
            top = Math.min(top, shape.box.top());
            right = Math.max(right, shape.box.right());
            bottom = Math.max(bottom, shape.box.bottom());
        }
        return Optional.of(new Box(left, top, right, bottom));
    }

    public Point centre() {
        return new Point((int) Math.round(box.centreX()), (int) Math.round(box.centreY()));
    }

    Shape movedBy(double dx, double dy) {
        return new Shape(id, title, look, faded, box.movedBy(dx, dy));
    }
}
