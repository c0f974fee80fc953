package org.gridloom.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.stage.Stage;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.window.MainWindow;
import org.gridloom.app.window.canvas.CanvasView;
import org.gridloom.app.window.shared.SystemFilePicker;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.StateFolder;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;
import org.gridloom.renderers.paint.Viewport;

/** Times the commands, the layout and the canvas, and prints Markdown tables. Run it with {@code scripts/benchmark}. */
public final class Benchmark {
    private static final int RUNS = 5;
    private static final String LAUNCHER =
            Path.of(System.getProperty("gridloom.home"), "gridloom").toString();

    private record Size(int jobs, int width) {}

    private interface Timed {
        void run(int attempt) throws Exception;
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path work = Files.createTempDirectory("gridloom-benchmark");
        try {
            System.out.printf(
                    Locale.ROOT,
                    "java -version: %.2f s%n%n",
                    median(attempt -> execute(Path.of(System.getProperty("java.home"), "bin", "java"), "-version")));
            System.out.println(
                    "| Jobs | Check | Export Azkaban folder | Export Azkaban zip | Export Oozie zip | Layout |\n| --- | --- | --- | --- | --- | --- |");
            Map<Integer, Project> placed = new TreeMap<>();
            for (Size size : List.of(new Size(100, 10), new Size(1_000, 25), new Size(10_000, 100))) {
                Project project = BenchmarkProjects.layered(size.jobs(), size.width());
                placed.put(size.jobs(), Placement.complete(project, ElkLayout::new));
                Path folder = ProjectFolder.create(work.resolve("p" + size.jobs()), placed.get(size.jobs()))
                        .path();
                System.out.printf(
                        Locale.ROOT,
                        "| %,d | %.2f | %.2f | %.2f | %.2f | %.2f |%n",
                        size.jobs(),
                        median(attempt -> execute(LAUNCHER, "check", folder)),
                        export(folder, "azkaban", ""),
                        export(folder, "azkaban", ".zip"),
                        export(folder, "oozie", ".zip"),
                        median(attempt -> Placement.complete(project, ElkLayout::new)));
            }
            timeFrames(placed);
        } finally {
            PathUtils.delete(work);
        }
        System.exit(0);
    }

    private static void timeFrames(Map<Integer, Project> projects) throws IOException {
        CompletableFuture<MainWindow> window = new CompletableFuture<>();
        StateFolder state = new StateFolder(Files.createTempDirectory("gridloom-benchmark-state"));
        CompletableFuture<Stage> stage = new CompletableFuture<>();
        Platform.startup(() -> {
            stage.complete(new Stage());
            window.complete(new MainWindow(stage.join(), new SystemFilePicker(stage.join()), new Clusters(), state));
            stage.join().show();
        });
        System.out.println(
                "\n| Jobs | Pan at 100% | Pan at 45% | Pan at 15% | Pan, all in view | Zoom, 20% to 100% | Drag a step |\n| --- | --- | --- | --- | --- | --- | --- |");
        projects.forEach((jobs, project) -> {
            CanvasView view = CompletableFuture.supplyAsync(
                            () -> {
                                window.join().workspace().open(project, Optional.empty());
                                Parent root = stage.join().getScene().getRoot();
                                root.applyCss();
                                root.layout();
                                return (CanvasView) root.lookup("#canvas");
                            },
                            Platform::runLater)
                    .join();
            Diagram diagram = view.diagram();
            Shape middle = diagram.shapes().get(jobs / 2 + 5);
            DoubleFunction<Viewport> zoomed =
                    zoom -> Viewport.centredOn(middle.box(), zoom, view.getWidth(), view.getHeight());
            Function<Viewport, String> pan = start -> FrameTimer.time(frame ->
                    view.viewport().set(start.pannedBy(80 * Math.sin(frame / 9.0), 80 * Math.cos(frame / 9.0))));
            System.out.printf(
                    Locale.ROOT,
                    "| %,d | %s |%n",
                    jobs,
                    String.join(
                            " | ",
                            pan.apply(zoomed.apply(1)),
                            pan.apply(zoomed.apply(0.45)),
                            pan.apply(zoomed.apply(0.15)),
                            pan.apply(Viewport.fitting(
                                    diagram.bounds().orElseThrow(), view.getWidth(), view.getHeight())),
                            FrameTimer.time(frame ->
                                    view.viewport().set(zoomed.apply(0.6 + 0.4 * Math.sin(frame / 9.0)))),
                            FrameTimer.time(frame -> {
                                view.viewport().set(zoomed.apply(1));
                                view.show(diagram.moved(Set.of(middle.id()), 80 * Math.sin(frame / 9.0), 0));
                            })));
        });
    }

    private static double export(Path project, String target, String suffix) throws Exception {
        return median(attempt -> execute(
                LAUNCHER, "export", project, "--target", target, "--out", project + "-" + target + attempt + suffix));
    }

    private static void execute(Object... command) throws IOException, InterruptedException {
        List<String> words = Stream.of(command).map(Object::toString).toList();
        if (new ProcessBuilder(words)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException(words + " failed");
        }
    }

    private static double median(Timed work) throws Exception {
        double[] seconds = new double[RUNS];
        for (int attempt = 0; attempt < RUNS; attempt++) {
            long start = System.nanoTime();
            work.run(attempt);
            seconds[attempt] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[RUNS / 2];
    }
}
