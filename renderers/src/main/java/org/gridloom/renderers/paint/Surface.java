package org.gridloom.renderers.paint;

import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Route;

/** What the painter draws on. Places are in pixels, and colours are 0xRRGGBB. */
public interface Surface {
    double width();

    double height();

    void fill(Box box, double radius, int colour);

    void outline(Box box, double radius, int colour, double thickness);

    void curve(Route route, Viewport viewport, int colour, double thickness, boolean dashed);

    /** A triangle that points down, with its tip at the point. */
    void arrow(double x, double y, double size, int colour);

    /** Starts at x, is centred on y, and is squeezed if it would be wider than the room. */
    void text(String text, double x, double y, double size, double room, int colour);

    /** A Feather icon, centred on the point. */
    void icon(String name, double x, double y, double size, int colour);

    /** Covers the whole surface. */
    void show(Raster raster);
}
