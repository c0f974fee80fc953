package org.gridloom.renderers.paint;

import java.util.Optional;
import org.gridloom.renderers.diagram.Box;

/**
 * A small picture of the whole diagram, in the bottom right corner of a view.
 *
 * @param panel its place, in the view's pixels
 * @param scale what takes the diagram's points to the view's pixels within the panel
 */
public record Minimap(Box panel, Viewport scale) {
    private static final double WIDTH = 168;
    private static final double HEIGHT = 120;
    private static final double MARGIN = 12;
    private static final double PADDING = 8;
    private static final double NEAREST = 0.2;

    /** There is none while the whole diagram is in view, or if it would cover much of the view. */
    public static Optional<Minimap> of(Box diagram, Viewport view, double width, double height) {
        Box visible = view.visible(width, height).grownBy(1 / view.zoom());
        if (visible.union(diagram).equals(visible) || width < 2 * WIDTH || height < 2 * HEIGHT) {
            return Optional.empty();
        }
        double right = Math.floor(width) - MARGIN;
        double bottom = Math.floor(height) - MARGIN;
        Box panel = new Box(right - WIDTH, bottom - HEIGHT, right, bottom);
        Box room = panel.grownBy(-PADDING);
        double zoom = Math.min(NEAREST, Math.min(room.width() / diagram.width(), room.height() / diagram.height()));
        return Optional.of(
                new Minimap(panel, Viewport.centredOn(diagram, zoom, 2 * panel.centreX(), 2 * panel.centreY())));
    }

    /** The view whose middle is what lies under the pointer, which counts as being within the panel. */
    public Viewport centring(Viewport view, double x, double y, double width, double height) {
        Box point = panel.clamp(Box.around(x, y, 0, 0));
        return Viewport.centredOn(
                Box.around(scale.diagramX(point.left()), scale.diagramY(point.top()), 0, 0),
                view.zoom(),
                width,
                height);
    }

    /** The part in view. It stays on the panel, and large enough to see. */
    Box frame(Viewport view, double width, double height) {
        return panel.grownBy(-3)
                .clamp(scale.onScreen(view.visible(width, height)))
                .grownBy(1);
    }
}
