package org.gridloom.exporters.dsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.PropertiesFile;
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

    private static final Pattern DSL_WORDS = Pattern.compile(
            "\\bhadoop\\s*[{.]|\\bhadoopDslBuild\\b|\\bhadoopClosure\\b|\\bdefinitionSet\\b|\\b(workflow|\\w+Job)\\s*\\(");

    private final Runner runner;

    /** Runs the source's scripts, and leaves a {@link Handover} in the folder {@code work}. */
    public interface Runner {
        void run(Source source, List<String> scripts, Path work) throws IOException, InterruptedException;
    }

    public DslImporter() {
        this(new ScriptProcess(Duration.ofMinutes(2)));
    }

    public DslImporter(Runner runner) {
        this.runner = runner;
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
        if (source.files().containsKey("gradle.properties")) {
            // The scripts' process reads it too, but could not name the line of a fault.
            PropertiesFile.read(source, "gradle.properties");
        }
        try {
            Path work = Files.createTempDirectory("gridloom-dsl");
            try {
                runner.run(source, entries(source), work);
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

    private static List<String> entries(Source source) {
        return source.files().containsKey("build.gradle")
                ? List.of("build.gradle")
                : source.files().keySet().stream()
                        .filter(path ->
                                path.endsWith(".gradle") && !path.contains("/") && !path.equals("settings.gradle"))
                        .toList();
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
