package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** A run's definition sets, and the marks that stand in for the definitions that are kept. */
final class DefinitionTable {
    private static final Pattern MARK_OR_UNKNOWN =
            Pattern.compile("(\\$?)(?:" + Steering.MARK + "|\uE002([^\uE003]*)\uE003)");

    private final Predicate<String> kept;
    private final Map<String, Map<String, Object>> sets = new LinkedHashMap<>();
    private final List<Lookup> marks = new ArrayList<>();
    private final Set<String> lookedUp = new TreeSet<>();
    private String current = DefinitionSet.DEFAULT;
    private String gridSet = DefinitionSet.DEFAULT;

    /** A definition, and the set that was current when it was looked up. */
    record Lookup(String set, String name) {}

    DefinitionTable(Predicate<String> kept) {
        this.kept = kept;
        clear();
    }

    void clear() {
        sets.clear();
        sets.put(DefinitionSet.DEFAULT, new LinkedHashMap<>());
        current = DefinitionSet.DEFAULT;
    }

    Map<String, Object> declare(String set, Map<String, Object> values) {
        sets.computeIfAbsent(set, none -> new LinkedHashMap<>()).putAll(values);
        return sets.get(set);
    }

    String current() {
        return current;
    }

    void choose(String set) {
        if (!sets.containsKey(set)) {
            throw new IllegalArgumentException("there is no definition set '" + set + "'");
        }
        current = set;
    }

    void takeCurrentSetAsTheGrids() {
        gridSet = current;
    }

    Object lookUp(String name) {
        Map<String, Object> set = sets.get(sets.get(current).containsKey(name) ? current : DefinitionSet.DEFAULT);
        if (!set.containsKey(name)) {
            throw new IllegalArgumentException(
                    "there is no definition '" + name + "' in the set '" + current + "' or the default set");
        }
        lookedUp.add(name);
        Object value = set.get(name);
        if (!kept.test(name)
                || !(value instanceof CharSequence || value instanceof Number || value instanceof Boolean)
                || !Names.isDefinition(name)
                || name.contains("/")) {
            return value;
        }
        Lookup lookup = new Lookup(current.equals(gridSet) ? DefinitionSet.DEFAULT : current, name);
        if (!marks.contains(lookup)) {
            marks.add(lookup);
        }
        return Steering.mark(marks.indexOf(lookup));
    }

    Set<String> lookedUp() {
        return Collections.unmodifiableSet(lookedUp);
    }

    Set<String> marked() {
        return marks.stream().map(Lookup::name).collect(toSet());
    }

    Lookup lookupOf(int mark) {
        return marks.get(mark);
    }

    /** The sets as the design has them. */
    Map<String, Map<String, Object>> sets() {
        Map<String, Map<String, Object>> result = new LinkedHashMap<>(sets);
        result.remove(gridSet);
        result.put(
                DefinitionSet.DEFAULT,
                Ordered.merged(sets.get(DefinitionSet.DEFAULT), sets.getOrDefault(gridSet, Map.of())));
        return result;
    }

    /** A script's value as one of Gridloom's, where the function gives the text for each mark. */
    String render(Object value, Function<Lookup, String> forMark) {
        return MARK_OR_UNKNOWN.matcher(Placeholders.escape(Call.text(value))).replaceAll(found -> {
            // A dollar sign before a placeholder would escape it.
            if (!found.group(1).isEmpty()) {
                Steering.seen(found.group());
            }
            return Matcher.quoteReplacement(found.group(1)
                    + (found.group(2) == null
                            ? new Piece.Definition(found.group(3)).source()
                            : forMark.apply(marks.get(Integer.parseInt(found.group(2))))));
        });
    }

    /** What the design will make of the mark. */
    String valueOf(Lookup lookup, int depth) {
        Map<String, Map<String, Object>> all = sets();
        Object value = Ordered.merged(all.get(DefinitionSet.DEFAULT), all.getOrDefault(lookup.set(), Map.of()))
                .get(lookup.name());
        if (depth > Limits.NESTING) {
            Steering.seen(Steering.mark(marks.indexOf(lookup)));
        }
        return render(value, inner -> valueOf(new Lookup(lookup.set(), inner.name()), depth + 1));
    }
}
