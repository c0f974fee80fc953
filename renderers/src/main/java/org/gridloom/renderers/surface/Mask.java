package org.gridloom.renderers.surface;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;

/** How much of each pixel an outline covers, from 0 to 255, row by row. The left and top are counted from the outline's origin. */
final class Mask {
    final int left;
    final int top;
    final int width;
    final int height;
    final byte[] coverage;

    /** The outline is scaled, and then shifted to the right. */
    Mask(Shape outline, double scale, double shift) {
        Shape placed = new AffineTransform(scale, 0, 0, scale, shift, 0).createTransformedShape(outline);
        Rectangle bounds = placed.getBounds();
        left = bounds.x;
        top = bounds.y;
        width = Math.max(1, bounds.width);
        height = Math.max(1, bounds.height);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(-left, -top);
        graphics.fill(placed);
        graphics.dispose();
        coverage = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }
}
