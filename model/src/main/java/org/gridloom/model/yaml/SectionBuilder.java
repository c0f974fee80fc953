package org.gridloom.model.yaml;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Words;

/** Builds a mapping, leaving out every value that is empty or the default. */
public final class SectionBuilder {
    private final Map<String, Yaml.Entry> entries = new LinkedHashMap<>();

    public static Yaml scalar(String text) {
        return new Yaml.Scalar(text, 0);
    }

    public static Yaml sequence(List<String> items) {
        return new Yaml.Sequence(items.stream().map(SectionBuilder::scalar).toList(), 0);
    }

    public static <T> Yaml.Mapping mapping(Map<String, T> values, Function<T, Yaml> writer) {
        SectionBuilder builder = new SectionBuilder();
        values.forEach((key, value) -> builder.always(key, writer.apply(value)));
        return builder.build();
    }

    public SectionBuilder always(String key, Yaml value) {
        entries.put(key, Yaml.Entry.of(key, value));
        return this;
    }

    public SectionBuilder put(String key, Yaml value) {
        return value.isEmpty() ? this : always(key, value);
    }

    public SectionBuilder text(String key, String text) {
        return put(key, scalar(text));
    }

    public SectionBuilder list(String key, List<String> items) {
        return put(key, sequence(items));
    }

    public SectionBuilder table(String key, Map<String, String> values) {
        return put(key, mapping(values, SectionBuilder::scalar));
    }

    public SectionBuilder flag(String key, boolean set) {
        return text(key, set ? "true" : "");
    }

    /** The first constant is the default. */
    public SectionBuilder choice(String key, Enum<?> constant) {
        return text(key, constant.equals(constant.getDeclaringClass().getEnumConstants()[0]) ? "" : Words.of(constant));
    }

    public <T extends Named> SectionBuilder named(
            String key, ByName<T> elements, BiConsumer<T, SectionBuilder> writer) {
        SectionBuilder all = new SectionBuilder();
        for (T element : elements) {
            SectionBuilder one = new SectionBuilder();
            writer.accept(element, one);
            all.always(element.name(), one.build());
        }
        return put(key, all.build());
    }

    public Yaml.Mapping build() {
        return new Yaml.Mapping(entries, true, List.of(), 0);
    }
}
