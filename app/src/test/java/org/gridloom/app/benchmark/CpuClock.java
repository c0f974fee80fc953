package org.gridloom.app.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** The CPU time of some threads together. Unlike the time of day, it hardly depends on what else the machine does. */
final class CpuClock {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long[] ids;

    /** The threads are those that run now, and whose names match the pattern. */
    CpuClock(String names) {
        ids = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches(names))
                .mapToLong(Thread::getId)
                .toArray();
    }

    static CpuClock ofDrawing() {
        return new CpuClock("JavaFX Application Thread|QuantumRenderer.*");
    }

    /** The median and the 95th percentile. */
    static String summary(List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        return String.format(
                Locale.ROOT, "%.0f / %.0f", sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 95 / 100));
    }

    double millis() {
        return LongStream.of(ids).map(threads::getThreadCpuTime).sum() / 1e6;
    }
}
