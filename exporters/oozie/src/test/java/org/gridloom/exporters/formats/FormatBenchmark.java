package org.gridloom.exporters.formats;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;

/** Prints the processor time of each target and importer on each shape. Takes a pattern for the rows, and then sizes; the first warms up. */
public final class FormatBenchmark {
    private final Pattern wanted;
    private final List<Integer> sizes;

    private FormatBenchmark(Pattern wanted, List<Integer> sizes) {
        this.wanted = wanted;
        this.sizes = sizes;
    }

    public static void main(String[] arguments) {
        new FormatBenchmark(
                        Pattern.compile(arguments[0]),
                        Stream.of(arguments).skip(1).map(Integer::valueOf).toList())
                .run();
    }

    private void run() {
        for (Format format : Format.values()) {
            for (Shape shape : Stream.of(Shape.values())
                    .filter(shape -> shape.suits(format))
                    .toList()) {
                String name = Words.of(format) + " " + Words.of(shape);
                IntFunction<ResolvedProject> design =
                        size -> Resolver.resolve(shape.design(format, size), GridChoice.DEFAULTS, new Problems());
                row("export " + name, size -> {
                    ResolvedProject resolved = design.apply(size);
                    return timed(report -> format.export(resolved, report));
                });
                if (Format.importable().contains(format)) {
                    row(
                            "import " + name,
                            size -> timedImport(
                                    format,
                                    folder -> Destination.write(
                                            format.export(design.apply(size), new Problems()), folder)));
                }
            }
        }
        for (OozieShape shape : OozieShape.values()) {
            row(
                    "import oozie one-file-" + Words.of(shape),
                    size -> timedImport(
                            Format.OOZIE, folder -> Designs.write(folder, "workflow.xml", shape.xml(size))));
        }
    }

    private void row(String name, IntFunction<String> measure) {
        if (wanted.matcher(name).find()) {
            System.out.printf(Locale.ROOT, "%-36s", name);
            try {
                sizes.forEach(size -> System.out.printf(Locale.ROOT, "%12s", measure.apply(size)));
            } catch (Failure refused) {
                System.out.print("  " + StringUtils.abbreviateMiddle(refused.getMessage(), "...", 160));
            }
            System.out.println();
        }
    }

    private static String timedImport(Format format, Consumer<Path> writer) {
        return Designs.inTemporaryFolder(folder -> {
            writer.accept(folder);
            try (Source source = Source.open(folder)) {
                return timed(report -> format.read(source, report));
            }
        });
    }

    /** In seconds of this thread, so without the collector's and the compiler's. */
    private static String timed(Consumer<Problems> work) {
        Problems report = new Problems();
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.accept(report);
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e9;
        return String.format(Locale.ROOT, "%.2f", seconds)
                + Designs.errors(report).stream()
                        .findFirst()
                        .map(error -> " (" + StringUtils.abbreviate(error, 120) + ")")
                        .orElse("");
    }
}
