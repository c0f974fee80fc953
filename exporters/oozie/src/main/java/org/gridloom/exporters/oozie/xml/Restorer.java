package org.gridloom.exporters.oozie.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts what a {@link Remainder} kept back into a file. Entries leave {@code left} as their places come by. */
public final class Restorer {
    private final Map<String, String> left;
    private final NavigableSet<String> paths;
    private final Consumer<String> fault;

    private Restorer(Map<String, String> left, Consumer<String> fault) {
        this.left = left;
        this.paths = new TreeSet<>(left.keySet());
        this.fault = fault;
    }

    /** Puts the entries back. Comments whose place is gone move to the end; the consumer hears of other XML that is lost. */
    public static void restore(Xml root, Map<String, String> kept, Consumer<String> fault) {
        if (kept.isEmpty()) {
            return;
        }
        Restorer restoring = new Restorer(new LinkedHashMap<>(kept), fault);
        root.before().addAll(restoring.take("^"));
        root.after().addAll(restoring.take("$"));
        restoring.into(root, "");
        for (String path : List.copyOf(restoring.left.keySet())) {
            for (Xml node : restoring.left.get(path).startsWith("<") ? restoring.take(path) : List.<Xml>of()) {
                if (node.isComment()) {
                    root.add(node);
                } else if (!Set.of("description", "property", "final").contains(node.name())) {
                    fault.accept("the <" + node.name() + "> that is kept at '" + path + "' has lost its place");
                }
            }
        }
    }

    private void into(Xml element, String path) {
        for (String key : paths.subSet(path + "@", path + "A")) {
            Optional.ofNullable(left.remove(key))
                    .filter(value -> key.substring(path.length() + 1).matches("[A-Za-z_][\\w:.-]*"))
                    .ifPresent(value -> element.attributes().putIfAbsent(key.substring(path.length() + 1), value));
        }
        Optional.ofNullable(left.remove(path + Remainder.SPELLING))
                .filter(name -> name.matches("[a-z-]+"))
                .ifPresent(element::rename);
        Map<Xml, String> labels = Remainder.labels(element);
        Set<String> present = new HashSet<>(labels.values());
        // A shadowed property must not outlive the one that hid it.
        Predicate<Xml> wanted = node -> !node.name().equals("property")
                || present.contains(Remainder.label(node))
                || Remainder.label(node).isEmpty()
                || node.all("value").isEmpty();
        Map<String, Integer> ranks = new HashMap<>();
        Stream.of(Objects.requireNonNullElse(left.remove(path + Remainder.ORDER), "")
                        .split(" ", -1))
                .forEach(label -> ranks.put(label, ranks.size()));
        SortedMap<Integer, List<Xml>> byRank = new TreeMap<>();
        List<Xml> comments = new ArrayList<>();
        int rank = -1;
        for (Xml child : element.children()) {
            comments.add(child);
            if (!child.isComment()) {
                // A new child stays behind the one that it was written after.
                rank = ranks.getOrDefault(labels.get(child), rank);
                List<Xml> group = byRank.computeIfAbsent(rank, none -> new ArrayList<>());
                take(Remainder.inside(path, labels.get(child))).stream()
                        .filter(wanted)
                        .forEach(group::add);
                group.addAll(comments);
                comments.clear();
                into(child, Remainder.inside(path, labels.get(child)));
            }
        }
        element.children().clear();
        byRank.values().forEach(element::addAll);
        if (left.containsKey(path + "/")) {
            element.require();
        }
        element.addAll(comments).addAll(take(path + "/").stream().filter(wanted).toList());
    }

    private List<Xml> take(String path) {
        String xml = left.remove(path);
        try {
            return xml == null ? List.of() : XmlReader.fragment(xml);
        } catch (XmlReader.Malformed malformed) {
            fault.accept("the XML that is kept at '" + path + "' is not well formed: " + malformed.getMessage());
            return List.of();
        }
    }
}
