package org.gridloom.model.yaml;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.CommentToken;

/** Rewrites only the changed entries of a YAML file, so that the rest keeps its comments, quotes and anchors. */
public final class YamlPatch {
    private final List<String> lines;
    private final String lineEnd;
    private final Yaml.Mapping root;
    private final NavigableMap<Integer, String> comments = new TreeMap<>();
    private final List<String> result = new ArrayList<>();
    private boolean keepShared;

    public YamlPatch(String text, Yaml parsed) {
        this.lines = text.lines().toList();
        this.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        this.root = asMapping(parsed);
        if (text.indexOf('#') >= 0) {
            LoadSettings settings =
                    YamlReader.settingsFor(text).setParseComments(true).build();
            new ScannerImpl(settings, new StreamReader(settings, text)).forEachRemaining(token -> {
                if (token instanceof CommentToken comment && !comment.getValue().isBlank()) {
                    comments.put(comment.getStartMark().orElseThrow().getLine() + 1, "#" + comment.getValue());
                }
            });
        }
    }

    /**
     * The file's new text.
     *
     * @param before what the file means, as Gridloom would write it
     * @param after what it must mean
     * @param meansIt tells whether a text has that meaning; a patch can miss it where an anchor changed
     */
    public String apply(Yaml.Mapping before, Yaml.Mapping after, Predicate<String> meansIt) {
        for (boolean keep : new boolean[] {true, false}) {
            if (root.block()) {
                keepShared = keep;
                result.clear();
                int header = root.line() - 1;
                copy(0, header);
                copy(mapping(root, before, after, header), lines.size());
                String text = String.join(lineEnd, result) + lineEnd;
                if (meansIt.test(text)) {
                    return text;
                }
            }
        }
        return comments.values().stream().map(comment -> comment + "\n").collect(joining()) + YamlWriter.write(after);
    }

    /** Writes a block mapping whose old lines follow line {@code above}, and returns the last of those. */
    private int mapping(Yaml.Mapping old, Yaml.Mapping before, Yaml.Mapping after, int above) {
        List<Yaml.Entry> written = Stream.concat(
                        old.merges().stream(), old.entries().values().stream().filter(entry -> !entry.merged()))
                .sorted(Comparator.comparingInt(Yaml.Entry::line))
                .toList();
        int indent = written.get(0).column();
        Map<Integer, Integer> gapStarts = new HashMap<>();
        int end = above;
        for (Yaml.Entry entry : written) {
            gapStarts.put(entry.line(), end);
            end = entry.lastLine();
        }
        Consumer<Yaml.Entry> copyGap = entry -> copy(gapStarts.get(entry.line()), entry.line() - 1);
        for (Yaml.Entry merge : old.merges()) {
            copyGap.accept(merge);
            keepOrComment(merge, keepShared, indent);
        }
        Map<String, String> formerKeys = formerKeys(before, after);
        for (String key : order(old, before, after, formerKeys)) {
            String formerKey = formerKeys.getOrDefault(key, key);
            Yaml.Entry source = old.entries().get(formerKey);
            Yaml.Entry was = before.entries().get(formerKey);
            Yaml.Entry now = after.entries().get(key);
            boolean unchanged =
                    now == null || (was != null && key.equals(formerKey) && Yaml.same(was.value(), now.value()));
            if (source == null || source.merged()) {
                if (now != null && !(unchanged && (source == null || keepShared))) {
                    fresh(now, indent, "");
                }
                continue;
            }
            copyGap.accept(source);
            boolean verbatim = unchanged && (keepShared || !source.shared());
            if (verbatim || now == null) {
                keepOrComment(source, verbatim, indent);
            } else {
                changed(source, was == null ? Yaml.Mapping.EMPTY : asMapping(was.value()), now, indent);
            }
        }
        return end;
    }

