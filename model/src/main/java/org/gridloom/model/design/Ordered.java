package org.gridloom.model.design;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Unchangeable maps that keep their order, which {@code Map.copyOf} does not. */
public final class Ordered {
    private Ordered() {}

    public static <V> Map<String, V> copyOf(Map<String, ? extends V> entries) {
        return entries.size() <= 1 ? Map.copyOf(entries) : Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    public static <V> Map<String, V> with(Map<String, V> entries, String key, V value) {
        Map<String, V> changed = new LinkedHashMap<>(entries);
        changed.put(key, value);
        return copyOf(changed);
    }

    /** The first's entries with the second's laid over them. */
    public static <V> Map<String, V> merged(Map<String, V> weaker, Map<String, V> stronger) {
        if (stronger.isEmpty() || weaker.isEmpty()) {
            return stronger.isEmpty() ? weaker : stronger;
        }
        Map<String, V> all = new LinkedHashMap<>(weaker);
        all.putAll(stronger);
        return Collections.unmodifiableMap(all);
    }

    public static <V> Map<String, V> without(Map<String, V> entries, String key) {
        Map<String, V> changed = new LinkedHashMap<>(entries);
        changed.remove(key);
        return copyOf(changed);
    }

    public static <A, B> Map<String, B> mapValues(Map<String, A> entries, Function<A, B> change) {
        Map<String, B> changed = new LinkedHashMap<>();
        entries.forEach((key, value) -> changed.put(key, change.apply(value)));
        return Collections.unmodifiableMap(changed);
    }
}
