package org.gridloom.model.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridloom.model.problem.Failure;

/** Which version of each of a project's files is on disk. Finding out reads no file, so it can be done often. */
public final class FolderState {
    static final FolderState EMPTY = new FolderState(new TreeMap<>());

    private final SortedMap<String, String> versions;

    private FolderState(SortedMap<String, String> versions) {
        this.versions = versions;
    }

    public static FolderState of(Path folder) {
        List<String> files = new ArrayList<>(List.of(Part.PROJECT_FILE));
        for (String part : List.of(Part.WORKFLOWS, Part.LAYOUT, Part.FILES)) {
            FolderListing.of(folder.resolve(part), folder).keySet().forEach(file -> files.add(part + "/" + file));
        }
        return EMPTY.refreshed(folder, files);
    }

    /** Empty if there is no such file. */
    static Optional<String> versionOf(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            // The key tells apart two files that were renamed into place within one tick of the clock.
            return Optional.of(found.size() + " " + found.lastModifiedTime().toInstant() + " " + found.fileKey());
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + file, unreadable);
        }
    }

    /** Looks again at these files alone, so that a change to any other is still noticed later. */
    FolderState refreshed(Path folder, Collection<String> files) {
        SortedMap<String, String> next = new TreeMap<>(versions);
        files.forEach(file -> next.compute(
                file, (path, earlier) -> versionOf(folder.resolve(path)).orElse(null)));
        return new FolderState(next);
    }

    Optional<String> version(String file) {
        return Optional.ofNullable(versions.get(file));
    }

    /** The files in one of the project's folders, by their paths from there. */
    List<String> below(String part) {
        return versions.keySet().stream()
                .filter(file -> file.startsWith(part + "/"))
                .map(file -> file.substring(part.length() + 1))
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FolderState that && versions.equals(that.versions);
    }

    @Override
    public int hashCode() {
        return versions.hashCode();
    }
}
