package org.gridloom.model.catalogue;

import static java.util.stream.Collectors.joining;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;

/**
 * One typed setting of a job type.
 *
 * @param property the property that holds the value once resolved, so a property set can supply it too;
 *     for a table, the prefix of its properties
 * @param implied properties that go with any value of the field
 */
@RecordBuilder
public record Field(
        String key,
        String label,
        Kind kind,
        String property,
        boolean required,
        Rule rule,
        Map<String, String> implied,
        String help)
        implements Named, FieldBuilder.With {
    /** What a value must look like. */
    public enum Rule {
        ANY("(?s).*", ""),
        POSITIVE("0*[1-9]\\d*", "a whole number above 0"),
        COUNT("\\d+", "a whole number"),
        TRUE_OR_FALSE("(?i)true|false", "true or false"),
        MEMORY("(?i)\\d+(b|[kmgtp]b?)", "a whole number and a unit, such as 512m or 4g"),
        HEAP("(?i)0*[1-9]\\d*[kmgt]?", "a size above 0, such as 512M");

        private final Pattern form;
        private final String expectation;

        Rule(String form, String expectation) {
            this.form = Pattern.compile(form);
            this.expectation = expectation;
        }

        public boolean allows(String value) {
            return this == ANY || form.matcher(value.strip()).matches();
        }

        public String expectation() {
            return expectation;
        }
    }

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
        /** Values that are each taken whole, held in the same way. */
        LINES,
        /** Files, held in the same way. Each may end in {@code #name}. */
        PATHS,
        TABLE,
        /** Paths by name, for Hadoop's distributed cache. Each also counts as a path that is read. */
        CACHE;

        public boolean isTable() {
            return this == TABLE || this == CACHE;
        }

        public boolean isList() {
            return this == FILES || isNumbered();
        }

        boolean isNumbered() {
            return this == COMMANDS || this == LINES || this == PATHS;
        }
    }

    public static Field optional(String key, String label, Kind kind, String property, String help) {
        return new Field(key, label, kind, property, false, Rule.ANY, Map.of(), help);
    }

    static Field required(String key, String label, Kind kind, String property, String help) {
        return optional(key, label, kind, property, help).withRequired(true);
    }

    @Override
    public String name() {
        return key;
    }

    public boolean accepts(FieldValue value) {
        return value.isEmpty()
                || (kind.isTable()
                        ? value instanceof FieldValue.Table
                        : value instanceof FieldValue.Text || (kind.isList() && value instanceof FieldValue.Items));
    }

    /** Writes the value as properties, in place of any inherited one. A table adds to what it inherits. */
    public void write(FieldValue value, Map<String, String> properties) {
        implied.forEach(properties::putIfAbsent);
        if (value instanceof FieldValue.Table cache && kind == Kind.CACHE) {
            Map<String, String> all = Ordered.merged(((FieldValue.Table) read(properties)).entries(), cache.entries());
            properties.put(
                    property,
                    all.entrySet().stream()
                            .map(entry -> entry.getValue() + "#" + entry.getKey())
                            .collect(joining(",")));
        } else if (value instanceof FieldValue.Table table) {
            table.entries().forEach((name, text) -> properties.put(property + name, text));
        } else if (kind.isNumbered()) {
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
            case FILES -> new FieldValue.Items(Words.list(properties.getOrDefault(property, "")));
            case CACHE ->
                new FieldValue.Table(Words.list(properties.getOrDefault(property, "")).stream()
                        .collect(Collectors.toMap(
                                entry -> entry.substring(entry.lastIndexOf('#') + 1),
                                entry -> entry.replaceFirst("#[^#]*$", ""),
                                (one, other) -> other,
                                LinkedHashMap::new)));
            case COMMANDS, LINES, PATHS ->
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
                : name.equals(property) || (kind.isNumbered() && name.startsWith(property + "."));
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
