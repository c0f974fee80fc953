package org.gridloom.app.window.canvas;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.gridloom.renderers.paint.Surface;
import org.gridloom.renderers.surface.Glyphs;
import org.gridloom.renderers.surface.PixelSurface;

/**
 * Shows what is painted into plain pixels, at the screen's own resolution. It paints in its layout pass, which comes
 * once a frame; since it is unmanaged, asking for that pass disturbs no other node.
 */
final class CanvasSurface extends Region {
    /** Shared by all canvases, which paint on one thread. */
    private static final Glyphs GLYPHS = new Glyphs();

    private record Page(PixelSurface surface, PixelBuffer<IntBuffer> buffer, WritableImage image, double scale) {
        static Page of(int width, int height, double scale) {
            PixelSurface surface = new PixelSurface(width, height, scale, GLYPHS);
            PixelBuffer<IntBuffer> buffer =
                    new PixelBuffer<>(width, height, surface.pixels(), PixelFormat.getIntArgbPreInstance());
            return new Page(surface, buffer, new WritableImage(buffer), scale);
        }

        boolean fits(int width, int height, double wanted) {
            return buffer.getWidth() == width && buffer.getHeight() == height && scale == wanted;
        }
    }

    private final Consumer<Surface> painter;
    private final ImageView shown = new ImageView();
    /** Two take turns, since the render thread may still be reading the last frame while the next is painted. */
    private final Queue<Page> pages = new ArrayDeque<>();

    private final ObservableValue<Number> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);

    CanvasSurface(Consumer<Surface> painter) {
        this.painter = painter;
        shown.setManaged(false);
        shown.setSmooth(false);
        getChildren().add(shown);
        setManaged(false);
        setMouseTransparent(true);
        scale.addListener((value, before, after) -> requestLayout());
    }

    @Override
    protected void layoutChildren() {
        double factor = scale.getValue().doubleValue();
        int width = (int) Math.round(getWidth() * factor);
        int height = (int) Math.round(getHeight() * factor);
        if (width == 0 || height == 0) {
            shown.setImage(null);
            return;
        }
        pages.removeIf(page -> !page.fits(width, height, factor));
        Page page = pages.size() < 2 ? Page.of(width, height, factor) : pages.remove();
        pages.add(page);
        painter.accept(page.surface);
        page.buffer.updateBuffer(all -> null);
        shown.setImage(page.image);
        shown.setFitWidth(page.surface.width());
        shown.setFitHeight(page.surface.height());
    }
}
