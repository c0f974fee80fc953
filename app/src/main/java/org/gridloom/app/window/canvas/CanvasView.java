package org.gridloom.app.window.canvas;

import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.paint.Highlights;
import org.gridloom.renderers.paint.Painter;
import org.gridloom.renderers.paint.Surface;
import org.gridloom.renderers.paint.Theme;
import org.gridloom.renderers.paint.Viewport;

/** Shows a diagram through a viewport. However often it is changed, it paints once a frame. */
public final class CanvasView extends Region {
    private final Canvas canvas = new Canvas();
    private final Surface surface = new CanvasSurface(canvas);
    private final Painter painter = new Painter();
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(new Viewport(0, 0, 1));
    private Diagram diagram;
    private Highlights highlights = Highlights.NONE;
    private Theme theme = Theme.LIGHT;
    private Optional<Runnable> onceSized = Optional.empty();

    public CanvasView(Diagram diagram) {
        this.diagram = diagram;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
        setFocusTraversable(true);
        viewport.addListener((property, before, after) -> repaint());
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

    public Diagram diagram() {
        return diagram;
    }

    public void show(Diagram shown) {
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
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        if (getWidth() > 0 && getHeight() > 0) {
            onceSized.ifPresent(Runnable::run);
            onceSized = Optional.empty();
            painter.paint(diagram, viewport.get(), highlights, theme, surface);
        }
    }

    private void whenSized(Runnable action) {
        onceSized = Optional.of(action);
        repaint();
    }

    /** Asks for this region's own layout pass, and for none of its parents'. */
    private void repaint() {
        setNeedsLayout(true);
        requestLayout();
    }
}
