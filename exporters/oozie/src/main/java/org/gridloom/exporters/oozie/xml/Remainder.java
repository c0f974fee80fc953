package org.gridloom.exporters.oozie.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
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

/**
 * What an imported file holds beyond what the design writes: comments, descriptions, empty elements, shadowed properties,
 * unknown elements and attributes, and an unusual order. Each is kept under the path of a neighbour, so it outlasts edits.
 *
 * <p>A key is a path of labels, such as {@code configuration/queue}, and holds what stood before that element. With
 * {@code /} after it, it holds what stood at the element's end; with {@code @name}, an attribute; with {@code #order}, the
 * order of its children; with {@code =}, its other spelling. {@code ^} and {@code $} are before and after the root.
 */
public final class Remainder {
    private static final String ORDER = "#order";
    private static final String SPELLING = "=";

    private final Map<String, String> kept = new LinkedHashMap<>();
    private final List<String> mismatches = new ArrayList<>();

    private final Set<Xml> held;

    private Remainder(Set<Xml> held) {
        this.held = held;
    }

    /** Passes over the original's comments that the design holds. */
    public static Remainder between(Xml original, Xml written, Set<Xml> held) {
        Remainder remainder = new Remainder(held);
        remainder.keep("^", original.before());
        remainder.compare(original, written, "");
        remainder.keep("$", original.after());
        return remainder;
    }

    public Map<String, String> kept() {
        return Collections.unmodifiableMap(kept);
    }

    /** The paths at which the design writes something that the original lacks. */
    public List<String> mismatches() {
        return List.copyOf(mismatches);
    }

    /** The entries at or below the label, with {@code .} in its place. */
    public static Map<String, String> below(String label, Map<String, String> kept) {
        Map<String, String> inner = new LinkedHashMap<>();
        kept.forEach((path, xml) -> {
            if (isBelow(label, path)) {
                inner.put("." + path.substring(label.length()), xml);
            }
        });
        return inner;
    }

    public static boolean isBelow(String label, String path) {
        return path.startsWith(label)
                && (path.length() == label.length() || "/@#=".indexOf(path.charAt(label.length())) >= 0);
    }

    /** The reverse of {@link #below}; entries without the dot stay as they are. */
    public static Map<String, String> placed(String label, Map<String, String> inner) {
        Map<String, String> kept = new LinkedHashMap<>();
        inner.forEach((path, xml) -> kept.put(isBelow(".", path) ? label + path.substring(1) : path, xml));
        return kept;
    }

    public static String label(Xml element) {
        String key = element.name().equals("path") ? element.attribute("start") : element.attribute("name");
        String label = switch (element.name()) {
            case "property" -> element.at("name").text().strip();
            case "job-tracker" -> "resource-manager";
            default -> key.isEmpty() ? element.name() : element.name() + ":" + key;
        };
        return label.replaceAll("\\s", "_");
    }

