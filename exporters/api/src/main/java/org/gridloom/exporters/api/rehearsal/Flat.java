package org.gridloom.exporters.api.rehearsal;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridloom.model.design.Words;
import org.gridloom.model.text.Interval;

/** A record's settings as named texts. It reads whatever components there are, so that a new setting is never overlooked. */
public final class Flat {
    private static final Set<String> WITHOUT_EFFECT = Set.of("kept", "description", "leadsTo", "lenient");

    private Flat() {}

    /** Empty texts are left out. */
    public static Map<String, String> of(Record settings) {
        Map<String, String> values = new LinkedHashMap<>();
        add("", settings, values);
        return values;
    }

    private static void add(String name, Object value, Map<String, String> values) {
        String prefix = name.isEmpty() ? "" : name + " ";
        if (value instanceof Interval interval) {
            values.put(name, interval.text());
        } else if (value instanceof Record parts) {
            for (RecordComponent part : parts.getClass().getRecordComponents()) {
                if (!WITHOUT_EFFECT.contains(part.getName())) {
                    add(
                            prefix + part.getName().replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT),
                            read(part, parts),
                            values);
                }
            }
        } else if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, entry) -> values.put(prefix + key, entry.toString()));
        } else if (value instanceof Iterable<?> items) {
            int number = 0;
            for (Object item : items) {
                add(prefix + ++number, item, values);
            }
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(present -> add(name, present, values));
        } else if (value instanceof OptionalInt optional) {
            optional.ifPresent(present -> add(name, present, values));
        } else if (value instanceof Enum<?> constant) {
            values.put(name, Words.of(constant));
        } else if (!value.toString().isEmpty() && !value.equals(false)) {
            values.put(name, value.toString());
        }
    }

    private static Object read(RecordComponent part, Record whole) {
        try {
            return part.getAccessor().invoke(whole);
        } catch (ReflectiveOperationException hidden) {
            throw new IllegalStateException(hidden);
        }
    }
}
