package org.gridloom.exporters.azkaban;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Azkaban wants each job's, and each flow's, name to be unique in a project. Folders that repeat one are projects of their own. */
final class UniqueNames {
    private final String noun;
    private final Problems report;
    private final Map<String, Map<String, Address>> owners = new HashMap<>();
    private final SortedSet<String> separateFolders = new TreeSet<>();

    UniqueNames(String noun, Problems report) {
        this.noun = noun;
        this.report = report;
    }

    /** Returns false, and reports an error, if the name clashes beyond help. */
    boolean claim(String name, String folder, Address address) {
        Map<String, Address> byFolder = owners.computeIfAbsent(name, none -> new HashMap<>(2));
        for (Map.Entry<String, Address> other : byFolder.entrySet()) {
            if (other.getKey().equals(folder)) {
                report.error(
                        address,
                        "its Azkaban " + noun + " would be named '" + name + "', like that of "
                                + other.getValue().describe(),
                        "rename one, or give the workflow qualified names");
                return false;
            }
            List<String> apart = List.of(branch(folder, other.getKey()), branch(other.getKey(), folder));
            separateFolders.addAll(apart);
            report.warning(
                    Address.PROJECT,
                    "Azkaban refuses the export as one project, since "
                            + apart.stream()
                                    .map(path -> path.isEmpty() ? "the top folder" : path)
                                    .sorted()
                                    .collect(joining(" and "))
                            + " repeat " + noun + " names",
                    "upload each of these folders as a project of its own");
        }
        byFolder.put(folder, address);
        return true;
    }

    SortedSet<String> separateFolders() {
        return Collections.unmodifiableSortedSet(separateFolders);
    }

    /** The outermost folder around the first that is not around the second. */
    private static String branch(String folder, String other) {
        String parent = RelativePath.parent(folder);
        return parent.isEmpty() || (other + "/").startsWith(parent + "/") ? folder : branch(parent, other);
    }
}
