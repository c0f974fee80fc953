package org.gridloom.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.StateFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/** Times the commands, the layout and the canvas, and prints Markdown tables. Run it with {@code scripts/benchmark}. */
public final class Benchmark {
    private static final int RUNS = 5;
    static final String LAUNCHER =
            Path.of(System.getProperty("gridloom.home"), "gridloom").toString();

    private record Size(int jobs, int width) {}

    interface Timed {
        void run(int attempt) throws Exception;
    }

    private Benchmark() {}

    /** Arguments name designs, of which only the canvas is then timed. */
    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            timeCommands();
        }
        Path state = Files.createTempDirectory("gridloom-benchmark-state");
        try {
            CanvasBenchmark.run(List.of(arguments), new StateFolder(state));
        } finally {
            PathUtils.delete(state);
        }
        System.exit(0);
    }

    private static void timeCommands() throws Exception {
        Path work = Files.createTempDirectory("gridloom-benchmark");
        try {
            System.out.printf(
                    Locale.ROOT,
                    "java -version: %.2f s%n%n",
                    median(attempt -> execute(Path.of(System.getProperty("java.home"), "bin", "java"), "-version")));
            System.out.println(
                    "| Jobs | Check | Export Azkaban folder | Export Azkaban zip | Export Oozie zip | Layout |\n| --- | --- | --- | --- | --- | --- |");
            for (Size size : List.of(new Size(100, 10), new Size(1_000, 25), new Size(10_000, 100))) {
                Project project = BenchmarkProjects.layered(size.jobs(), size.width());
                Path folder = ProjectFolder.create(
                                work.resolve("p" + size.jobs()), Placement.complete(project, ElkLayout::new))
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
        } finally {
            PathUtils.delete(work);
        }
    }

    private static double export(Path project, String target, String suffix) throws Exception {
        return median(attempt -> execute(
                LAUNCHER, "export", project, "--target", target, "--out", project + "-" + target + attempt + suffix));
    }

    static void execute(Object... command) throws IOException, InterruptedException {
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

    static double median(Timed work) throws Exception {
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
