package org.gridloom.model.store;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.yaml.Yaml;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** A project as it was last read from or saved to a folder. Saving gives a new one. */
public final class ProjectFolder {
    private final Path path;
    private final Project project;
    private final Map<String, String> texts;
    private final FolderState state;
    /** What files held before a save replaced them, since undo may ask for it again. */
    private final Map<FileContent, FileContent> replaced;

    private final Locator locator;

    private ProjectFolder(
            Path path,
            Project project,
            Map<String, String> texts,
            Map<String, Yaml> parsed,
            FolderState state,
            Map<FileContent, FileContent> replaced) {
        this.state = state;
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
        return new FolderReader(unread(given), FolderReader.Scripts.ON_DISK).read();
    }

    /** Also holds small files in memory, so that undo and a merge still have them once the disk has changed. */
    public static ProjectFolder openToEdit(Path given) {
        return unread(given).reread();
    }

    /** Saves into a folder that is missing or empty. */
    public static ProjectFolder create(Path folder, Project project) {
        return unread(folder).write(folder, project, project.files());
    }

    /** The project as it is on disk now. It shares with this one all that has not changed. */
    public ProjectFolder reread() {
        return new FolderReader(this, FolderReader.Scripts.HELD).read();
    }

    /** The versions of the files that this project was read from or saved to. */
    public FolderState state() {
        return state;
    }

    public Path path() {
        return path;
    }

    public Project project() {
        return project;
    }

    /** Writes the files whose meaning changed, and no others. If any of them was changed outside, it writes none. */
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
        Set<String> deletes = removedFiles.stream()
                .map(file -> Part.FILES + "/" + file)
                .collect(Collectors.toCollection(TreeSet::new));
        for (String file : Stream.concat(texts.keySet().stream(), nextTexts.keySet().stream())
                .collect(toSet())) {
            if (!Objects.equals(texts.get(file), nextTexts.get(file))) {
                if (nextTexts.containsKey(file)) {
                    writes.put(file, FileContent.of(nextTexts.get(file)));
                } else {
                    deletes.add(file);
                }
            }
        }
        List<String> touched =
                Stream.concat(writes.keySet().stream(), deletes.stream()).toList();
        IOSupplier<ProjectFolder> saving = () -> {
            FolderChange.finish(path);
            for (String file : touched) {
                requireUnchangedOnDisk(file);
            }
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
            new FolderChange(writes, deletes, true).applyTo(path);
            return new ProjectFolder(path, next, nextTexts, Map.of(), state.refreshed(path, touched), nowReplaced);
        };
        try {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            }
            return FolderLock.holding(path, saving);
        } catch (IOException failed) {
            throw Failure.of("cannot save to " + path, failed);
        }
    }

    /** Saves a copy, comments included, into a folder that is missing or empty. */
    public ProjectFolder saveAs(Path folder, Project next) {
        Map<String, FileContent> files = new TreeMap<>(withCurrentFiles(next).files());
        next.files().forEach((file, content) -> {
            // The copy is of this design, not of what someone else has made of its scripts since.
            if (content instanceof FileContent.InMemory && !isSameVersion(Part.FILES + "/" + file)) {
                files.put(file, content);
            }
        });
        return write(folder, next, files);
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
        Path target = real(destination);
        Path root = real(path);
        if (target.equals(root)
                || Stream.of(Part.FILES, Part.WORKFLOWS, Part.LAYOUT)
                        .anyMatch(part -> target.startsWith(real(root.resolve(part))))) {
            throw new Failure(
                    Location.of(destination),
                    "an export there would mix with the project's own files; choose another place");
        }
    }

    public Locator locator() {
        return locator;
    }

    Optional<String> text(String file) {
        return Optional.ofNullable(texts.get(file));
    }

    ProjectFolder succeededBy(Project read, Map<String, String> nowTexts, Map<String, Yaml> parsed, FolderState now) {
        return new ProjectFolder(path, read, nowTexts, parsed, now, replaced);
    }

    /** Without symbolic links, as far as it exists. */
    private static Path real(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + path, unreadable);
        }
    }

    private static ProjectFolder unread(Path given) {
        Path folder = given.endsWith(Part.PROJECT_FILE) ? given.resolveSibling("") : given;
        return new ProjectFolder(folder, Project.named(""), Map.of(), Map.of(), FolderState.EMPTY, Map.of());
    }

    private ProjectFolder write(Path folder, Project next, Map<String, FileContent> files) {
        Map<String, String> nextTexts = textsOf(next);
        Map<String, FileContent> writes = underFiles(files);
        nextTexts.forEach((file, text) -> writes.put(file, FileContent.of(text)));
        Set<String> known = new TreeSet<>(nextTexts.keySet());
        known.addAll(underFiles(next.files()).keySet());
        IOSupplier<FolderState> writing = () -> {
            FolderChange.finish(folder);
            if (Files.isRegularFile(folder) || !FolderListing.of(folder, folder).isEmpty()) {
                throw new Failure(Location.of(folder), "it already holds files; choose a new or empty folder");
            }
            new FolderChange(writes, Set.of(), true).applyTo(folder);
            return FolderState.EMPTY.refreshed(folder, known);
        };
        try {
            // A new folder appears by one rename, which fails if another came first.
            FolderState written = Files.isDirectory(folder) ? FolderLock.holding(folder, writing) : writing.get();
            return new ProjectFolder(folder, next, nextTexts, Map.of(), written, replaced);
        } catch (IOException failed) {
            throw Failure.of("cannot save to " + folder, failed);
        }
    }

    private Map<String, String> textsOf(Project next) {
        return new SavedTexts(project, texts).after(next);
    }

    private void requireUnchangedOnDisk(String file) throws IOException {
        if (!isUnchangedOnDisk(file)) {
            throw new Failure(
                    Location.of(path.resolve(file)),
                    "it was changed outside Gridloom, so nothing was saved; use Save As to keep both versions");
        }
    }

    /** By content where that is known, since a file can be touched without being changed. */
    private boolean isUnchangedOnDisk(String file) throws IOException {
        FileContent.OnDisk onDisk = new FileContent.OnDisk(path.resolve(file));
        if (!Files.isRegularFile(onDisk.path())) {
            return state.version(file).isEmpty();
        }
        if (texts.containsKey(file)) {
            return TextFiles.read(onDisk.path().toString(), onDisk).equals(texts.get(file));
        }
        String prefix = Part.FILES + "/";
        return (file.startsWith(prefix)
                        && project.files().get(file.substring(prefix.length())) instanceof FileContent.InMemory held)
                ? held.equals(new FileContent.InMemory(onDisk.readAll()))
                : isSameVersion(file);
    }

    private boolean isSameVersion(String file) {
        return FolderState.versionOf(path.resolve(file)).equals(state.version(file));
    }

    /** The scripts, jars and data in a folder, even if its design cannot be read. */
    public static PSortedMap<String, FileContent> filesIn(Path folder) {
        return TreePMap.fromSortedMap(FolderListing.of(folder.resolve(Part.FILES), folder));
    }

    private static Map<String, FileContent> underFiles(Map<String, FileContent> files) {
        Map<String, FileContent> moved = new TreeMap<>();
        files.forEach((file, content) -> moved.put(Part.FILES + "/" + file, content));
        return moved;
    }
}
