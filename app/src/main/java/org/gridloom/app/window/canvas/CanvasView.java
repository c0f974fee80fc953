package org.gridloom.app.window.canvas;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.EventType;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.paint.Highlights;
import org.gridloom.renderers.paint.Minimap;
import org.gridloom.renderers.paint.Painter;
import org.gridloom.renderers.paint.Surface;
import org.gridloom.renderers.paint.Theme;
import org.gridloom.renderers.paint.Viewport;

/** Shows a diagram through a viewport. However often it is changed, it paints once a frame. */
public final class CanvasView extends Region {
    private final CanvasSurface surface = new CanvasSurface(this::paint);
    private final Routing routing = new Routing(this::repaint);
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(new Viewport(0, 0, 1));
    private final BooleanProperty showsMinimap = new SimpleBooleanProperty(true);
    private Optional<Minimap> draggedMinimap = Optional.empty();
    private Diagram diagram;
    private Highlights highlights = Highlights.NONE;
    private Theme theme = Theme.LIGHT;
    private Optional<Runnable> onceSized = Optional.empty();

    public CanvasView(Diagram diagram) {
        this.diagram = diagram;
        routing.start(diagram);
        getChildren().add(surface);
        setMinSize(0, 0);
        setFocusTraversable(true);
        viewport.addListener((property, before, after) -> repaint());
        showsMinimap.addListener((property, before, after) -> repaint());
        addEventFilter(MouseEvent.ANY, this::steerByMinimap);
        setOnScroll(wheel -> {
            viewport.set(
                    wheel.isShortcutDown()
                            ? viewport.get().zoomedBy(Math.pow(1.004, wheel.getDeltaY()), wheel.getX(), wheel.getY())
                            : viewport.get().pannedBy(wheel.getDeltaX(), wheel.getDeltaY()));
            wheel.consume();
        });
        setOnZoom(pinch -> viewport.set(viewport.get().zoomedBy(pinch.getZoomFactor(), pinch.getX(), pinch.getY())));
    }

    public ObjectProperty<Viewport> viewport() {
        return viewport;
    }

    /** Whether a minimap appears while part of the diagram is out of view. */
    public BooleanProperty showsMinimap() {
        return showsMinimap;
    }

    public Diagram diagram() {
        return diagram;
    }

    public void show(Diagram shown) {
        shown.reuseRoutesOf(diagram);
        routing.start(shown);
        diagram = shown;
        repaint();
    }

    public Highlights highlights() {
        return highlights;
    }

    void highlight(UnaryOperator<Highlights> change) {
        highlights = change.apply(highlights);
        repaint();
    }

    void setTheme(Theme chosen) {
        theme = chosen;
        repaint();
    }

    public void fit() {
        whenSized(() ->
                diagram.bounds().ifPresent(bounds -> viewport.set(Viewport.fitting(bounds, getWidth(), getHeight()))));
    }

    /** Brings the node into view, near enough to read. */
    void reveal(NodeId node) {
        Optional<Runnable> earlier = onceSized;
        whenSized(() -> {
            earlier.ifPresent(Runnable::run);
            Viewport view = viewport.get();
            diagram.shape(node)
                    .map(Shape::box)
                    .filter(box -> view.zoom() < 0.5
                            || !view.visible(getWidth(), getHeight())
                                    .grownBy(-40)
                                    .contains(box.centreX(), box.centreY()))
                    .ifPresent(box ->
                            viewport.set(Viewport.centredOn(box, Math.max(0.9, view.zoom()), getWidth(), getHeight())));
        });
    }

    void zoomBy(double factor) {
        viewport.set(viewport.get().zoomedBy(factor, getWidth() / 2, getHeight() / 2));
    }

    /** The diagram's point under a point of this view. */
    Point pointAt(double x, double y) {
        return new Point((int) Math.round(viewport.get().diagramX(x)), (int)
                Math.round(viewport.get().diagramY(y)));
    }

    @Override
    protected void layoutChildren() {
        // What was in the middle stays there as the window is made wider or narrower.
        if (surface.getWidth() > 0 && getWidth() != surface.getWidth()) {
            viewport.set(viewport.get().pannedBy((getWidth() - surface.getWidth()) / 2, 0));
        }
        surface.resize(getWidth(), getHeight());
        if (getWidth() > 0 && getHeight() > 0) {
            onceSized.ifPresent(Runnable::run);
            onceSized = Optional.empty();
        }
    }

    private void paint(Surface pixels) {
        Painter.paintQuickly(diagram, viewport.get(), highlights, theme, pixels);
        minimap().ifPresent(map -> Painter.paintMinimap(map, diagram, viewport.get(), theme, pixels));
    }

    private Optional<Minimap> minimap() {
        return diagram.bounds()
                .filter(bounds -> showsMinimap.get())
                .flatMap(bounds -> Minimap.of(bounds, viewport.get(), getWidth(), getHeight()));
    }

    /** Takes a press on the minimap, and all that follows from it, away from the gestures. */
    private void steerByMinimap(MouseEvent mouse) {
        EventType<? extends MouseEvent> type = mouse.getEventType();
        if (type == MouseEvent.MOUSE_PRESSED) {
            draggedMinimap = minimap().filter(map -> map.panel().contains(mouse.getX(), mouse.getY()));
        }
        draggedMinimap.ifPresent(map -> {
            if (type == MouseEvent.MOUSE_PRESSED || type == MouseEvent.MOUSE_DRAGGED) {
                viewport.set(map.centring(viewport.get(), mouse.getX(), mouse.getY(), getWidth(), getHeight()));
                mouse.consume();
            } else if (type == MouseEvent.MOUSE_RELEASED || type == MouseEvent.MOUSE_CLICKED) {
                mouse.consume();
            }
        });
    }

    private void whenSized(Runnable action) {
        onceSized = Optional.of(action);
        requestLayout();
    }

    private void repaint() {
        surface.requestLayout();
    }
}
