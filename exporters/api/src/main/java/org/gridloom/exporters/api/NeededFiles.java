package org.gridloom.exporters.api;

import java.util.Map;
import java.util.TreeMap;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.resolve.ResolvedJob;
import org.pcollections.PSortedMap;

/** The project files behind the files and folders that a job needs. */
public final class NeededFiles {
    private NeededFiles() {}

    /** By path within the project. */
    public static Map<String, FileContent> of(ResolvedJob job, String folder, PSortedMap<String, FileContent> files) {
        Map<String, FileContent> needed = new TreeMap<>();
        for (String name : job.files()) {
            String path = RelativePath.join(folder, name);
            if (files.containsKey(path)) {
                needed.put(path, files.get(path));
            }
            // '0' is the character after '/'.
            needed.putAll(files.subMap(path + "/", path + "0"));
        }
        return needed;
    }
}
