package org.gridloom.renderers.paint;

import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Lettering;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Look;
import org.gridloom.renderers.diagram.Route;

/** Paints single lines, and what belongs to them. */
final class LinePainter {
    private static final double LABEL_SIZE = 11;

    private final Frame frame;
    private final Viewport view;
    private final Theme theme;
    private final Surface surface;

    LinePainter(Frame frame) {
        this.frame = frame;
        this.view = frame.view();
        this.theme = frame.theme();
        this.surface = frame.surface();
    }

    void hairline(Line line) {
        surface.hairline(
                line.routeSoFar(),
                view,
                Theme.mix(colourOf(line), theme.background(), frame.isSelected(line) ? 0 : 0.55));
    }

    void line(Line line) {
        arrow(line.routeSoFar(), colourOf(line), frame.isSelected(line) ? 2.6 : 1.5, line.carriesData());
    }

    void label(Line line) {
        label(line.label(), line.routeSoFar(), line.labelAt(), colourOf(line));
    }

    void addedWait(Route route) {
        arrow(route, theme.warning(), 1.5, true);
        label("added wait", route, 0.5, theme.warning());
    }

    void grips(Line line) {
        if (frame.isSelected(line)) {
            grip(line.routeSoFar(), 0);
            grip(line.routeSoFar(), 1);
        }
    }

    void pendingLink(Route route) {
        surface.curve(route, view, frame.highlights().refusal().isPresent() ? theme.danger() : theme.accent(), 2, true);
        frame.highlights().refusal().ifPresent(reason -> {
            double width = Math.min(surface.width(), Lettering.width(reason) * 12 / Lettering.SIZE + 12);
            double left = Math.max(0, Math.min(surface.width() - width, view.screenX(route.xAt(1)) + 14));
            double y = Math.max(12, view.screenY(route.yAt(1)) - 18);
            surface.fill(new Box(left, y - 11, left + width, y + 11), 5, theme.danger());
            surface.text(reason, left + 8, y, 12, width - 12, Frame.WHITE);
        });
    }

    private void arrow(Route route, int colour, double thickness, boolean dashed) {
        // A line cannot be thinner than a pixel, so from afar it is paler instead.
        double pixels = thickness * view.zoom();
        surface.curve(
                route,
                view,
                Theme.mix(colour, theme.background(), 0.5 * Math.max(0, 1 - 1.5 * pixels)),
                Math.max(1, pixels),
                dashed);
        surface.arrow(view.screenX(route.xAt(1)), view.screenY(route.yAt(1)), 8 * view.zoom(), colour);
    }

    private void grip(Route route, double fraction) {
        Box grip = Box.around(view.screenX(route.xAt(fraction)), view.screenY(route.yAt(fraction)), 10, 10);
        surface.fill(grip, 5, theme.accent());
        surface.fill(grip.grownBy(-2), 3, theme.card());
    }

    private void label(String label, Route route, double fraction, int colour) {
        double zoom = view.zoom();
        if (!label.isEmpty() && zoom >= Frame.READABLE) {
            double width = Lettering.width(label) * LABEL_SIZE / Lettering.SIZE + 4;
            Box box = view.onScreen(Box.around(route.xAt(fraction), route.yAt(fraction) - 2, width, 15));
            surface.fill(box, 4 * zoom, theme.background());
            surface.text(
                    label, box.left() + 3 * zoom, box.centreY(), LABEL_SIZE * zoom, box.width() - 3 * zoom, colour);
        }
    }

    private int colourOf(Line line) {
        if (frame.isSelected(line)) {
            return theme.accent();
        }
        int colour = line.carriesData() ? Look.VIEW.colour() : line.followsFailure() ? theme.danger() : theme.line();
        return frame.isDimmed(line) ? theme.dim(colour) : colour;
    }
}
