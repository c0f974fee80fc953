package org.gridloom.renderers.surface;

import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Lettering;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.paint.Surface;
import org.gridloom.renderers.paint.Viewport;

/** A surface that writes SVG. Text stays text, and icons become outlines, so that the picture needs no other file. */
public final class SvgSurface implements Surface {
    private final int width;
    private final int height;
    private final Glyphs glyphs;
    private final StringBuilder body = new StringBuilder();
    private final Set<String> icons = new TreeSet<>();

    public SvgSurface(int width, int height, Glyphs glyphs) {
        this.width = width;
        this.height = height;
        this.glyphs = glyphs;
    }

    /** All that has been painted. */
    public String document() {
        StringBuilder svg = new StringBuilder(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"");
        svg.append(" width=\"" + width + "\" height=\"" + height + "\" viewBox=\"0 0 " + width + " " + height + "\"")
                .append(
                        " stroke=\"none\" font-family=\"DejaVu Sans, Verdana, sans-serif\" xml:space=\"preserve\">\n<defs>\n");
        icons.forEach(name -> svg.append("<path id=\"" + name + "\" d=\"" + outlineOf(name) + "\"/>\n"));
        return svg.append("</defs>\n").append(body).append("</svg>\n").toString();
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return height;
    }

    @Override
    public void fill(Box box, double radius, int colour) {
        body.append("<rect" + attribute("x", box.left()) + attribute("y", box.top()) + attribute("width", box.width())
                + attribute("height", box.height()) + attribute("rx", radius) + paint("fill", colour) + "/>\n");
    }

    @Override
    public void curve(Route route, Viewport viewport, int colour, double thickness, boolean dashed) {
        body.append("<path d=\"");
        for (int point = 0; point < route.size(); point++) {
            body.append(point == 0 ? "M" : point % 3 == 1 ? "C" : " ")
                    .append(pair(viewport.screenX(route.x(point)), viewport.screenY(route.y(point))));
        }
        body.append("\" fill=\"none\"" + paint("stroke", colour) + attribute("stroke-width", thickness)
                + (dashed ? " stroke-dasharray=\"" + pair(DASH, DASH) + "\"" : "") + "/>\n");
    }

    @Override
    public void arrow(double x, double y, double size, int colour) {
        double half = size * ARROW_SPREAD;
        body.append("<polygon points=\"" + pair(x, y) + " " + pair(x - half, y - size) + " " + pair(x + half, y - size)
                + "\"" + paint("fill", colour) + "/>\n");
    }

    @Override
    public void text(String text, double x, double y, double size, double room, int colour) {
        // The reader's fonts are unknown, so the estimate decides.
        double fitted = Math.min(size, room * Lettering.SIZE / Lettering.width(text));
        body.append("<text" + attribute("x", x) + attribute("y", y + Glyphs.BASELINE * fitted)
                + attribute("font-size", fitted) + paint("fill", colour) + ">");
        text.codePoints().forEach(letter -> body.append(escaped(letter)));
        body.append("</text>\n");
    }

    @Override
    public void icon(String name, double x, double y, double size, int colour) {
        icons.add(name);
        body.append("<use xlink:href=\"#" + name + "\" transform=\"translate(" + pair(x, y) + ") scale("
                + number(size / Glyph.SIZE) + ")\"" + paint("fill", colour) + "/>\n");
    }

    private String outlineOf(String icon) {
        StringBuilder path = new StringBuilder();
        double[] points = new double[6];
        for (PathIterator parts = glyphs.icon(icon).outline().getPathIterator(null); !parts.isDone(); parts.next()) {
            path.append(
                    switch (parts.currentSegment(points)) {
                        case PathIterator.SEG_MOVETO -> "M" + pair(points[0], points[1]);
                        case PathIterator.SEG_LINETO -> "L" + pair(points[0], points[1]);
                        case PathIterator.SEG_QUADTO ->
                            "Q" + pair(points[0], points[1]) + " " + pair(points[2], points[3]);
                        case PathIterator.SEG_CUBICTO ->
                            "C" + pair(points[0], points[1]) + " " + pair(points[2], points[3]) + " "
                                    + pair(points[4], points[5]);
                        default -> "Z";
                    });
        }
        return path.toString();
    }

    /** What XML cannot hold at all becomes the replacement character. */
    private static String escaped(int letter) {
        boolean allowed = letter >= ' '
                && Character.getType(letter) != Character.SURROGATE
                && letter != 0xFFFE
                && letter != 0xFFFF;
        return switch (letter) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            default -> Character.toString(allowed ? letter : 0xFFFD);
        };
    }

    private static String paint(String name, int colour) {
        return String.format(Locale.ROOT, " %s=\"#%06x\"", name, colour);
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private static String pair(double x, double y) {
        return number(x) + "," + number(y);
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
