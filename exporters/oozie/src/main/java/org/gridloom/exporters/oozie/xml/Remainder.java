package org.gridloom.exporters.oozie.xml;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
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
    static final String ORDER = "#order";
    static final String SPELLING = "=";
    private static final String AFTER_LABEL = "/@#=";

    private final Map<String, String> kept = new LinkedHashMap<>();
    private final NavigableMap<String, Integer> positions = new TreeMap<>();
    private final Map<String, Integer> mismatches = new LinkedHashMap<>();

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
        remainder.kept.keySet().forEach(path -> remainder.positions.put(path, remainder.positions.size()));
        return remainder;
    }

    /** The paths at which the design writes something that the original lacks, with the original's lines. */
    public Map<String, Integer> mismatches() {
        return Collections.unmodifiableMap(mismatches);
    }

    /** Removes the entries at or below the label, and returns them with {@code .} in its place. */
    public Map<String, String> take(String label) {
        Map<String, String> inner = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(label),
                        AFTER_LABEL
                                .chars()
                                .boxed()
                                .flatMap(next -> positions
                                        .subMap(label + Character.toString(next), label + Character.toString(next + 1))
                                        .keySet()
                                        .stream()))
                .filter(kept::containsKey)
                .sorted(Comparator.comparing(positions::get))
                .forEachOrdered(path -> inner.put("." + path.substring(label.length()), kept.remove(path)));
        return inner;
    }

    public Map<String, String> takeRest() {
        Map<String, String> rest = new LinkedHashMap<>(kept);
        kept.clear();
        return rest;
    }

    /** The reverse of {@link #take}; entries without the dot stay as they are. */
    public static Map<String, String> placed(String label, Map<String, String> inner) {
        Map<String, String> kept = new LinkedHashMap<>();
        inner.forEach((path, xml) -> kept.put(
                path.equals(".") || (path.startsWith(".") && AFTER_LABEL.indexOf(path.charAt(1)) >= 0)
                        ? label + path.substring(1)
                        : path,
                xml));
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

    private void compare(Xml original, Xml written, String path) {
        if (!original.exactText().strip().equals(written.exactText().strip())
                || !original.attributes()
                        .entrySet()
                        .containsAll(written.attributes().entrySet())
                || (!original.exactText().isBlank() && !original.elements().isEmpty())) {
            mismatches.put(path, original.line());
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
                .forEach(child -> mismatches.put(inside(path, labels.get(child)), original.line()));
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
    static Map<Xml, String> labels(Xml parent) {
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

    static String inside(String path, String label) {
        return path.isEmpty() ? label : path + "/" + label;
    }

    private void keep(String path, List<Xml> nodes) {
        if (!nodes.isEmpty()) {
            kept.put(path, XmlWriter.fragment(nodes));
        }
    }
}
