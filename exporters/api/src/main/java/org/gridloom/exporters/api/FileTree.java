package org.gridloom.exporters.api;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.TextFiles;

/** The files of an export, by relative path and in a fixed order. */
public final class FileTree {
    /** A line break would forge a line of the folder's manifest, and the names are git's and Gridloom's own. */
    private static final Pattern UNFIT = Pattern.compile("(?i)[\\r\\n]|^\\.git$|^\\.gridloom");

    private final NavigableMap<String, FileContent> files = new TreeMap<>();
    private final Map<String, Address> origins = new HashMap<>();
    private final Set<String> folders = new HashSet<>();
    private final Problems report;

    /** Paths that clash go to the report as errors. */
    public FileTree(Problems report) {
        this.report = report;
    }

    public void add(String path, String text, Address origin) {
        add(path, FileContent.of(text), origin);
    }

    public void add(String path, FileContent content, Address origin) {
        if (!RelativePath.isSafe(path)
                || RelativePath.isInHiddenFolder(path)
                || UNFIT.matcher(path).find()) {
            report.error(origin, "'" + path + "' cannot be a file's path in an export", "rename it");
            return;
        }
        if (folders.contains(path)) {
            reportFileAndFolder(path, origin);
        }
        for (String folder = RelativePath.parent(path); folders.add(folder); folder = RelativePath.parent(folder)) {
            if (origins.containsKey(folder)) {
                reportFileAndFolder(folder, origin);
            }
        }
        origins.putIfAbsent(path, origin);
        FileContent earlier = files.putIfAbsent(path, content);
        if (earlier != null && !earlier.equals(content)) {
            report.error(origin, "two different files would be exported as " + path, "rename one of them");
        }
    }

    public SortedMap<String, FileContent> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** The element for which a file of the tree was added. */
    public Address origin(String path) {
        return Objects.requireNonNull(origins.get(path), path);
    }

    /** The text of a file of the tree. */
    public String text(String path) {
        return TextFiles.read(path, Objects.requireNonNull(files.get(path), path));
    }

    private void reportFileAndFolder(String path, Address origin) {
        report.error(origin, "both a file and a folder would be exported as " + path, "rename one of them");
    }
}
