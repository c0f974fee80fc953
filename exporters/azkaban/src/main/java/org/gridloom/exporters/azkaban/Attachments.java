package org.gridloom.exporters.azkaban;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;

/** Places the project's scripts and jars. A job works in the folder of its job file, so what it needs goes there. */
public final class Attachments {
    private final ResolvedProject design;
    private final FileTree tree;
    private final Problems report;
    private final Set<String> moved = new HashSet<>();
    private final Set<String> jobFolders = new HashSet<>();
    private boolean keepOriginals;

    public Attachments(ResolvedProject design, FileTree tree, Problems report) {
        this.design = design;
        this.tree = tree;
        this.report = report;
    }

    public void placeFor(ResolvedJob job, ResolvedStep step, String jobFolder) {
        jobFolders.add(jobFolder);
        keepOriginals |= jobFolder.equals(step.folder());
        NeededFiles.of(job, step.folder(), design.files()).forEach((path, content) -> {
            tree.add(
                    RelativePath.join(
                            jobFolder,
                            path.substring(
                                    step.folder().isEmpty() ? 0 : step.folder().length() + 1)),
                    content,
                    step.address());
            moved.add(path);
        });
    }

    /** Adds the files that no job took, under their own paths. */
    public void placeTheRest() {
        design.files().forEach((path, content) -> {
            if (keepOriginals || !moved.contains(path)) {
                tree.add(path, content, Address.PROJECT);
            }
        });
    }

    void checkNoneIsReadAs(String... suffixes) {
        design.files().keySet().stream()
                .filter(path -> Stream.of(suffixes).anyMatch(suffix -> AzkabanImporter.isDefinition(path, suffix)))
                .forEach(path -> report.error(
                        Address.PROJECT,
                        "Azkaban would take the project's file " + path + " for a definition",
                        "rename it"));
    }

    void warnOfPropertyFiles() {
        Set<String> aroundJobs = Dependencies.withAncestors(jobFolders, folder -> List.of(RelativePath.parent(folder)));
        design.files().keySet().stream()
                .filter(path -> AzkabanImporter.isDefinition(path, ".properties"))
                .filter(path -> !path.contains("/") || aroundJobs.contains(RelativePath.parent(path)))
                .forEach(path -> report.warning(
                        Address.PROJECT,
                        "Azkaban applies the project's file " + path + " to every job beside and below it",
                        "move it into a folder of its own"));
    }
}
