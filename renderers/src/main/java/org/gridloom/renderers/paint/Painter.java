package org.gridloom.renderers.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.edit.Connection;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Look;
import org.gridloom.renderers.diagram.Route;
import org.gridloom.renderers.diagram.Shape;

/** Paints a diagram. It visits only what is visible, and leaves out detail once there is too much of it for one frame. */
public final class Painter {
    private static final int MOST_DETAILED_SHAPES = 100;
    private static final int MOST_SMOOTH_LINES = 150;
    private static final int MOST_TITLES = 400;
    private static final double SMALLEST_READABLE = 0.42;
    private static final double TITLE_SIZE = 13;

    private Raster raster = new Raster(0, 0);

    public void paint(Diagram diagram, Viewport view, Highlights highlights, Theme theme, Surface surface) {
        Box visible = view.visible(surface.width(), surface.height()).grownBy(12);
        List<Shape> shapes = new ArrayList<>(diagram.shapes());
        shapes.removeIf(shape -> !shape.box().intersects(visible));
        List<Line> lines = new ArrayList<>(diagram.lines());
        lines.removeIf(line -> !line.route().bounds().intersects(visible)
                || (highlights.hidesFailureLinks() && line.followsFailure()));
        Frame frame = new Frame(view, highlights, theme, surface);
        boolean detailed = shapes.size() <= MOST_DETAILED_SHAPES;
        if (detailed && lines.size() <= MOST_SMOOTH_LINES) {
            surface.fill(new Box(0, 0, surface.width(), surface.height()), 0, theme.background());
            lines.forEach(frame::line);
            lines.forEach(frame::label);
        } else {
            sketch(lines, detailed ? List.of() : shapes, frame);
        }
        if (shapes.size() <= MOST_TITLES) {
            shapes.forEach(later -> highlights
                    .addedWaits()
                    .getOrDefault(later.id(), List.of())
                    .forEach(earlier -> diagram.shape(earlier)
                            .ifPresent(source -> frame.addedWait(
                                    Route.between(source.box(), later.box(), detailed ? shapes : List.of())))));
        }
        if (detailed) {
            shapes.forEach(frame::shape);
        } else if (view.zoom() >= SMALLEST_READABLE && shapes.size() <= MOST_TITLES) {
            shapes.stream()
                    .filter(shape -> !shape.id().isNote())
                    .forEach(shape -> frame.title(shape, view.onScreen(shape.box()), 0));
        }
        if (lines.size() <= MOST_SMOOTH_LINES) {
            lines.stream().filter(frame::isSelected).forEach(frame::grips);
        }
        highlights.guides().forEach(guide -> surface.fill(view.onScreen(guide).grownBy(0.5), 0, theme.accent()));
        highlights.handle().flatMap(diagram::shape).ifPresent(frame::handle);
        highlights.pendingLink().ifPresent(frame::pendingLink);
        highlights.band().ifPresent(band -> surface.outline(view.onScreen(band), 0, theme.accent(), 1));
    }

    public void paint(Minimap map, Diagram diagram, Viewport view, Theme theme, Surface surface) {
        surface.fill(map.panel(), 6, theme.border());
        surface.fill(map.panel().grownBy(-1), 5, theme.card());
        diagram.shapes()
                .forEach(shape -> surface.fill(
                        map.scale().onScreen(shape.box()), 0, shape.look().colour()));
        surface.outline(map.frame(view, surface.width(), surface.height()), 0, theme.accent(), 1.5);
    }

    private void sketch(List<Line> lines, List<Shape> shapes, Frame frame) {
        int width = (int) Math.ceil(frame.surface.width());
        int height = (int) Math.ceil(frame.surface.height());
        if (raster.width() != width || raster.height() != height) {
            raster = new Raster(width, height);
        }
        Viewport view = frame.view;
        Theme theme = frame.theme;
        raster.clear(theme.background());
        int pieces = lines.size() > 1500 ? 1 : 10;
        for (Line line : lines) {
            int colour = Theme.mix(frame.colourOf(line), theme.background(), frame.isSelected(line) ? 0 : 0.45);
            Route route = line.route();
            for (double piece = 0; piece < pieces; piece++) {
                raster.line(
                        view.screenX(route.xAt(piece / pieces)),
                        view.screenY(route.yAt(piece / pieces)),
                        view.screenX(route.xAt((piece + 1) / pieces)),
                        view.screenY(route.yAt((piece + 1) / pieces)),
                        colour);
            }
        }
        for (Shape shape : shapes) {
            Box box = view.onScreen(shape.box());
            Highlights.Mark mark = frame.highlights.marks().get(shape.id());
            boolean selected = frame.highlights.nodes().contains(shape.id());
            int colour = selected
                    ? theme.accent()
                    : mark != null && mark != Highlights.Mark.WARNING ? mark.colour(theme) : frame.colourOf(shape);
            raster.fill(box, colour);
            if (box.height() >= 8) {
                raster.fill(
                        new Box(box.left() + 30 * view.zoom(), box.top(), box.right(), box.bottom())
                                .grownBy(selected ? -2 : -1),
                        theme.card());
            }
        }
        frame.surface.show(raster);
    }

