package org.gridloom.model.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlReader;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** A project as it was last read from or saved to a folder. Saving gives a new one. */
public final class ProjectFolder {
    private static final String FILES = "files";

    private final Path path;
    private final Project project;
    private final Map<String, String> texts;
    /** What files held before a save replaced them, since undo may ask for it again. */
    private final Map<FileContent, FileContent> replaced;

    private final Locator locator;

    private ProjectFolder(
            Path path,
            Project project,
            Map<String, String> texts,
            Map<String, Yaml> parsed,
            Map<FileContent, FileContent> replaced) {
        this.locator = new Locator(path, texts, parsed);
        this.path = path;
        this.project = project;
        this.texts = texts;
        this.replaced = replaced;
    }

    public static boolean isProject(Path folder) {
        return Files.isRegularFile(folder.resolve(Part.PROJECT_FILE));
    }

    /** Takes the folder or its {@code gridloom.yaml}. */
    public static ProjectFolder open(Path given) {
        Path folder = given.endsWith(Part.PROJECT_FILE) ? given.resolveSibling("") : given;
        try {
            FolderChange.finish(folder);
            if (!isProject(folder)) {
                throw new Failure(
                        Location.of(given),
                        Files.exists(given)
                                ? "this is not a project, as it has no " + Part.PROJECT_FILE
                                        + "; to convert other files, use 'gridloom import'"
                                : "there is no such folder");
            }
            FolderListing.requireWithin(folder.resolve(Part.PROJECT_FILE), folder.toRealPath());
        } catch (IOException unreadable) {
            throw Failure.of("cannot open " + given, unreadable);
        }
        Map<String, String> texts = new HashMap<>();
        Map<String, Yaml> parsed = new HashMap<>();
        Project project = read(Part.settings(Project.named("")), folder, texts, parsed);
        Set<String> layouts =
                FolderListing.of(folder.resolve(Part.LAYOUT), folder).keySet();
        List<Workflow> workflows = new ArrayList<>();
        for (String file :
                FolderListing.of(folder.resolve(Part.WORKFLOWS), folder).keySet()) {
            if (file.toLowerCase(Locale.ROOT).matches(".*\\.ya?ml")
                    && !RelativePath.fileName(file).startsWith(".")) {
                if (!file.endsWith(Part.SUFFIX)) {
                    throw new Failure(
                            Location.of(folder.resolve(Part.WORKFLOWS).resolve(file)),
                            "a workflow's file ends in " + Part.SUFFIX + "; rename it");
                }
                Workflow workflow = read(
                        Part.steps(Workflow.named(file.substring(0, file.length() - Part.SUFFIX.length()))),
                        folder,
                        texts,
                        parsed);
                workflows.add(
                        layouts.contains(file)
                                ? workflow.withPositions(read(Part.layout(workflow), folder, texts, parsed))
                                : workflow);
            }
        }
        String name = project.name().isEmpty()
                ? String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                : project.name();
        return new ProjectFolder(
                folder,
                project.withName(name).withWorkflows(ByName.of(workflows)).withFiles(filesIn(folder)),
                texts,
                parsed,
                Map.of());
    }

    /** Saves into a folder that is missing or empty. */
    public static ProjectFolder create(Path folder, Project project) {
        return new ProjectFolder(folder, Project.named(""), Map.of(), Map.of(), Map.of())
                .write(folder, project, project.files());
    }

    public Path path() {
        return path;
    }

    public Project project() {
        return project;
    }

    /** Writes the files whose meaning changed, and no others. */
    public ProjectFolder save(Project next) {
        Map<String, FileContent> changedFiles = new TreeMap<>(next.files());
        changedFiles
                .entrySet()
                .removeIf(file -> file.getValue().equals(project.files().get(file.getKey())));
        changedFiles.replaceAll((file, content) -> replaced.getOrDefault(content, content));
        Set<String> removedFiles = new TreeSet<>(project.files().keySet());
        removedFiles.removeAll(next.files().keySet());
        Map<String, String> nextTexts = textsOf(next);
        Map<String, FileContent> writes = underFiles(changedFiles);
        Set<String> deletes =
                removedFiles.stream().map(file -> FILES + "/" + file).collect(Collectors.toCollection(TreeSet::new));
        for (String file : Stream.concat(texts.keySet().stream(), nextTexts.keySet().stream())
                .collect(toSet())) {
            if (!Objects.equals(texts.get(file), nextTexts.get(file))) {
                requireUnchangedOnDisk(file);
                if (nextTexts.containsKey(file)) {
                    writes.put(file, FileContent.of(nextTexts.get(file)));
                } else {
                    deletes.add(file);
                }
            }
        }
        try {
            Map<FileContent, FileContent> nowReplaced = new HashMap<>(replaced);
            for (String file : Stream.concat(changedFiles.keySet().stream(), removedFiles.stream())
                    .toList()) {
                if (project.files().get(file) instanceof FileContent.OnDisk old && Files.exists(old.path())) {
                    nowReplaced.put(
                            old,
                            new FileContent.InMemory(
                                    replaced.getOrDefault(old, old).readAll()));
                }
            }
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            new FolderChange(writes, deletes, true).applyTo(path);
            return new ProjectFolder(path, next, nextTexts, Map.of(), nowReplaced);
        } catch (IOException failed) {
            throw Failure.of("cannot save to " + path, failed);
        }
    }

