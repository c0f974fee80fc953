package org.gridloom.model.yaml;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.problem.Spelling;

/** Reads one mapping of a file, and refuses whatever is left unread, so that a misspelt key is never lost. */
public final class Section {
    private final String file;
    private final String element;
    private final Yaml.Mapping mapping;
    private final int line;
    private final List<String> asked = new ArrayList<>(24);

    private Section(String file, String element, Yaml value, int line) {
        this.file = file;
        this.element = element;
        this.line = line;
        if (!(value instanceof Yaml.Mapping) && !value.isEmpty()) {
            throw failure(value.line(), "expected names with values, as in 'name: value'");
        }
        this.mapping = value instanceof Yaml.Mapping given ? given : Yaml.Mapping.EMPTY;
    }

    public static <T> T read(String file, String element, Yaml value, Function<Section, T> reader) {
        return new Section(file, element, value, Math.max(1, value.line())).readWith(reader);
    }

    public boolean has(String key) {
        return value(key).isPresent();
    }

    public Optional<Yaml> value(String key) {
        asked.add(key);
        Yaml.Entry entry = mapping.entries().get(key);
        return entry == null ? Optional.empty() : Optional.of(entry.value());
    }

    public String text(String key) {
        return value(key).map(value -> text(key, value)).orElse("");
    }

    public String text(String key, Yaml value) {
        if (value instanceof Yaml.Scalar scalar) {
            return scalar.text();
        }
        throw failure(
                value.line(),
                "'" + key + "' takes one value; put quotes around text that holds ': ' or starts with [ or {");
    }

    /** A list, which may be written without brackets if it has one item. */
    public List<String> list(String key) {
        return value(key).map(value -> list(key, value)).orElse(List.of());
    }

    public List<String> list(String key, Yaml value) {
        if (value instanceof Yaml.Sequence sequence) {
            return sequence.items().stream()
                    .map(item -> text("each item of " + key, item))
                    .toList();
        }
        if (value instanceof Yaml.Mapping) {
            throw failure(value.line(), "'" + key + "' takes a list");
        }
        return value.isEmpty() ? List.of() : List.of(text(key, value));
    }

    public Map<String, String> table(String key) {
        return entries(key, (name, value) -> text(name, value));
    }

    /** A table whose values may also be lists, which become text with commas. */
    public Map<String, String> tableOfLists(String key) {
        return entries(key, (name, value) -> String.join(", ", list(name, value)));
    }

    public boolean flag(String key) {
        return Words.truth(text(key))
                .orElseThrow(() -> failure(key, "'" + key + "' is true or false, not '" + text(key) + "'"));
    }

    /** The named constant, or the first if none is named. */
    public <E extends Enum<E>> E choice(String key, Class<E> type) {
        String word = text(key);
        return word.isEmpty()
                ? type.getEnumConstants()[0]
                : Words.parse(type, word)
                        .orElseThrow(() -> failure(
                                key,
                                "'" + key + "' cannot be '" + word + "'; write one of "
                                        + Stream.of(type.getEnumConstants())
                                                .map(Words::of)
                                                .collect(joining(", "))));
    }

    /** The values of a mapping whose keys the user chooses. */
    public <T> Map<String, T> entries(String key, BiFunction<String, Yaml, T> reader) {
        return each(key, entry -> reader.apply(entry.key(), entry.value()));
    }

    /** The same, where each value is a section; the noun names one in messages. */
    public <T> Map<String, T> sections(String key, String noun, BiFunction<String, Section, T> reader) {
        return each(
                key,
                entry -> new Section(file, noun + " " + entry.key(), entry.value(), entry.line())
                        .readWith(section -> reader.apply(entry.key(), section)));
    }

    public <T> Optional<T> section(String key, String noun, Function<Section, T> reader) {
        return value(key)
                .filter(given -> !given.isEmpty())
                .map(given -> new Section(
                                file, noun, given, mapping.entries().get(key).line())
                        .readWith(reader));
    }

    /** One of this section's values, read as a section itself. */
    public <T> T inner(String noun, Yaml value, Function<Section, T> reader) {
        return read(file, noun, value, reader);
    }

    /** A list of sections. */
    public <T> List<T> items(String key, String noun, Function<Section, T> reader) {
        Yaml value = value(key).filter(given -> !given.isEmpty()).orElse(new Yaml.Sequence(List.of(), 0));
        if (!(value instanceof Yaml.Sequence sequence)) {
            throw failure(key, "'" + key + "' takes a list");
        }
        return sequence.items().stream()
                .map(item -> new Section(file, noun, item, item.line()).readWith(reader))
                .toList();
    }

    public <T extends Named> ByName<T> named(String key, String noun, BiFunction<String, Section, T> reader) {
        return ByName.of(sections(key, noun, (name, section) -> {
                    if (name.isBlank()) {
                        throw section.failure(key, "it has no name");
                    }
                    return reader.apply(name, section);
                })
                .values());
    }

    public Failure failure(String key, String message) {
        Yaml.Entry entry = mapping.entries().get(key);
        return failure(entry == null ? line : entry.line(), message);
    }

    public Failure failure(int where, String message) {
        return new Failure(new Location(file, where), element + ": " + message);
    }

    private <T> Map<String, T> each(String key, Function<Yaml.Entry, T> reader) {
        Optional<Yaml> value = value(key).filter(given -> !given.isEmpty());
        if (value.isEmpty()) {
            return Map.of();
        }
        if (!(value.get() instanceof Yaml.Mapping inner)) {
            throw failure(key, "'" + key + "' takes names with values, as in 'name: value'");
        }
        return Ordered.mapValues(inner.entries(), reader);
    }

    private <T> T readWith(Function<Section, T> reader) {
        T result = reader.apply(this);
        for (String key : mapping.entries().keySet()) {
            if (!asked.contains(key)) {
                throw failure(
                        key,
                        "unknown key '" + key + "'; "
                                + Spelling.suggest(key, asked)
                                        .orElse("the keys here are " + String.join(", ", new TreeSet<>(asked))));
            }
        }
        return result;
    }
}
