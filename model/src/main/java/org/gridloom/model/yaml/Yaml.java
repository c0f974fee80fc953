package org.gridloom.model.yaml;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A YAML value in which every scalar is text. Lines count from 1, and are 0 in a value that was not read from a file. */
public sealed interface Yaml {
    int line();

    boolean isEmpty();

    record Scalar(String text, int line) implements Yaml {
        @Override
        public boolean isEmpty() {
            return text.isEmpty();
        }
    }

    record Sequence(List<Yaml> items, int line) implements Yaml {
        @Override
        public boolean isEmpty() {
            return items.isEmpty();
        }
    }

    /**
     * Keys with values.
     *
     * @param block whether each entry has lines of its own
     * @param merges the {@code <<} entries, whose keys are among the others
     */
    record Mapping(Map<String, Entry> entries, boolean block, List<Entry> merges, int line) implements Yaml {
        public static final Mapping EMPTY = new Mapping(Map.of(), false, List.of(), 0);

        @Override
        public boolean isEmpty() {
            return entries.isEmpty();
        }
    }

    /**
     * One key with its value, and the lines that they fill.
     *
     * @param shared whether it holds an anchor or an alias
     * @param merged whether it came from a {@code <<} entry, so its lines belong to another mapping
     */
    record Entry(String key, Yaml value, int line, int column, int lastLine, boolean shared, boolean merged) {
        static Entry of(String key, Yaml value) {
            return new Entry(key, value, 0, 0, 0, false, false);
        }
    }

    /** Equality by content and order, wherever the values stand. */
    static boolean same(Yaml one, Yaml other) {
        if (one instanceof Scalar a && other instanceof Scalar b) {
            return a.text().equals(b.text());
        }
        if (one instanceof Sequence a && other instanceof Sequence b) {
            return a.items().size() == b.items().size()
                    && IntStream.range(0, a.items().size())
                            .allMatch(index ->
                                    same(a.items().get(index), b.items().get(index)));
        }
        return one instanceof Mapping a
                && other instanceof Mapping b
                && List.copyOf(a.entries().keySet())
                        .equals(List.copyOf(b.entries().keySet()))
                && a.entries().values().stream()
                        .allMatch(entry ->
                                same(entry.value(), b.entries().get(entry.key()).value()));
    }
}