    /** Puts the entries back. Comments whose place is gone move to the end; the consumer hears of other XML that is lost. */
    public static void restore(Xml root, Map<String, String> kept, Consumer<String> fault) {
        if (kept.isEmpty()) {
            return;
        }
        Restoring restoring = new Restoring(new LinkedHashMap<>(kept), fault);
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

    private void compare(Xml original, Xml written, String path) {
        if (!original.exactText().strip().equals(written.exactText().strip())
                || !original.attributes()
                        .entrySet()
                        .containsAll(written.attributes().entrySet())
                || (!original.exactText().isBlank() && !original.elements().isEmpty())) {
            mismatches.add(path);
        }
        if (!original.name().equals(written.name())) {
            kept.put(path + SPELLING, original.name());
        }
        original.attributes().forEach((key, value) -> {
            if (!written.attributes().containsKey(key)) {
                kept.put(path + "@" + key, value);
            }
        });
        Map<Xml, String> labels = labels(written);
        Map<Xml, Xml> twins = twins(original, labels.keySet());
        Set<Xml> found = new HashSet<>(twins.values());
        labels.keySet().stream()
                .filter(child -> !child.isOmitted() && !found.contains(child))
                .forEach(child -> mismatches.add(inside(path, labels.get(child))));
        List<Xml> pending = new ArrayList<>();
        List<String> order = new ArrayList<>();
        for (Xml child : original.children()) {
            Xml twin = twins.get(child);
            if (twin == null) {
                pending.addAll(held.contains(child) ? List.of() : List.of(child));
            } else {
                keep(inside(path, labels.get(twin)), pending);
                pending.clear();
                order.add(labels.get(twin));
                compare(child, twin, inside(path, labels.get(twin)));
            }
        }
        if (!pending.isEmpty() || (written.isOmitted() && twins.isEmpty())) {
            kept.put(path + "/", XmlWriter.fragment(pending));
        }
        if (!order.equals(labels.keySet().stream()
                .filter(found::contains)
                .map(labels::get)
                .toList())) {
            kept.put(path + ORDER, String.join(" ", order));
        }
    }

    /** Pairs children of one label from the back, since of two properties the later counts. */
    private static Map<Xml, Xml> twins(Xml original, Set<Xml> written) {
        Map<String, Deque<Xml>> candidates = new HashMap<>();
        written.forEach(child -> candidates
                .computeIfAbsent(label(child), none -> new ArrayDeque<>())
                .push(child));
        Map<Xml, Xml> twins = new HashMap<>();
        List<Xml> elements = original.elements();
        for (int index = elements.size() - 1; index >= 0; index--) {
            Deque<Xml> same = candidates.get(label(elements.get(index)));
            if (same != null && !same.isEmpty()) {
                twins.put(elements.get(index), same.pop());
            }
        }
        return twins;
    }

    /** The second child of a label is {@code label~2}. */
    private static Map<Xml, String> labels(Xml parent) {
        Map<String, Integer> counts = new HashMap<>();
        Map<Xml, String> labels = new LinkedHashMap<>();
        for (Xml child : parent.children()) {
            if (!child.isComment()) {
                String label = label(child);
                int count = counts.merge(label, 1, Integer::sum);
                labels.put(child, count == 1 ? label : label + "~" + count);
            }
        }
        return labels;
    }

    private static String inside(String path, String label) {
        return path.isEmpty() ? label : path + "/" + label;
    }

    private void keep(String path, List<Xml> nodes) {
        if (!nodes.isEmpty()) {
            kept.put(path, XmlWriter.fragment(nodes));
        }
    }

    /** Takes entries out of {@code left} as their places come by. */
    private static final class Restoring {
        private final Map<String, String> left;
        private final NavigableSet<String> paths;
        private final Consumer<String> fault;

        Restoring(Map<String, String> left, Consumer<String> fault) {
            this.left = left;
            this.paths = new TreeSet<>(left.keySet());
            this.fault = fault;
        }

        void into(Xml element, String path) {
            for (String key : paths.subSet(path + "@", path + "A")) {
                Optional.ofNullable(left.remove(key))
                        .filter(value -> key.substring(path.length() + 1).matches("[A-Za-z_][\\w:.-]*"))
                        .ifPresent(value -> element.attributes().putIfAbsent(key.substring(path.length() + 1), value));
            }
            Optional.ofNullable(left.remove(path + SPELLING))
                    .filter(name -> name.matches("[a-z-]+"))
                    .ifPresent(element::rename);
            Map<Xml, String> labels = labels(element);
            Set<String> present = new HashSet<>(labels.values());
            // A shadowed property must not outlive the one that hid it.
            Predicate<Xml> wanted = node -> !node.name().equals("property")
                    || present.contains(label(node))
                    || label(node).isEmpty()
                    || node.all("value").isEmpty();
            Map<String, Integer> ranks = new HashMap<>();
            Stream.of(Objects.requireNonNullElse(left.remove(path + ORDER), "").split(" ", -1))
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
                    take(inside(path, labels.get(child))).stream()
                            .filter(wanted)
                            .forEach(group::add);
                    group.addAll(comments);
                    comments.clear();
                    into(child, inside(path, labels.get(child)));
                }
            }
            element.children().clear();
            byRank.values().forEach(element::addAll);
            if (left.containsKey(path + "/")) {
                element.require();
            }
            element.addAll(comments)
                    .addAll(take(path + "/").stream().filter(wanted).toList());
        }

        List<Xml> take(String path) {
            String xml = left.remove(path);
            try {
                return xml == null ? List.of() : XmlReader.fragment(xml);
            } catch (XmlReader.Malformed malformed) {
                fault.accept("the XML that is kept at '" + path + "' is not well formed: " + malformed.getMessage());
                return List.of();
            }
        }
    }
}