    private void changed(Yaml.Entry source, Yaml.Mapping before, Yaml.Entry now, int indent) {
        String trailing = comments.containsKey(source.line()) ? " " + comments.get(source.line()) : "";
        boolean inPlace = source.value() instanceof Yaml.Mapping old
                && old.block()
                && old.line() >= source.line()
                && source.lastLine() > source.line();
        if (inPlace && now.value() instanceof Yaml.Mapping after && !after.isEmpty()) {
            if (now.key().equals(source.key())) {
                copy(source.line() - 1, source.line());
            } else {
                result.add(" ".repeat(indent)
                        + text(Yaml.Entry.of(now.key(), Yaml.Mapping.EMPTY))
                                .stripTrailing()
                                .replaceFirst(" \\{}$", "")
                        + trailing);
            }
            mapping(asMapping(source.value()), before, after, source.line());
        } else {
            comments.subMap(source.line(), false, source.lastLine(), true)
                    .values()
                    .forEach(comment -> result.add(" ".repeat(indent) + comment));
            fresh(now, indent, trailing);
        }
    }

    /** The new order, or the file's own if the edit moved nothing. Entries that only spell out a default stay. */
    private static List<String> order(
            Yaml.Mapping old, Yaml.Mapping before, Yaml.Mapping after, Map<String, String> formerKeys) {
        List<String> kept = after.entries().keySet().stream()
                .map(key -> formerKeys.getOrDefault(key, key))
                .filter(before.entries()::containsKey)
                .toList();
        Set<String> keptKeys = Set.copyOf(kept);
        Predicate<String> spellsDefault =
                key -> !before.entries().containsKey(key) && !after.entries().containsKey(key);
        if (!kept.equals(
                before.entries().keySet().stream().filter(keptKeys::contains).toList())) {
            return Stream.concat(
                            after.entries().keySet().stream(),
                            old.entries().keySet().stream().filter(spellsDefault))
                    .toList();
        }
        Map<String, List<String>> added = new HashMap<>();
        Map<String, String> currentKeys = new HashMap<>();
        List<String> ordered = new ArrayList<>();
        List<String> following = ordered;
        for (String key : after.entries().keySet()) {
            String former = formerKeys.getOrDefault(key, key);
            if (old.entries().containsKey(former)) {
                currentKeys.put(former, key);
                following = added.computeIfAbsent(former, none -> new ArrayList<>());
            } else {
                following.add(key);
            }
        }
        for (String key : old.entries().keySet()) {
            if (currentKeys.containsKey(key) || spellsDefault.test(key)) {
                ordered.add(currentKeys.getOrDefault(key, key));
                ordered.addAll(added.getOrDefault(key, List.of()));
            }
        }
        return ordered;
    }

    /** A new key that stands where a vanished one stood is taken for a rename, and inherits its comments. */
    private static Map<String, String> formerKeys(Yaml.Mapping before, Yaml.Mapping after) {
        Map<String, String> former = new HashMap<>();
        Iterator<String> was = before.entries().keySet().iterator();
        for (Iterator<String> now = after.entries().keySet().iterator(); was.hasNext() && now.hasNext(); ) {
            String oldKey = was.next();
            String newKey = now.next();
            if (!after.entries().containsKey(oldKey) && !before.entries().containsKey(newKey)) {
                former.put(newKey, oldKey);
            }
        }
        return former;
    }

    private void keepOrComment(Yaml.Entry entry, boolean keep, int indent) {
        if (keep) {
            copy(entry.line() - 1, entry.lastLine());
        } else {
            comments.subMap(entry.line(), true, entry.lastLine(), true)
                    .values()
                    .forEach(comment -> result.add(" ".repeat(indent) + comment));
        }
    }

    private void fresh(Yaml.Entry entry, int indent, String trailingComment) {
        int first = result.size();
        text(entry).lines().forEach(line -> result.add(line.isEmpty() ? line : " ".repeat(indent) + line));
        result.set(first, result.get(first) + trailingComment);
    }

    private static String text(Yaml.Entry entry) {
        return YamlWriter.write(new Yaml.Mapping(Map.of(entry.key(), entry), true, List.of(), 0));
    }

    private void copy(int afterLine, int lastLine) {
        result.addAll(lines.subList(Math.min(afterLine, lastLine), lastLine));
    }

    private static Yaml.Mapping asMapping(Yaml value) {
        return value instanceof Yaml.Mapping mapping ? mapping : Yaml.Mapping.EMPTY;
    }
}
