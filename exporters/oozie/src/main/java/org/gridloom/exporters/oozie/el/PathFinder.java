package org.gridloom.exporters.oozie.el;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;

/** Finds the file that a path on the cluster stands for. Where the files will be deployed is not known, so paths are matched by their ends. */
final class PathFinder {
    /** Starts a path that is known to lie among the files. */
    static final String ROOT = "/\ufffc";

    private final Map<String, Xml> documents;

    /** For each kind of root element, the files whose paths end in some names. */
    private final Map<String, Map<String, Set<String>>> byEnd = new HashMap<>();

    /** The folders at which earlier matches showed the files to be deployed. */
    private final Set<String> roots = new HashSet<>(Set.of(ROOT.substring(1) + "/"));

    PathFinder(Map<String, Xml> documents) {
        this.documents = documents;
        documents.forEach((file, root) -> ends(file)
                .forEach(end -> byEnd.computeIfAbsent(root.name(), none -> new HashMap<>())
                        .computeIfAbsent(end, none -> new HashSet<>())
                        .add(file)));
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
        Map<String, Set<String>> candidates = byEnd.getOrDefault(kind.root(), Map.of());
        String whole = String.join("/", names);
        List<String> known =
                ends(whole).stream().filter(candidates::containsKey).toList();
        Optional<String> exact = known.stream()
                .filter(end -> candidates.get(end).contains(end)
                        && roots.contains(whole.substring(0, whole.length() - end.length())))
                .min(Comparator.naturalOrder());
        if (exact.isPresent() || path.startsWith(ROOT) || known.isEmpty()) {
            return exact;
        }
        Set<String> best = candidates.get(known.get(0));
        // The usual name alone says nothing, except that what starts a file often lies beside it.
        boolean onlyUsualName =
                kind != Applications.Kind.DATASETS && known.get(0).equals(kind.usualFile());
        boolean startsOwnKind =
                documents.containsKey(from) && documents.get(from).name().equals(kind.root());
        Optional<String> found = onlyUsualName || best.size() > 1
                ? Optional.of(RelativePath.join(RelativePath.parent(from), RelativePath.fileName(whole)))
                        .filter(beside -> best.contains(beside) && !(onlyUsualName && startsOwnKind))
                : best.stream().findFirst();
        found.filter(file -> whole.endsWith("/" + file))
                .ifPresent(file -> roots.add(whole.substring(0, whole.length() - file.length())));
        return found;
    }

    /** Its last names, longest first, as far as a file of the source can have so many. */
    private static List<String> ends(String path) {
        List<String> names = List.of(path.split("/", -1));
        return IntStream.range(Math.max(0, names.size() - Limits.NESTING - 1), names.size())
                .mapToObj(first -> String.join("/", names.subList(first, names.size())))
                .toList();
    }
}
