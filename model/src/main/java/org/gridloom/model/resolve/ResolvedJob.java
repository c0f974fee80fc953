package org.gridloom.model.resolve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;

/**
 * A job with everything that it inherits. Fields, JVM and Hadoop properties are all folded into its properties.
 *
 * @param ambient what the property files around it add; its own properties beat these
 * @param files the project files that it needs, relative to its step's folder
 */
@RecordBuilder
public record ResolvedJob(
        JobType type,
        Map<String, String> properties,
        Map<String, String> ambient,
        Map<String, String> reads,
        Map<String, String> writes,
        List<String> files)
        implements Work, ResolvedJobBuilder.With {

    public static final ResolvedJob NOTHING = of(Catalogue.NO_OP, Map.of());

    public static ResolvedJob of(JobType type, Map<String, String> properties) {
        return new ResolvedJob(type, properties, Map.of(), Map.of(), Map.of(), List.of());
    }

    public boolean is(JobType other) {
        return type.key().equals(other.key());
    }

    /** The properties that it runs with. */
    public Map<String, String> effective() {
        if (ambient.isEmpty()) {
            return properties;
        }
        Map<String, String> all = new LinkedHashMap<>(ambient);
        all.putAll(properties);
        return all;
    }

    public String text(Field field) {
        return properties.getOrDefault(field.property(), ambient.getOrDefault(field.property(), ""));
    }

    public List<String> items(Field field) {
        return field.read(effective()).items();
    }

    public Map<String, String> table(Field field) {
        return Field.withPrefix(effective(), field.property());
    }
}
