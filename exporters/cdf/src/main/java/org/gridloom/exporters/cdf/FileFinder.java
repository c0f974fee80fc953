package org.gridloom.exporters.cdf;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.model.design.RelativePath;

/** Finds files by their names, wherever they lie. */
final class FileFinder {
    private final Map<String, NavigableSet<String>> byName = new HashMap<>();

    FileFinder(Collection<String> paths) {
        paths.forEach(path -> byName.computeIfAbsent(RelativePath.fileName(path), none -> new TreeSet<>())
                .add(path));
    }

    /** Of the files with this name, the one whose path shares the most with the folder, and then the shortest. */
    Optional<String> nearest(String name, String folder) {
        NavigableSet<String> paths = byName.getOrDefault(name, Collections.emptyNavigableSet());
        String start = RelativePath.join(folder, "");
        return Stream.of(paths.floor(start), paths.ceiling(start))
                .filter(Objects::nonNull)
                .map(neighbour -> StringUtils.getCommonPrefix(start, neighbour))
                .max(Comparator.comparingInt(String::length))
                .flatMap(shared -> paths.tailSet(shared).stream()
                        .takeWhile(path -> path.startsWith(shared))
                        .min(Comparator.comparingInt(String::length)));
    }

    void remove(String path) {
        byName.get(RelativePath.fileName(path)).remove(path);
    }
}
