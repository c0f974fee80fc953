package org.gridloom.renderers.paint;

import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Route;

/** What the painter draws on. Places are in pixels, and colours are 0xRRGGBB. */
public interface Surface {
    /** The length of a dash, and of the gap after it. */
    double DASH = 5;

    /** Half the width of an arrow, as a fraction of its size. */
    double ARROW_SPREAD = 0.55;

    double width();

    double height();

    /** The length nearest to one pixel that is whole pixels of the device. A border of another width comes out uneven. */
    default double pixel() {
        return 1;
    }

    /** Covers at least one pixel, so that nothing vanishes from afar. */
    void fill(Box box, double radius, int colour);

    void curve(Route route, Viewport viewport, int colour, double thickness, boolean dashed);

    /** The quickest line that the surface can draw, however rough. */
    default void hairline(Route route, Viewport viewport, int colour) {
        curve(route, viewport, colour, 1, false);
    }

    /** A triangle that points down, with its tip at the point. */
    void arrow(double x, double y, double size, int colour);

    /** Starts at x, is centred on y, and is made smaller if it would be wider than the room. */
    void text(String text, double x, double y, double size, double room, int colour);

    /** A Feather icon, centred on the point. */
    void icon(String name, double x, double y, double size, int colour);
}
