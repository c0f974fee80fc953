package org.gridloom.model.design;

/** The centre of a node on the canvas. */
public record Point(int x, int y) {
    public Point movedBy(int dx, int dy) {
        return new Point(x + dx, y + dy);
    }
}
