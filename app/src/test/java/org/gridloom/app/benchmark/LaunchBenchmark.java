package org.gridloom.app.benchmark;

import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.gridloom.renderers.diagram.Look;

/** Times the launch until a sample's canvas is on the screen, by watching for the colour of its views. */
final class LaunchBenchmark {
    private static final int LEAST_PIXELS = 100;

    private LaunchBenchmark() {}

    static void run(Path work) throws Exception {
        Robot robot = new Robot();
        // Between the side panels, whose icons have that colour too.
        Rectangle canvas = new Rectangle(400, 150, 700, 500);
        List<Double> seconds = new ArrayList<>();
        for (int run = 0; run < Stopwatch.RUNS; run++) {
            ProcessBuilder builder =
                    Stopwatch.silent(Stopwatch.LAUNCHER, Stopwatch.HOME.resolve("sample-workflows/web-analytics"));
            builder.environment()
                    .put("XDG_STATE_HOME", work.resolve("state" + run).toString());
            long start = System.nanoTime();
            Process window = builder.start();
            try {
                while (!showsViews(robot.createScreenCapture(canvas))) {
                    if (window.waitFor(40, TimeUnit.MILLISECONDS) || System.nanoTime() - start > 60e9) {
                        throw new IOException("no canvas appeared");
                    }
                }
                seconds.add((System.nanoTime() - start) / 1e9);
            } finally {
                window.destroyForcibly().waitFor();
            }
            Thread.sleep(500);
        }
        Table.header("Work", "Target", "Seconds");
        Table.row(
                "Launch to a sample on the canvas",
                "1.5",
                seconds.stream().sorted().toList().get(Stopwatch.RUNS / 2));
    }

    private static boolean showsViews(BufferedImage screen) {
        return IntStream.of(screen.getRGB(0, 0, screen.getWidth(), screen.getHeight(), null, 0, screen.getWidth()))
                        .filter(pixel -> (pixel & 0xFFFFFF) == Look.VIEW.colour())
                        .count()
                >= LEAST_PIXELS;
    }
}
