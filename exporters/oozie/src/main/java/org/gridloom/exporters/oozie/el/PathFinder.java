package org.gridloom.exporters.oozie.el;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.RelativePath;

/** Finds the file that a path on the cluster stands for. Where the files will be deployed is not known, so paths are matched by their ends. */
final class PathFinder {
    /** Starts a path that is known to lie among the files. */
    static final String ROOT = "/\ufffc";

    private final Map<String, Xml> documents;
    private final Map<String, List<String>> byName = new HashMap<>();

    /** The folders at which earlier matches showed the files to be deployed. */
    private final Set<String> roots = new HashSet<>(Set.of(ROOT.substring(1) + "/"));

    PathFinder(Map<String, Xml> documents) {
        this.documents = documents;
        documents
                .keySet()
                .forEach(file -> byName.computeIfAbsent(RelativePath.fileName(file), none -> new ArrayList<>())
                        .add(file));
    }

    /** A file whose root element is {@code kind}, named from the file {@code from}. */
    Optional<String> find(String path, Applications.Kind kind, String from) {
        List<String> names = new ArrayList<>();
        for (String name : path.strip().split("/", -1)) {
            if (name.equals("..") && !names.isEmpty()) {
                names.remove(names.size() - 1);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        if (names.isEmpty() || !names.get(names.size() - 1).endsWith(".xml")) {
            names.add(kind.usualFile());
        }
        List<String> candidates = byName.getOrDefault(names.get(names.size() - 1), List.of()).stream()
                .filter(file -> documents.get(file).name().equals(kind.root()))
                .toList();
        String whole = String.join("/", names);
        Optional<String> exact = candidates.stream()
                .filter(file ->
                        whole.endsWith(file) && roots.contains(whole.substring(0, whole.length() - file.length())))
                .findFirst();
        if (exact.isPresent() || path.startsWith(ROOT)) {
            return exact;
        }
        Predicate<String> beside = file -> RelativePath.parent(file).equals(RelativePath.parent(from));
        Map<Integer, List<String>> byShared =
                candidates.stream().collect(Collectors.groupingBy(file -> sharedEnd(file, names)));
        int most = byShared.keySet().stream().max(Comparator.naturalOrder()).orElse(0);
        List<String> best = byShared.getOrDefault(most, List.of());
        // The usual name alone says nothing, except that what starts a file often lies beside it.
        boolean onlyUsualName = most == 1
                && kind != Applications.Kind.DATASETS
                && names.get(names.size() - 1).equals(kind.usualFile());
        boolean startsOwnKind =
                documents.containsKey(from) && documents.get(from).name().equals(kind.root());
        List<String> chosen = onlyUsualName || best.size() > 1
                ? best.stream()
                        .filter(file -> beside.test(file) && !(onlyUsualName && startsOwnKind))
                        .toList()
                : best;
        Optional<String> found = chosen.stream().findFirst();
        found.filter(file -> whole.endsWith("/" + file))
                .ifPresent(file -> roots.add(whole.substring(0, whole.length() - file.length())));
        return found;
    }

    private static int sharedEnd(String file, List<String> names) {
        List<String> own = List.of(file.split("/", -1));
        int shared = 0;
        while (shared < Math.min(own.size(), names.size())
                && own.get(own.size() - 1 - shared).equals(names.get(names.size() - 1 - shared))) {
            shared++;
        }
        return shared;
    }
}
