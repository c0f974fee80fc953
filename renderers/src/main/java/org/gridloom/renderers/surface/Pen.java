package org.gridloom.renderers.surface;

import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Cubic;

/** Draws the curves of one line on a raster, as short straight pieces. */
final class Pen {
    private static final int FRACTION_BITS = 16;
    private static final int ONE = 1 << FRACTION_BITS;
    /** A piece whose shorter side is this fraction of its longer may follow one that was stepped along the other axis. */
    private static final double DIAGONAL = 0.6;

    private final Raster raster;
    private final int colour;
    private final double thickness;
    private final double dash;
    private final Box reach;
    private double travelled;

    /** A thickness of zero gives a hairline with rough edges, and a dash of zero a solid line. */
    Pen(Raster raster, int colour, double thickness, double dash) {
        this.raster = raster;
        this.colour = colour;
        this.thickness = thickness;
        this.dash = dash;
        this.reach = new Box(0, 0, raster.width, raster.height).grownBy(thickness + 1);
    }

    void draw(Cubic curve) {
        if (curve.isFlat(thickness == 0 ? 0.8 : 0.15)) {
            piece(curve.x1(), curve.y1(), curve.x4(), curve.y4());
        } else if (dash > 0 || curve.hull().intersects(reach)) {
            // Dashes are counted out of view too, or they would crawl during a pan.
            draw(curve.firstHalf());
            draw(curve.secondHalf());
        }
    }

    private void piece(double x1, double y1, double x2, double y2) {
        double width = Math.abs(x2 - x1);
        double height = Math.abs(y2 - y1);
        if (thickness > 1
                && dash == 0
                && width > DIAGONAL * height
                && height > DIAGONAL * width
                && reach.contains(x1, y1)) {
            // The two would leave a notch between them.
            disc(x1, y1);
        }
        if (height > width) {
            run(y1, x1, y2, x2, raster.height, raster.width, raster.width, 1);
        } else {
            run(x1, y1, x2, y2, raster.width, raster.height, 1, raster.width);
        }
    }

    /** Steps pixel by pixel along the axis u, in which the piece is longer, and covers its width along v. */
    private void run(double u1, double v1, double u2, double v2, int uSize, int vSize, int uStride, int vStride) {
        if (u1 == u2) {
            return;
        }
        double slope = (v2 - v1) / (u2 - u1);
        double stretch = thickness == 0 ? 1 : Math.sqrt(1 + slope * slope);
        double half = thickness * stretch / 2;
        double before = travelled;
        travelled += Math.abs(u2 - u1) * stretch;
        double from = u1 < u2 ? u1 : u2;
        double to = u1 < u2 ? u2 : u1;
        double low = v1 < v2 ? v1 : v2;
        double high = v1 < v2 ? v2 : v1;
        if (to < 0 || from > uSize || high < -half || low >= vSize + half) {
            return;
        }
        if (slope != 0 && (low < -half || high > vSize + half)) {
            double enters = u1 + (-half - v1) / slope;
            double leaves = u1 + (vSize + half - v1) / slope;
            from = Math.max(from, Math.min(enters, leaves));
            to = Math.min(to, Math.max(enters, leaves));
        }
        int first = from < 0 ? 0 : (int) (from + 0.5);
        int end = to > uSize ? uSize : (int) (to + 0.5);
        long v = (long) ((v1 + (first + 0.5 - u1) * slope) * ONE);
        long step = (long) (slope * ONE);
        if (thickness == 0) {
            int[] pixels = raster.pixels;
            for (int u = first; u < end; u++, v += step) {
                int across = (int) (v >> FRACTION_BITS);
                if (across >= 0 && across < vSize) {
                    pixels[u * uStride + across * vStride] = Raster.OPAQUE | colour;
                }
            }
            return;
        }
        long radius = (long) (half * ONE);
        for (int u = first; u < end; u++, v += step) {
            if (dash == 0 || (long) ((before + Math.abs(u + 0.5 - u1) * stretch) / dash) % 2 == 0) {
                cover(u * uStride, vStride, Math.max(0, v - radius), Math.min((long) vSize * ONE, v + radius));
            }
        }
    }

    private void cover(int start, int stride, long from, long to) {
        for (long at = from; at < to; ) {
            long next = Math.min(to, (at | (ONE - 1)) + 1);
            raster.blendAt(start + (int) (at >> FRACTION_BITS) * stride, colour, (int) (next - at) >> 8);
            at = next;
        }
    }

    private void disc(double x, double y) {
        double radius = thickness / 2;
        for (int row = (int) (y - radius); row <= y + radius; row++) {
            for (int column = (int) (x - radius); column <= x + radius; column++) {
                double dx = column + 0.5 - x;
                double dy = row + 0.5 - y;
                double inside = radius + 0.2 - Math.sqrt(dx * dx + dy * dy);
                raster.blend(column, row, colour, (int) (Raster.FULL * Math.max(0, Math.min(1, inside))));
            }
        }
    }
}
