package org.gridloom.app.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.Search;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;
import org.gridloom.renderers.paint.Theme;
import org.gridloom.renderers.surface.Picture;

/** Times layout, open, save, search and render on designs of several shapes, at two sizes, within this process. */
final class GrowthBenchmark {
    private static final int SMALL = 2_000;
    private static final int LARGE = 20_000;

    private GrowthBenchmark() {}

    static void run(Path work) throws Exception {
        Map<String, IntFunction<Project>> shapes = new LinkedHashMap<>();
        shapes.put("Layers", jobs -> BenchmarkProjects.layered(jobs, 100));
        shapes.put("Chain", jobs -> BenchmarkProjects.layered(jobs, 1));
        shapes.put("Fan", BenchmarkProjects::fan);
        shapes.put("Workflows of 20", BenchmarkProjects::manyWorkflows);
        shapes.put("Nested", BenchmarkProjects::nested);
        Set<String> tasks = time(BenchmarkProjects.layered(SMALL, 100), work.resolve("warm-up"))
                .keySet();
        Table.header(Stream.concat(Stream.of("Shape"), tasks.stream()).toArray(String[]::new));
        for (Map.Entry<String, IntFunction<Project>> shape : shapes.entrySet()) {
            Map<String, Double> small = time(shape.getValue().apply(SMALL), Files.createTempDirectory(work, "small"));
            Map<String, Double> large = time(shape.getValue().apply(LARGE), Files.createTempDirectory(work, "large"));
            Table.row(Stream.concat(
                            Stream.of(shape.getKey()),
                            tasks.stream()
                                    .map(task -> Table.text(small.get(task)) + " / " + Table.text(large.get(task))))
                    .toArray());
        }
    }

    private static Map<String, Double> time(Project design, Path work) throws Exception {
        Map<String, Double> seconds = new LinkedHashMap<>();
        Project project = timed("Layout", seconds, () -> Placement.complete(design, ElkLayout::new));
        Path path = ProjectFolder.create(work.resolve("project"), project).path();
        ProjectFolder folder = timed("Open", seconds, () -> ProjectFolder.open(path));
        Project edited = folder.project()
                .updateWorkflow(
                        BenchmarkProjects.WORKFLOW, own -> own.updateStep("j0", step -> step.withNote("edited")));
        timed("Save", seconds, () -> folder.save(edited));
        timed("Search", seconds, () -> Search.of("s17", false, false).in(project));
        timed(
                "Render",
                seconds,
                () -> project.workflows().stream()
                        .mapToLong(own -> new Picture(Diagram.of(project, own, GridChoice.DEFAULTS), Theme.LIGHT)
                                .svg()
                                .length())
                        .sum());

        return seconds;
    }

    private static <T> T timed(String task, Map<String, Double> seconds, Callable<T> work) throws Exception {
        AtomicReference<T> result = new AtomicReference<>();
        seconds.put(task, Stopwatch.once(attempt -> result.set(work.call())));
        return result.get();
    }
}
