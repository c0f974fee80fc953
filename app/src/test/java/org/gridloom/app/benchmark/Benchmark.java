package org.gridloom.app.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.model.design.Words;
import org.gridloom.model.store.StateFolder;

/** Prints Markdown tables of how long things take. Run it with {@code scripts/benchmark}. */
public final class Benchmark {
    private enum Part {
        COMMANDS,
        LAYOUT,
        LAUNCH,
        GROWTH,
        REHEARSAL,
        CANVAS
    }

    private Benchmark() {}

    /** Arguments name the parts to run. */
    public static void main(String[] arguments) throws Exception {
        List<Part> parts = arguments.length == 0
                ? List.of(Part.values())
                : Stream.of(arguments)
                        .map(word -> Words.parse(Part.class, word)
                                .orElseThrow(() -> new IllegalArgumentException("there is no part " + word)))
                        .toList();
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        System.out.printf(
                Locale.ROOT,
                "java -version: %.3f s%n",
                Stopwatch.median(attempt -> Stopwatch.execute(java, "-version")));
        for (Part part : parts) {
            Path work = Files.createTempDirectory("gridloom-benchmark");
            try {
                switch (part) {
                    case COMMANDS -> CommandBenchmark.run(work);
                    case LAYOUT -> LayoutBenchmark.run(work);
                    case LAUNCH -> LaunchBenchmark.run(work);
                    case GROWTH -> GrowthBenchmark.run(work);
                    case REHEARSAL -> RehearsalBenchmark.run(work);
                    case CANVAS -> CanvasBenchmark.run(new StateFolder(work));
                }
            } finally {
                PathUtils.delete(work);
            }
        }
        System.exit(0);
    }
}
