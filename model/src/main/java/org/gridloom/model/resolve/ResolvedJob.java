package org.gridloom.model.resolve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertySet;

/**
 * A job with everything that it inherits. Fields, JVM and Hadoop properties are all folded into its properties.
 *
 * @param ambient what the property files around it add; its own properties beat these
 * @param inherited its property set with all its bases, which is already part of its properties
 * @param files the project files that it needs, relative to its step's folder
 */
@RecordBuilder
public record ResolvedJob(
        JobType type,
        Map<String, String> properties,
        Map<String, String> ambient,
        PropertySet inherited,
        Map<String, String> reads,
        Map<String, String> writes,
        List<String> files)
        implements Work, ResolvedJobBuilder.With {

    public static final ResolvedJob NOTHING = of(CoreTypes.NO_OP, Map.of());

    public static ResolvedJob of(JobType type, Map<String, String> properties) {
        return new ResolvedJob(type, properties, Map.of(), PropertySet.named(""), Map.of(), Map.of(), List.of());
    }

    public boolean is(JobType other) {
        return type.key().equals(other.key());
    }

    /** The properties that it runs with. */
    public Map<String, String> effective() {
        return Ordered.merged(ambient, properties);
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
