package org.gridloom.app.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Times work, in seconds. */
final class Stopwatch {
    static final Path HOME = Path.of(System.getProperty("gridloom.home"));
    static final Path LAUNCHER = HOME.resolve("gridloom");
    static final int RUNS = 5;

    interface Timed {
        void run(int attempt) throws Exception;
    }

    private Stopwatch() {}

    static double once(Timed work) throws Exception {
        return median(1, work);
    }

    static double median(Timed work) throws Exception {
        return median(RUNS, work);
    }

    static double median(int runs, Timed work) throws Exception {
        double[] seconds = new double[runs];
        for (int attempt = 0; attempt < runs; attempt++) {
            long start = System.nanoTime();
            work.run(attempt);
            seconds[attempt] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[runs / 2];
    }

    static ProcessBuilder silent(Object... command) {
        return new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    static void execute(Object... command) throws IOException, InterruptedException {
        if (silent(command).start().waitFor() != 0) {
            throw new IOException(List.of(command) + " failed");
        }
    }
}