    /** The drawing of single things, within one frame. */
    private record Frame(Viewport view, Highlights highlights, Theme theme, Surface surface) {
        boolean isSelected(Line line) {
            return !highlights.connections().isEmpty()
                    && highlights.connections().contains(line.connection());
        }

        int colourOf(Line line) {
            if (isSelected(line)) {
                return theme.accent();
            }
            int colour = line.connection() instanceof Connection.Data
                    ? Look.VIEW.colour()
                    : line.followsFailure() ? theme.danger() : theme.line();
            return isDimmed(line.connection().source())
                            || isDimmed(line.connection().target())
                    ? theme.dim(colour)
                    : colour;
        }

        int colourOf(Shape shape) {
            int colour = Theme.mix(shape.look().colour(), theme.card(), shape.faded() ? 0.6 : 0);
            return isDimmed(shape.id()) ? theme.dim(colour) : colour;
        }

        void line(Line line) {
            Route route = line.route();
            surface.curve(
                    route,
                    view,
                    colourOf(line),
                    Math.max(1, (isSelected(line) ? 2.6 : 1.5) * view.zoom()),
                    line.connection() instanceof Connection.Data);
            surface.arrow(
                    view.screenX(route.x(route.size() - 1)),
                    view.screenY(route.y(route.size() - 1)),
                    8 * view.zoom(),
                    colourOf(line));
        }

        void grips(Line line) {
            for (int end : new int[] {0, line.route().size() - 1}) {
                Box grip = Box.around(
                        view.screenX(line.route().x(end)),
                        view.screenY(line.route().y(end)),
                        10,
                        10);
                surface.fill(grip, 5, theme.accent());
                surface.fill(grip.grownBy(-2), 3, theme.card());
            }
        }

        void pendingLink(Route route) {
            surface.curve(route, view, highlights.refusal().isPresent() ? theme.danger() : theme.accent(), 2, true);
            highlights.refusal().ifPresent(reason -> {
                double width = reason.length() * 6.6 + 16;
                double left = Math.max(0, Math.min(surface.width() - width, view.screenX(route.xAt(1)) + 14));
                double y = Math.max(12, view.screenY(route.yAt(1)) - 18);
                surface.fill(new Box(left, y - 11, left + width, y + 11), 5, theme.danger());
                surface.text(reason, left + 8, y, 12, width - 16, 0xFFFFFF);
            });
        }

        void addedWait(Route route) {
            surface.curve(route, view, theme.warning(), Math.max(1, 1.5 * view.zoom()), true);
            surface.arrow(
                    view.screenX(route.x(route.size() - 1)),
                    view.screenY(route.y(route.size() - 1)),
                    8 * view.zoom(),
                    theme.warning());
            label("added wait", route, theme.warning());
        }

        void label(Line line) {
            label(line.label(), line.route(), colourOf(line));
        }

        private void label(String label, Route route, int colour) {
            double zoom = view.zoom();
            if (!label.isEmpty() && zoom >= SMALLEST_READABLE) {
                Box box = view.onScreen(Box.around(route.xAt(0.5), route.yAt(0.5) - 2, label.length() * 6.2 + 8, 15));
                surface.fill(box, 4 * zoom, theme.background());
                surface.text(label, box.left() + 4 * zoom, box.centreY(), 11 * zoom, box.width() - 6 * zoom, colour);
            }
        }

        void shape(Shape shape) {
            Frame frame = isDimmed(shape.id()) ? new Frame(view, highlights, theme.dimmed(), surface) : this;
            if (shape.id().isNote()) {
                frame.note(shape);
            } else {
                frame.card(shape);
            }
        }

