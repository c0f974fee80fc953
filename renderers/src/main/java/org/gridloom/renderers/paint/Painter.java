package org.gridloom.renderers.paint;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** Paints a diagram: lines, then shapes, then what a gesture shows on top. */
public final class Painter {
    /** More shapes than this are in view only from afar, or if they lie on top of each other. */
    private static final int MOST_CARDS = 2500;

    private static final double SMALLEST_CARD = 0.12;
    /** Added waits are routed anew for each frame. */
    private static final int MOST_ADDED_WAITS = 200;

    private Painter() {}

    /** Paints within the time of one frame, and so leaves out detail once there is too much. It waits for no route. */
    public static void paintQuickly(
            Diagram diagram, Viewport view, Highlights highlights, Theme theme, Surface surface) {
        Frame frame = new Frame(view, highlights, theme, surface);
        Box visible = frame.visible();
        List<Shape> shapes = new ArrayList<>();
        BitSet indexes = new BitSet();
        for (int index = 0; index < diagram.shapes().size(); index++) {
            Shape shape = diagram.shapes().get(index);
            if (shape.box().intersects(visible)) {
                shapes.add(shape);
                indexes.set(index);
            }
        }
        LinesInView lines = LinesInView.of(diagram.lines(), indexes, frame);
        paint(diagram, shapes, shapes.size() <= MOST_CARDS && view.zoom() >= SMALLEST_CARD, lines, frame);
    }

    /** Paints everything, however long that takes. */
    public static void paintFully(Diagram diagram, Viewport view, Theme theme, Surface surface) {
        diagram.lines().forEach(Line::route);
        paint(
                diagram,
                diagram.shapes(),
                true,
                new LinesInView(List.of(), diagram.lines()),
                new Frame(view, Highlights.NONE, theme, surface));
    }

    public static void paintMinimap(Minimap map, Diagram diagram, Viewport view, Theme theme, Surface surface) {
        surface.fill(map.panel(), 6, theme.border());
        surface.fill(map.panel().grownBy(-surface.pixel()), 5, theme.card());
        int colour = 0;
        int tint = Theme.mix(colour, theme.card(), 0.4);
        for (Shape shape : diagram.shapes()) {
            if (shape.look().colour() != colour) {
                colour = shape.look().colour();
                tint = Theme.mix(colour, theme.card(), 0.4);
            }
            surface.fill(map.scale().onScreen(shape.box()), 0, tint);
        }
        new Frame(view, Highlights.NONE, theme, surface)
                .outline(map.frame(view, surface.width(), surface.height()), theme.accent(), 2);
    }

    private static void paint(Diagram diagram, List<Shape> shapes, boolean asCards, LinesInView lines, Frame frame) {
        Surface surface = frame.surface();
        Highlights highlights = frame.highlights();
        LinePainter linePainter = new LinePainter(frame);
        ShapePainter shapePainter = new ShapePainter(frame);
        surface.fill(
                new Box(0, 0, surface.width(), surface.height()),
                0,
                frame.theme().background());
        lines.rough().forEach(linePainter::hairline);
        lines.smooth().forEach(linePainter::line);
        lines.smooth().forEach(linePainter::label);
        if (asCards && !highlights.addedWaits().isEmpty()) {
            shapes.stream()
                    .map(Shape::id)
                    .flatMap(later -> highlights.addedWaits().getOrDefault(later, List.of()).stream()
                            .flatMap(earlier -> diagram.routeBetween(earlier, later).stream()))
                    .limit(MOST_ADDED_WAITS)
                    .forEach(linePainter::addedWait);
        }
        highlights
                .guides()
                .forEach(guide -> surface.fill(
                        frame.view().onScreen(guide).grownBy(0.5),
                        0,
                        frame.theme().accent()));
        shapes.forEach(asCards ? shapePainter::shape : shapePainter::block);
        if (asCards) {
            lines.smooth().forEach(linePainter::grips);
        }
        highlights.handle().flatMap(diagram::shape).ifPresent(shapePainter::handle);
        highlights.pendingLink().ifPresent(linePainter::pendingLink);
        highlights
                .band()
                .ifPresent(band ->
                        frame.outline(frame.view().onScreen(band), frame.theme().accent(), 1));
    }
}
