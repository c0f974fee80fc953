package org.gridloom.model.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.yaml.AliasBudget;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlReader;
import org.pcollections.TreePMap;

/** Reads a project's folder once. What has not changed since an earlier reading is taken from that. */
final class FolderReader {
    private static final long MOST_HELD_A_FILE = 1 << 20;
    private static final long MOST_HELD = 128 << 20;

    private final Path folder;
    private final ProjectFolder earlier;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Yaml> parsed = new HashMap<>();
    private final AliasBudget aliases = new AliasBudget();
    private long room;
    private int steps;

    /** Whether small files are held in memory, or left on disk like the others. */
    enum Scripts {
        HELD,
        ON_DISK
    }

    FolderReader(ProjectFolder earlier, Scripts scripts) {
        this.folder = earlier.path();
        this.earlier = earlier;
        this.room = scripts == Scripts.HELD ? MOST_HELD : 0;
    }

    ProjectFolder read() {
        requireProject();
        // Taken first, so that a file that changes while it is read counts as changed afterwards.
        FolderState state = FolderState.of(folder);
        Project project = read(Part.settings(earlier.project()));
        List<Workflow> workflows = new ArrayList<>();
        for (String file : state.below(Part.WORKFLOWS)) {
            if (file.toLowerCase(Locale.ROOT).matches("(?s).*\\.ya?ml")
                    && !RelativePath.fileName(file).startsWith(".")) {
                workflows.add(workflow(file, state));
            }
        }
        SortedMap<String, FileContent> files = new TreeMap<>();
        state.below(Part.FILES).forEach(file -> files.put(file, content(file, state)));
        String name = project.name().isEmpty()
                ? String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                : project.name();
        return earlier.succeededBy(
                project.withName(name).withWorkflows(ByName.of(workflows)).withFiles(TreePMap.fromSortedMap(files)),
                texts,
                parsed,
                state);
    }

    private void requireProject() {
        try {
            if (FolderChange.isUnfinished(folder)) {
                // Its writer may still be at work.
                FolderLock.holding(folder, () -> {
                    FolderChange.finish(folder);
                    return folder;
                });
            }
            if (!ProjectFolder.isProject(folder)) {
                throw new Failure(
                        Location.of(folder),
                        !Files.exists(folder)
                                ? "there is no such folder"
                                : earlier.text(Part.PROJECT_FILE).isPresent()
                                        ? "its " + Part.PROJECT_FILE + " is gone"
                                        : "this is not a project, as it has no " + Part.PROJECT_FILE
                                                + "; to convert other files, use 'gridloom import'");
            }
            FolderListing.requireWithin(folder.resolve(Part.PROJECT_FILE), folder.toRealPath());
        } catch (IOException unreadable) {
            throw Failure.of("cannot open " + folder, unreadable);
        }
    }

    private Workflow workflow(String file, FolderState state) {
        if (!file.endsWith(Part.SUFFIX)) {
            throw new Failure(
                    Location.of(folder.resolve(Part.WORKFLOWS).resolve(file)),
                    "a workflow's file ends in " + Part.SUFFIX + "; rename it");
        }
        String name = file.substring(0, file.length() - Part.SUFFIX.length());
        Workflow known = earlier.project().workflows().find(name).orElseGet(() -> Workflow.named(name));
        Workflow workflow = read(Part.steps(known));
        steps += workflow.steps().size();
        if (steps > Limits.STEPS) {
            throw new Failure(Location.of(folder), "there are more than " + Limits.STEPS + " steps; split the project");
        }
        return state.version(Part.layout(known).path()).isPresent()
                ? workflow.withPositions(read(Part.layout(known)))
                : workflow;
    }

    /** The part comes with its earlier value. */
    private <T> T read(Part<T> part) {
        Path file = folder.resolve(part.path());
        String text = TextFiles.read(file.toString(), new FileContent.OnDisk(file));
        texts.put(part.path(), text);
        Optional<String> before = earlier.text(part.path());
        if (before.equals(Optional.of(text))) {
            return part.value();
        }
        if (text.isEmpty() && before.isPresent()) {
            throw new Failure(Location.of(file), "the file is empty, as if half written; restore or delete it");
        }
        ConflictMarkers.in(file.toString(), text).ifPresent(markers -> {
            throw new Failure(markers, ConflictMarkers.ADVICE);
        });
        parsed.put(part.path(), YamlReader.read(file.toString(), text, aliases));
        return part.read(file.toString(), parsed.get(part.path()));
    }

    private FileContent content(String file, FolderState state) {
        String inProject = Part.FILES + "/" + file;
        Path path = folder.resolve(inProject);
        FileContent onDisk =
                new FileContent.OnDisk(path, state.version(inProject).orElseThrow());
        long size = room > 0 ? path.toFile().length() : Long.MAX_VALUE;
        boolean held = size <= MOST_HELD_A_FILE;
        room -= held ? size : 0;
        FileContent known = earlier.project().files().get(file);
        if (known != null && earlier.state().version(inProject).equals(state.version(inProject))) {
            return known;
        }
        try {
            return held ? new FileContent.InMemory(onDisk.readAll()) : onDisk;
        } catch (IOException unreadable) {
            // The design does not depend on it, and whatever needs its bytes will say why it cannot have them.
            return onDisk;
        }
    }
}
