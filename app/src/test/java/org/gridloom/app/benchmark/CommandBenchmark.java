package org.gridloom.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/** Times check and export as whole processes, beside the Hadoop DSL's recorded figures. */
final class CommandBenchmark {
    private record Size(int jobs, int width, String peer, String target) {}

    private static final List<Size> SIZES = List.of(
            new Size(100, 10, "0.61 warm, 3.4 cold", "0.3"),
            new Size(1_000, 25, "1.8 warm, 5.2 cold", "0.7"),
            new Size(10_000, 100, "7.5 warm, 11.4 cold; 2,900 MB", "1.8; 400 MB"),
            new Size(100_000, 316, "Not measured", "12 times 10,000's"));

    private CommandBenchmark() {}

    static void run(Path work) throws Exception {
        Table.header("Jobs", "Hadoop DSL", "Target", "Azkaban folder", "MB", "Azkaban zip", "Oozie zip", "Check");
        for (Size size : SIZES) {
            Project project = Placement.complete(BenchmarkProjects.layered(size.jobs, size.width), ElkLayout::new);
            Path folder =
                    ProjectFolder.create(work.resolve("p" + size.jobs), project).path();
            Table.row(
                    size.jobs,
                    size.peer,
                    size.target,
                    export(folder, "azkaban", ""),
                    peakMegabytes(command(folder, "azkaban", "-watched")),
                    export(folder, "azkaban", ".zip"),
                    export(folder, "oozie", ".zip"),
                    Stopwatch.median(attempt -> Stopwatch.execute(Stopwatch.LAUNCHER, "check", folder)));
        }
    }

    private static double export(Path project, String target, String suffix) throws Exception {
        return Stopwatch.median(attempt -> Stopwatch.execute(command(project, target, attempt + suffix)));
    }

    private static Object[] command(Path project, String target, String suffix) {
        return new Object[] {
            Stopwatch.LAUNCHER, "export", project, "--target", target, "--out", project + "-" + target + suffix
        };
    }

    /** The most resident memory, as Linux last told it before the process ended. */
    private static long peakMegabytes(Object... command) throws IOException, InterruptedException {
        Process process = Stopwatch.silent(command).start();
        Path status = Path.of("/proc", Long.toString(process.pid()), "status");
        long kilobytes = 0;
        try {
            while (!process.waitFor(2, TimeUnit.MILLISECONDS)) {
                kilobytes = Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .reduce(kilobytes, Math::max);
            }
        } catch (IOException endedMeanwhile) {
            process.waitFor();
        }
        return kilobytes / 1024;
    }
}