        private boolean isDimmed(NodeId node) {
            return highlights.focus().filter(focus -> !focus.contains(node)).isPresent();
        }

        private void note(Shape shape) {
            double zoom = view.zoom();
            Box box = view.onScreen(shape.box());
            boolean selected = highlights.nodes().contains(shape.id());
            surface.fill(
                    box.grownBy(selected ? 1 : 0),
                    3 * zoom,
                    selected ? theme.accent() : Theme.mix(theme.card(), colourOf(shape), 0.6));
            surface.fill(box.grownBy(-1), 2 * zoom, Theme.mix(theme.card(), colourOf(shape), 0.22));
            if (zoom >= SMALLEST_READABLE / 2) {
                Box room = box.grownBy(-Shape.NOTE_PADDING * zoom);
                List<String> rows = shape.title().lines().toList();
                for (int row = 0; row < rows.size(); row++) {
                    surface.text(
                            rows.get(row),
                            room.left(),
                            room.top() + (row + 0.5) * Shape.NOTE_ROW * zoom,
                            TITLE_SIZE * zoom,
                            room.width(),
                            theme.text());
                }
            }
        }

        private void card(Shape shape) {
            double zoom = view.zoom();
            Box box = view.onScreen(shape.box());
            Optional<Highlights.Mark> mark =
                    Optional.ofNullable(highlights.marks().get(shape.id()));
            Optional<Integer> runColour = mark.filter(Highlights.Mark::isOfRun).map(state -> state.colour(theme));
            boolean selected = highlights.nodes().contains(shape.id());
            double radius = (shape.id().isStep() ? 8 : Shape.HEIGHT / 2) * zoom;
            double border = selected || runColour.isPresent() ? 2 : 1;
            // Two fills are quicker than a fill and a stroke.
            surface.fill(
                    box.grownBy(border - 1),
                    radius + border - 1,
                    selected
                            ? theme.accent()
                            : runColour.orElse(shape.id().isStep() ? theme.border() : colourOf(shape)));
            surface.fill(
                    box.grownBy(-1),
                    Math.max(0, radius - 1),
                    runColour
                            .map(colour -> Theme.mix(theme.card(), colour, 0.13))
                            .orElse(shape.faded() ? theme.background() : theme.card()));
            Box badge = Box.around(box.left() + 24 * zoom, box.centreY(), 30 * zoom, 30 * zoom);
            surface.fill(badge, (shape.id().isStep() ? 6 : 15) * zoom, colourOf(shape));
            if (zoom >= SMALLEST_READABLE) {
                surface.icon(shape.look().icon(), badge.centreX(), badge.centreY(), 16 * zoom, 0xFFFFFF);
                title(shape, box, -8 * zoom);
                surface.text(
                        shape.look().label(),
                        box.left() + Shape.TEXT_INSET * zoom,
                        box.centreY() + 9 * zoom,
                        11 * zoom,
                        room(box),
                        theme.mutedText());
            } else if (zoom >= SMALLEST_READABLE / 2) {
                title(shape, box, 0);
            }
            mark.ifPresent(shown -> {
                Box spot = Box.around(box.right() - 5 * zoom, box.top() + 3 * zoom, 20 * zoom, 20 * zoom);
                surface.fill(spot, 10 * zoom, shown.colour(theme));
                surface.icon(shown.icon(), spot.centreX(), spot.centreY(), 12 * zoom, 0xFFFFFF);
            });
        }

        void title(Shape shape, Box box, double raise) {
            surface.text(
                    shape.title(),
                    box.left() + Shape.TEXT_INSET * view.zoom(),
                    box.centreY() + raise,
                    TITLE_SIZE * view.zoom(),
                    room(box),
                    shape.faded() ? theme.mutedText() : theme.text());
        }

        void handle(Shape shape) {
            Box box = view.onScreen(shape.box());
            surface.fill(Box.around(box.centreX(), box.bottom(), 16, 16), 8, theme.accent());
            surface.icon("arrow-down", box.centreX(), box.bottom(), 11, 0xFFFFFF);
        }

        private double room(Box box) {
            return box.width() - (Shape.TEXT_INSET + Shape.RIGHT_INSET / 2) * view.zoom();
        }
    }
}
