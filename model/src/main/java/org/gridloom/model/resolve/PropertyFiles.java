package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.RelativePath;

/** A project's resolved property files, and what they add up to in each folder. */
public final class PropertyFiles {
    public record Entry(String path, Map<String, String> properties, String note) {}

    private final List<Entry> files;
    private final Map<String, List<Entry>> byFolder = new HashMap<>();
    private final Map<String, Map<String, String>> inherited = new HashMap<>();

    public PropertyFiles(List<Entry> files) {
        this.files = files.stream().sorted(Comparator.comparing(Entry::path)).toList();
        this.files.forEach(
                file -> byFolder.computeIfAbsent(RelativePath.parent(file.path()), folder -> new ArrayList<>())
                        .add(file));
    }

    public List<Entry> all() {
        return files;
    }

    /** What a job in the folder inherits: a deeper folder wins, and within a folder the later file name. */
    public synchronized Map<String, String> in(String folder) {
        Map<String, String> known = inherited.get(folder);
        if (known == null) {
            Map<String, String> all =
                    new LinkedHashMap<>(folder.isEmpty() ? Map.of() : in(RelativePath.parent(folder)));
            byFolder.getOrDefault(folder, List.of()).forEach(file -> all.putAll(file.properties()));
            known = Collections.unmodifiableMap(all);
            inherited.put(folder, known);
        }
        return known;
    }
}
