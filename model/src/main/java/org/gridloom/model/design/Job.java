package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;

/**
 * A unit of work. Its own settings beat its template's, which beat its property set's.
 *
 * @param type a catalogue key, or a scheduler's own type, which is carried through
 * @param reads named paths; unlike views they order nothing
 * @param files project files that the job needs beyond those that its fields name
 * @param requires properties that it must set itself, which lets a template ask each use for a value
 */
@RecordBuilder
public record Job(
        String type,
        String template,
        String propertySet,
        Map<String, FieldValue> fields,
        PropertyGroups properties,
        Map<String, String> reads,
        Map<String, String> writes,
        List<String> files,
        List<String> requires)
        implements Action, JobBuilder.With {

    public Job {
        fields = Ordered.copyOf(fields);
        reads = Ordered.copyOf(reads);
        writes = Ordered.copyOf(writes);
        files = List.copyOf(files);
        requires = List.copyOf(requires);
    }

    public static Job ofType(String type) {
        return new Job(type, "", "", Map.of(), PropertyGroups.NONE, Map.of(), Map.of(), List.of(), List.of());
    }

    /** Sets a field, or clears it if the value is empty. */
    public Job withField(String key, FieldValue value) {
        return withFields(value.isEmpty() ? Ordered.without(fields, key) : Ordered.with(fields, key, value));
    }
}
