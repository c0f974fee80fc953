package org.gridloom.model.catalogue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.FieldValue;

/**
 * One typed setting of a job type.
 *
 * @param property the property that holds the value once resolved, so a property set can supply it too;
 *     for a table, the prefix of its properties
 */
public record Field(String key, String label, Kind kind, String property, boolean required, String help) {
    public enum Kind {
        TEXT,
        /** Words as on a command line. */
        ARGUMENTS,
        /** Many lines. */
        CODE,
        /** A project file, or a path on the cluster. */
        FILE,
        /** Such files, held in one property with commas between them. */
        FILES,
        /** Command lines, held in {@code name}, {@code name.1} and so on. */
        COMMANDS,
        TABLE;

        public boolean isList() {
            return this == FILES || this == COMMANDS;
        }
    }

    static Field optional(String key, String label, Kind kind, String property, String help) {
        return new Field(key, label, kind, property, false, help);
    }

    static Field required(String key, String label, Kind kind, String property, String help) {
        return new Field(key, label, kind, property, true, help);
    }

    public boolean accepts(FieldValue value) {
        return value.isEmpty()
                || (kind == Kind.TABLE
                        ? value instanceof FieldValue.Table
                        : value instanceof FieldValue.Text || (kind.isList() && value instanceof FieldValue.Items));
    }

    /** Writes the value as properties, in place of any inherited one. A table adds to what it inherits. */
    public void write(FieldValue value, Map<String, String> properties) {
        if (value instanceof FieldValue.Table table) {
            table.entries().forEach((name, text) -> properties.put(property + name, text));
        } else if (kind == Kind.COMMANDS) {
            int inherited = read(properties).items().size();
            IntStream.range(0, inherited).forEach(index -> properties.remove(numbered(index)));
            List<String> commands = value.items();
            IntStream.range(0, commands.size()).forEach(index -> properties.put(numbered(index), commands.get(index)));
        } else {
            properties.put(property, String.join(",", value.items()));
        }
    }

    /** The value that the properties hold; empty if they hold none. */
    public FieldValue read(Map<String, String> properties) {
        return switch (kind) {
            case TABLE -> new FieldValue.Table(withPrefix(properties, property));
            case FILES ->
                new FieldValue.Items(
                        Stream.of(properties.getOrDefault(property, "").split(",", -1))
                                .map(String::strip)
                                .filter(item -> !item.isEmpty())
                                .toList());
            case COMMANDS ->
                new FieldValue.Items(Stream.iterate(0, index -> index + 1)
                        .map(index -> properties.get(numbered(index)))
                        .takeWhile(Objects::nonNull)
                        .toList());
            default -> new FieldValue.Text(properties.getOrDefault(property, ""));
        };
    }

    /** Whether the property is, or is part of, this field. */
    public boolean owns(String name) {
        return kind == Kind.TABLE
                ? name.startsWith(property)
                : name.equals(property) || (kind == Kind.COMMANDS && name.startsWith(property + "."));
    }

    /** The properties whose names start with the prefix, without it. */
    public static Map<String, String> withPrefix(Map<String, String> properties, String prefix) {
        Map<String, String> found = new LinkedHashMap<>();
        properties.forEach((name, value) -> {
            if (name.startsWith(prefix) && name.length() > prefix.length()) {
                found.put(name.substring(prefix.length()), value);
            }
        });
        return found;
    }

    private String numbered(int index) {
        return index == 0 ? property : property + "." + index;
    }
}