    /** Saves a copy, comments included, into a folder that is missing or empty. */
    public ProjectFolder saveAs(Path folder, Project next) {
        return write(folder, next, withCurrentFiles(next).files());
    }

    /** The design with the files that lie in the folder now, except for those with unsaved changes. */
    public Project withCurrentFiles(Project edited) {
        PSortedMap<String, FileContent> files = filesIn(path);
        for (String file : project.files().keySet()) {
            files = edited.files().containsKey(file) ? files : files.minus(file);
        }
        for (Map.Entry<String, FileContent> file : edited.files().entrySet()) {
            if (!file.getValue().equals(project.files().get(file.getKey()))) {
                files = files.plus(file.getKey(), replaced.getOrDefault(file.getValue(), file.getValue()));
            }
        }
        return edited.withFiles(files);
    }

    /** Refuses a destination that would become part of the project, and so of every later export. */
    public void requireOutside(Path destination) {
        Path target = destination.toAbsolutePath().normalize();
        Path root = path.toAbsolutePath().normalize();
        if (target.equals(root)
                || Stream.of(FILES, Part.WORKFLOWS, Part.LAYOUT)
                        .anyMatch(part -> target.startsWith(root.resolve(part)))) {
            throw new Failure(
                    Location.of(destination),
                    "an export there would mix with the project's own files; choose another place");
        }
    }

    public Locator locator() {
        return locator;
    }

    private ProjectFolder write(Path folder, Project next, Map<String, FileContent> files) {
        Map<String, String> nextTexts = textsOf(next);
        Map<String, FileContent> writes = underFiles(files);
        nextTexts.forEach((file, text) -> writes.put(file, FileContent.of(text)));
        if (Files.isRegularFile(folder) || !FolderListing.of(folder, folder).isEmpty()) {
            throw new Failure(Location.of(folder), "it already holds files; choose a new or empty folder");
        }
        try {
            new FolderChange(writes, Set.of(), true).applyTo(folder);
        } catch (IOException failed) {
            throw Failure.of("cannot save to " + folder, failed);
        }
        return new ProjectFolder(folder, next, nextTexts, Map.of(), replaced);
    }

    private Map<String, String> textsOf(Project next) {
        Map<String, Part<?>> before = Part.allOf(project);
        Map<String, String> formerPaths = formerPaths(next);
        Map<String, String> result = new HashMap<>();
        Part.allOf(next).forEach((file, part) -> {
            String earlier = texts.get(formerPaths.getOrDefault(file, file));
            if (earlier != null) {
                result.put(
                        file,
                        before.containsKey(file)
                                        && part.value().equals(before.get(file).value())
                                ? earlier
                                : part.patch(earlier));
            } else if (!(part.value() instanceof Map<?, ?> positions && positions.isEmpty())) {
                result.put(file, part.freshText());
            }
        });
        return result;
    }

    /** A new workflow that shares steps with a vanished one is taken for a rename, and inherits its comments. */
    private Map<String, String> formerPaths(Project next) {
        Map<String, String> former = new HashMap<>();
        List<Workflow> vanished = project.workflows().stream()
                .filter(old -> !next.workflows().has(old.name()))
                .toList();
        next.workflows().stream()
                .filter(workflow -> !project.workflows().has(workflow.name()))
                .forEach(workflow -> {
                    ToLongFunction<Workflow> shared = old -> old.steps().names().stream()
                            .filter(workflow.steps()::has)
                            .count();
                    vanished.stream()
                            .filter(old -> shared.applyAsLong(old) > 0)
                            .max(Comparator.comparingLong(shared))
                            .ifPresent(old -> former.put(
                                    Part.steps(workflow).path(), Part.steps(old).path()));
                });
        return former;
    }

    private void requireUnchangedOnDisk(String file) {
        Path onDisk = path.resolve(file);
        if (Files.isRegularFile(onDisk)
                && !TextFiles.read(onDisk.toString(), new FileContent.OnDisk(onDisk))
                        .equals(texts.get(file))) {
            throw new Failure(
                    Location.of(onDisk),
                    "it was changed outside Gridloom, so nothing was saved; use Save As to keep both versions");
        }
    }

    private static <T> T read(Part<T> part, Path folder, Map<String, String> texts, Map<String, Yaml> parsed) {
        Path file = folder.resolve(part.path());
        String text = TextFiles.read(file.toString(), new FileContent.OnDisk(file));
        texts.put(part.path(), text);
        parsed.put(part.path(), YamlReader.read(file.toString(), text));
        return part.read(file.toString(), parsed.get(part.path()));
    }

    private static PSortedMap<String, FileContent> filesIn(Path folder) {
        return TreePMap.fromSortedMap(FolderListing.of(folder.resolve(FILES), folder));
    }

    private static Map<String, FileContent> underFiles(Map<String, FileContent> files) {
        Map<String, FileContent> moved = new TreeMap<>();
        files.forEach((file, content) -> moved.put(FILES + "/" + file, content));
        return moved;
    }
}
