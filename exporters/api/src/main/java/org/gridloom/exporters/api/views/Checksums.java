package org.gridloom.exporters.api.views;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.gridloom.exporters.api.Digests;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Sums up what steps do: their settings, the names of their jars and the contents of their other files. */
final class Checksums {
    private final ResolvedProject design;
    private final Map<String, String> digests = new HashMap<>();
    private final Map<String, Boolean> named = new HashMap<>();
    private final List<String> allSettings;

    Checksums(ResolvedProject design) {
        this.design = design;
        this.allSettings = design.workflows().values().stream()
                .flatMap(workflow -> workflow.steps().stream())
                .map(step -> settings(step.work()))
                .toList();
    }

    String of(List<ResolvedWorkflow> workflows) {
        List<String> parts = new ArrayList<>();
        for (ResolvedWorkflow workflow : workflows) {
            parts.add(new TreeMap<>(workflow.parameters()).toString());
            for (ResolvedStep step : workflow.steps()) {
                parts.add(settings(step.work()));
                if (step.work() instanceof ResolvedJob job) {
                    filesOf(job, step.folder())
                            .forEach(file -> parts.add(file
                                    + (file.endsWith(".jar")
                                            ? ""
                                            : digests.computeIfAbsent(
                                                    file,
                                                    path -> Digests.of(
                                                            design.files().get(path))))));
                }
            }
        }
        Collections.sort(parts);
        return Digests.of(FileContent.of(String.join("\0", parts)));
    }

    /** A job gets a script's whole folder. Of that, what only other jobs name does not count, unless its own files mention it. */
    private Set<String> filesOf(ResolvedJob job, String folder) {
        Set<String> shipped = NeededFiles.of(job, folder, design.files()).keySet();
        String settings = settings(job);
        List<String> own = shipped.stream()
                .filter(file -> settings.contains(RelativePath.fileName(file))
                        || !named.computeIfAbsent(
                                file,
                                path -> allSettings.stream()
                                        .anyMatch(other -> other.contains(RelativePath.fileName(path)))))
                .toList();
        return new TreeSet<>(Dependencies.withAncestors(own, file -> {
            String text = own.size() == shipped.size() || file.endsWith(".jar") ? "" : head(file);
            // Python names a module without its ending.
            return shipped.stream()
                    .filter(other -> text.contains(RelativePath.fileName(other).replaceFirst("\\.py$", "")))
                    .toList();
        }));
    }

    private String head(String file) {
        try (InputStream in = design.files().get(file).open()) {
            return new String(in.readNBytes(Limits.VALUE_CHARACTERS), UTF_8);
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + file, unreadable);
        }
    }

    private static String settings(Work work) {
        if (work instanceof ResolvedJob job) {
            return job.type().key() + new TreeMap<>(job.effective());
        }
        return work instanceof Work.Child child ? new TreeMap<>(child.parameters()).toString() : work.toString();
    }
}
