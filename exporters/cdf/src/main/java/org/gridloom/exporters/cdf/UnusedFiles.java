package org.gridloom.exporters.cdf;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridloom.model.design.FileContent;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** The files of an import that no app has taken, and that so become the project's files. */
final class UnusedFiles {
    private final SortedMap<String, FileContent> files;
    private final FileFinder finder;

    UnusedFiles(SortedMap<String, FileContent> all) {
        this.files = new TreeMap<>(all);
        this.finder = new FileFinder(all.keySet());
    }

    Optional<String> nearest(String name, String folder) {
        return finder.nearest(name, folder);
    }

    FileContent get(String path) {
        return files.get(path);
    }

    Optional<FileContent> take(String path) {
        Optional<FileContent> taken = Optional.ofNullable(files.remove(path));
        taken.ifPresent(any -> finder.remove(path));
        return taken;
    }

    PSortedMap<String, FileContent> rest() {
        return TreePMap.fromSortedMap(files);
    }
}
