package org.gridloom.renderers.surface;

import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Cubic;

/** Draws the curves of one line on a raster, as short straight pieces. */
final class Pen {
    private static final int FRACTION_BITS = 16;
    private static final int ONE = 1 << FRACTION_BITS;

    private final Raster raster;
    private final int colour;
    private final double thickness;
    private final double dash;
    private final Box reach;
    private double travelled;
    private double lastX = Double.NaN;
    private double lastY = Double.NaN;
    private boolean wasSteep;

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
        if (x1 == x2 && y1 == y2) {
            return;
        }
        boolean steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
        if (steep != wasSteep && x1 == lastX && y1 == lastY && thickness > 0 && dash == 0) {
            closeNotch(x1, y1, x2 - x1, y2 - y1, steep);
        }
        wasSteep = steep;
        lastX = x2;
        lastY = y2;
        if (steep) {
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

    /** A flat piece ends in an upright cut and a steep one in a level cut, so where two meet, a corner belongs to neither. */
    private void closeNotch(double x, double y, double dx, double dy, boolean steep) {
        if (!reach.contains(x, y)) {
            return;
        }
        double length = Math.sqrt(dx * dx + dy * dy);
        double radius = thickness / 2 + 0.5;
        for (int row = (int) Math.floor(y - radius); row <= y + radius; row++) {
            for (int column = (int) Math.floor(x - radius); column <= x + radius; column++) {
                double offX = column + 0.5 - x;
                double offY = row + 0.5 - y;
                boolean pastX = (offX > 0) == (dx > 0);
                boolean pastY = (offY > 0) == (dy > 0);
                double inside = radius - Math.abs(offX * dy - offY * dx) / length;
                if (pastX == steep && pastY != steep && inside > 0) {
                    raster.blend(column, row, colour, (int) (Raster.FULL * Math.min(1, inside)));
                }
            }
        }
    }
}
