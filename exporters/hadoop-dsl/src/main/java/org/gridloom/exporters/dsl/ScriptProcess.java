package org.gridloom.exporters.dsl;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.problem.Failure;

/** Runs scripts in a process of their own, with limits on time and memory. */
record ScriptProcess(Duration timeLimit) implements DslImporter.Runner {
    private static final String MAIN_CLASS = "org.gridloom.exporters.dsl.script.ScriptRunner";
    private static final int HEAP_MEGABYTES = 1024;

    @Override
    public void run(Source source, List<String> scripts, Path work) throws IOException, InterruptedException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + HEAP_MEGABYTES + "m",
                "-Xss16m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-cp",
                classPath,
                MAIN_CLASS,
                work.toString(),
                source.locate("", 0).file()));
        command.addAll(scripts);
        Process process = new ProcessBuilder(command)
                .directory(source.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            if (!process.waitFor(timeLimit.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new Failure(
                        source.locate("", 0),
                        "the scripts were still running after " + timeLimit.toSeconds()
                                + " seconds; look for a loop without end");
            }
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
        }
        if (!Handover.isIn(work)) {
            throw new Failure(
                    source.locate("", 0),
                    "the scripts ended their process with code " + process.exitValue()
                            + "; they call System.exit, or need more than " + HEAP_MEGABYTES + " MB");
        }
    }
}
