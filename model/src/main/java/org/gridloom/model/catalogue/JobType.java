package org.gridloom.model.catalogue;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.Words;

/**
 * A kind of job. The palette, the form, the checks and the manual's table all come from this.
 *
 * @param schedulerType the job's {@code type} in Azkaban
 * @param icon the name of a Feather icon
 */
@RecordBuilder
public record JobType(
        String key,
        String label,
        String schedulerType,
        Family family,
        Platform platform,
        String icon,
        String help,
        List<Field> fields)
        implements Named, JobTypeBuilder.With {
    /** Hadoop properties are resolved into plain ones that start with this. */
    public static final String HADOOP_PREFIX = "hadoop-inject.";

    /** Types of one family share a colour and a section of the palette. */
    public enum Family {
        SHELL,
        JAVA,
        QUERY,
        SPARK,
        TRANSFER,
        OTHER
    }

    /** What the job runs on, which decides the groups of properties that it takes. */
    public enum Platform {
        PROCESS,
        JVM,
        HADOOP
    }

    public JobType {
        fields = List.copyOf(fields);
    }

    /** A type that the catalogue lacks: it has properties and nothing else. */
    public static JobType unknown(String key) {
        return new JobType(
                key,
                key,
                key,
                Family.OTHER,
                Platform.PROCESS,
                "box",
                "A job type that Gridloom carries through as it is.",
                List.of());
    }

    /** A type for a project to declare, as yet without fields. */
    public static JobType declared(String key) {
        return unknown(key).withLabel(Words.label(key)).withHelp("");
    }

    public boolean isOozieAction() {
        return key.startsWith(OozieTypes.KEY_PREFIX) && OozieTypes.ALL.contains(this);
    }

    public boolean isKiteJob() {
        return key.startsWith("kite-") && KiteTypes.ALL.contains(this);
    }

    public boolean takesJvmProperties() {
        return platform != Platform.PROCESS && !isOozieAction() && !isKiteJob();
    }

    /** The table that receives each named path too. */
    public Optional<Field> pathParameters() {
        return field("parameters").filter(field -> field.kind() == Field.Kind.TABLE);
    }

    @Override
    public String name() {
        return key;
    }

    public Optional<Field> field(String fieldKey) {
        for (Field field : fields) {
            if (field.key().equals(fieldKey)) {
                return Optional.of(field);
            }
        }
        return Optional.empty();
    }

    /** Makes a job of a scheduler's properties. A value becomes a field only if it would be written back unchanged. */
    public Job toJob(Map<String, String> properties) {
        Map<String, String> plain = new LinkedHashMap<>(properties);
        Map<String, FieldValue> values = new LinkedHashMap<>();
        for (Field field : fields) {
            FieldValue value = field.read(plain);
            Map<String, String> written = new HashMap<>();
            field.write(value, written);
            if (!value.isEmpty()
                    && field.kind() != Field.Kind.CACHE
                    && plain.entrySet().containsAll(written.entrySet())) {
                values.put(field.key(), value);
                plain.keySet().removeAll(written.keySet());
            }
        }
        Map<String, String> hadoop = platform == Platform.HADOOP ? Field.withPrefix(plain, HADOOP_PREFIX) : Map.of();
        hadoop.keySet().forEach(name -> plain.remove(HADOOP_PREFIX + name));
        return Job.ofType(key).withFields(values).withProperties(new PropertyGroups(plain, Map.of(), hadoop));
    }
}
