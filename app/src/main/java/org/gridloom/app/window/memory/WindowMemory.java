package org.gridloom.app.window.memory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import javafx.animation.PauseTransition;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.SplitPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.apache.commons.lang3.math.NumberUtils;
import org.gridloom.model.design.Words;
import org.gridloom.model.store.StateFolder;

/** Starts the window with the size, place, dividers and theme that it was left with. */
public final class WindowMemory {
    private static final String FILE = "window.properties";
    /** Anything smaller is a window manager's accident. */
    private static final double SMALLEST = 300;

    private final StateFolder state;
    private final Stage stage;
    private final BooleanProperty dark;
    private final Map<String, SplitPane> panes;
    private final Map<String, String> values = new HashMap<>();
    private final Scribe scribe = new Scribe();
    private final PauseTransition pause = new PauseTransition(Duration.millis(500));

    /** The panes are given by the names that they are remembered under. */
    public WindowMemory(StateFolder state, Stage stage, BooleanProperty dark, Map<String, SplitPane> panes) {
        this.state = state;
        this.stage = stage;
        this.dark = dark;
        this.panes = panes;
    }

    /** For before the window is shown. */
    public void start() {
        values.putAll(state.read(FILE));
        dark.set(Boolean.parseBoolean(values.get("dark")));
        numbers("bounds", 4)
                .filter(box -> box[2] >= SMALLEST && box[3] >= SMALLEST)
                .ifPresent(box -> place(new Rectangle2D(box[0], box[1], box[2], box[3])));
        stage.setMaximized(Boolean.parseBoolean(values.get("maximized")));
        List<Observable> watched = new ArrayList<>(List.of(
                dark,
                stage.xProperty(),
                stage.yProperty(),
                stage.widthProperty(),
                stage.heightProperty(),
                stage.maximizedProperty()));
        panes.forEach((name, pane) -> {
            numbers(name, pane.getDividers().size()).ifPresent(pane::setDividerPositions);
            pane.getDividers().forEach(divider -> watched.add(divider.positionProperty()));
        });
        pause.setOnFinished(event -> remember());
        watched.forEach(value -> value.subscribe(pause::playFromStart));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, going -> {
            remember();
            pause.setOnFinished(null);
            scribe.finish();
        });
    }

    /** The bounds, moved and shrunk onto the screen that holds most of them, or else the first. */
    static Rectangle2D onAScreen(Rectangle2D bounds, List<Rectangle2D> screens) {
        Rectangle2D screen = Collections.max(screens, Comparator.comparingDouble(one -> overlap(one, bounds)));
        double width = Math.min(bounds.getWidth(), screen.getWidth());
        double height = Math.min(bounds.getHeight(), screen.getHeight());
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(bounds.getMinX(), screen.getMaxX() - width)),
                Math.max(screen.getMinY(), Math.min(bounds.getMinY(), screen.getMaxY() - height)),
                width,
                height);
    }

    private static double overlap(Rectangle2D one, Rectangle2D other) {
        return Math.max(0, Math.min(one.getMaxX(), other.getMaxX()) - Math.max(one.getMinX(), other.getMinX()))
                * Math.max(0, Math.min(one.getMaxY(), other.getMaxY()) - Math.max(one.getMinY(), other.getMinY()));
    }

    private void place(Rectangle2D wanted) {
        Rectangle2D bounds = onAScreen(
                wanted,
                Screen.getScreens().stream().map(Screen::getVisualBounds).toList());
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
    }

    private void remember() {
        values.put("dark", Boolean.toString(dark.get()));
        values.put("maximized", Boolean.toString(stage.isMaximized()));
        if (!stage.isMaximized() && !stage.isIconified() && !stage.isFullScreen() && stage.getWidth() >= SMALLEST) {
            put("bounds", stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
        }
        panes.forEach((name, pane) -> put(name, pane.getDividerPositions()));
        Map<String, String> now = Map.copyOf(values);
        scribe.later(() -> state.write(FILE, now));
    }

    private void put(String key, double... numbers) {
        values.put(key, DoubleStream.of(numbers).mapToObj(Double::toString).collect(Collectors.joining(",")));
    }

    private Optional<double[]> numbers(String key, int count) {
        return Optional.of(Words.list(values.getOrDefault(key, "")).stream()
                        .mapToDouble(number -> NumberUtils.toDouble(number, Double.NaN))
                        .filter(Double::isFinite)
                        .toArray())
                .filter(numbers -> numbers.length == count);
    }
}
