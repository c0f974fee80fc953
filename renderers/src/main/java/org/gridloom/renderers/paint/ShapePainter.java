package org.gridloom.renderers.paint;

import java.util.List;
import java.util.Optional;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Lettering;
import org.gridloom.renderers.diagram.Shape;

/** Paints single steps, views and notes. */
final class ShapePainter {
    private static final double READABLE_TITLE = Frame.READABLE / 2;

    private final Frame frame;
    private final Highlights highlights;
    private final Surface surface;
    private final double zoom;
    private final Theme dimmed;

    ShapePainter(Frame frame) {
        this.frame = frame;
        this.highlights = frame.highlights();
        this.surface = frame.surface();
        this.zoom = frame.view().zoom();
        this.dimmed = frame.theme().dimmed();
    }

    void shape(Shape shape) {
        Theme theme = frame.isDimmed(shape.id()) ? dimmed : frame.theme();
        if (shape.id().isNote()) {
            note(shape, frame.view().onScreen(shape.box()), theme);
        } else {
            card(shape, frame.view().onScreen(shape.box()), theme);
        }
    }

    /** A shape from afar, as a patch of colour. */
    void block(Shape shape) {
        Highlights.Mark mark = highlights.marks().get(shape.id());
        int colour = mark != null && mark != Highlights.Mark.WARNING ? mark.colour(frame.theme()) : colourOf(shape);
        surface.fill(
                frame.view().onScreen(shape.box()),
                0,
                isSelected(shape) ? frame.theme().accent() : colour);
    }

    void handle(Shape shape) {
        Box box = frame.view().onScreen(shape.box());
        surface.fill(
                Box.around(box.centreX(), box.bottom(), 16, 16),
                8,
                frame.theme().accent());
        surface.icon("arrow-down", box.centreX(), box.bottom(), 11, Frame.WHITE);
    }

    private void note(Shape shape, Box box, Theme theme) {
        boolean selected = isSelected(shape);
        surface.fill(
                box.grownBy(selected ? surface.pixel() : 0),
                3 * zoom,
                selected ? theme.accent() : Theme.mix(theme.card(), colourOf(shape), 0.6));
        surface.fill(box.grownBy(-surface.pixel()), 2 * zoom, Theme.mix(theme.card(), colourOf(shape), 0.22));
        if (zoom >= READABLE_TITLE) {
            Box room = box.grownBy(-Shape.NOTE_PADDING * zoom);
            List<String> rows = shape.title().lines().toList();
            for (int row = 0; row < rows.size(); row++) {
                surface.text(
                        rows.get(row),
                        room.left(),
                        room.top() + (row + 0.5) * Shape.NOTE_ROW * zoom,
                        Lettering.SIZE * zoom,
                        room.width(),
                        theme.text());
            }
        }
    }

    private void card(Shape shape, Box box, Theme theme) {
        Optional<Highlights.Mark> mark = Optional.ofNullable(highlights.marks().get(shape.id()));
        Optional<Integer> runColour = mark.filter(Highlights.Mark::isOfRun).map(state -> state.colour(theme));
        boolean selected = isSelected(shape);
        boolean isStep = shape.id().isStep();
        int colour = colourOf(shape);
        double radius = (isStep ? 8 : Shape.HEIGHT / 2) * zoom;
        double emphasis = selected || runColour.isPresent() ? surface.pixel() : 0;
        // Two fills are quicker than a fill and a stroke.
        surface.fill(
                box.grownBy(emphasis),
                radius + emphasis,
                selected ? theme.accent() : runColour.orElse(isStep ? theme.border() : colour));
        surface.fill(
                box.grownBy(-surface.pixel()),
                Math.max(0, radius - surface.pixel()),
                runColour
                        .map(state -> Theme.mix(theme.card(), state, 0.13))
                        .orElse(shape.faded() ? theme.background() : theme.card()));
        Box badge = Box.around(box.left() + 24 * zoom, box.centreY(), 30 * zoom, 30 * zoom);
        surface.fill(badge, (isStep ? 6 : 15) * zoom, colour);
        double left = box.left() + Shape.TEXT_INSET * zoom;
        double room = box.right() - Shape.RIGHT_INSET / 2 * zoom - left;
        boolean readable = zoom >= Frame.READABLE;
        if (zoom >= READABLE_TITLE) {
            surface.text(
                    shape.title(),
                    left,
                    box.centreY() - (readable ? 8 * zoom : 0),
                    Lettering.SIZE * zoom,
                    room,
                    shape.faded() ? theme.mutedText() : theme.text());
        }
        if (readable) {
            surface.icon(
                    shape.look().icon(),
                    badge.centreX(),
                    badge.centreY(),
                    16 * zoom,
                    frame.isDimmed(shape.id()) ? Theme.mix(colour, Frame.WHITE, 0.4) : Frame.WHITE);
            surface.text(shape.look().label(), left, box.centreY() + 9 * zoom, 11 * zoom, room, theme.mutedText());
        }
        mark.ifPresent(shown -> {
            Box spot = Box.around(box.right() - 5 * zoom, box.top() + 3 * zoom, 20 * zoom, 20 * zoom);
            surface.fill(spot, 10 * zoom, shown.colour(theme));
            if (zoom >= READABLE_TITLE) {
                surface.icon(shown.icon(), spot.centreX(), spot.centreY(), 12 * zoom, Frame.WHITE);
            }
        });
    }

    private boolean isSelected(Shape shape) {
        return !highlights.nodes().isEmpty() && highlights.nodes().contains(shape.id());
    }

    private int colourOf(Shape shape) {
        int colour = shape.faded()
                ? Theme.mix(shape.look().colour(), frame.theme().card(), 0.6)
                : shape.look().colour();
        return frame.isDimmed(shape.id()) ? frame.theme().dim(colour) : colour;
    }
}
