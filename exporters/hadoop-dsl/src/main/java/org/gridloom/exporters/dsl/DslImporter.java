package org.gridloom.exporters.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.FolderListing;
import org.gridloom.model.store.TextFiles;
import org.pcollections.TreePMap;

/** Imports Hadoop DSL scripts. A script is a program, so it runs in a process of its own, with limits on time and memory. */
public final class DslImporter implements Importer {
    private static final String RUNNER = "org.gridloom.exporters.dsl.script.ScriptRunner";
    private static final Pattern DSL_WORDS = Pattern.compile(
            "\\bhadoop\\s*[{.]|\\bhadoopDslBuild\\b|\\bhadoopClosure\\b|\\bdefinitionSet\\b|\\b(workflow|\\w+Job)\\s*\\(");
    private static final int HEAP_MEGABYTES = 1024;

    private final Duration timeLimit;

    public DslImporter() {
        this(Duration.ofMinutes(2));
    }

    DslImporter(Duration timeLimit) {
        this.timeLimit = timeLimit;
    }

    @Override
    public boolean recognises(Source source) {
        return source.files().entrySet().stream()
                .anyMatch(file -> file.getKey().endsWith(".gradle")
                        && (source.files().size() == 1
                                || DSL_WORDS
                                        .matcher(new String(TextFiles.bytes(file.getKey(), file.getValue()), UTF_8))
                                        .find()));
    }

    @Override
    public boolean runsCode() {
        return true;
    }

    @Override
    public Project read(Source source, Problems report) {
        try {
            Path work = Files.createTempDirectory("gridloom-dsl");
            try {
                run(source, work);
                return collect(source, Handover.read(work), report);
            } finally {
                PathUtils.delete(work);
            }
        } catch (IOException failed) {
            throw Failure.of("cannot run the scripts", failed);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new Failure("the import was cancelled", cancelled);
        }
    }

    private void run(Source source, Path work) throws IOException, InterruptedException {
        List<String> scripts = source.files().keySet().stream()
                .filter(path -> path.endsWith(".gradle") && !path.contains("/") && !path.equals("settings.gradle"))
                .toList();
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
                // The parser that these scripts were written for. The newer one takes minutes over a long nested block.
                "-Dgroovy.antlr4=false",
                "-cp",
                classPath,
                RUNNER,
                work.toString(),
                source.locate("", 0).file()));
        command.addAll(scripts.contains("build.gradle") ? List.of("build.gradle") : scripts);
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

    private static Project collect(Source source, Handover handover, Problems report) throws IOException {
        handover.problems().forEach(report::add);
        SortedMap<String, FileContent> files = new TreeMap<>();
        for (Map.Entry<String, String> file : handover.files().entrySet()) {
            Path original = source.folder().resolve(file.getValue());
            FolderListing.requireWithin(original, source.folder().toRealPath());
            files.put(file.getKey(), new FileContent.OnDisk(original));
        }
        return handover.project().withName(source.name()).withFiles(TreePMap.fromSortedMap(files));
    }
}
