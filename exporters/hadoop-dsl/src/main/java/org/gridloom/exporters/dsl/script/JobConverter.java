package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.TransferTypes;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Makes a job of the design from a script's, so that both compile to the same keys. */
record JobConverter(
        DslJob job, Function<Object, String> text, PropertyGroups inherited, Address address, Problems report) {
    Job convert() {
        JobType type = job.type();
        Map<String, String> plain = new LinkedHashMap<>(Ordered.mapValues(job.plain(), text));
        Map<String, String> hadoop = Ordered.mapValues(job.hadoop(), text);
        Map<String, String> jvm =
                type.platform() == JobType.Platform.PROCESS ? Map.of() : Ordered.mapValues(job.jvm(), text);
        Map<String, FieldValue> extra =
                new LinkedHashMap<>(Ordered.mapValues(job.unknown(), value -> new FieldValue.Text(text.apply(value))));

        // What the compiler calculates replaces what was set by hand.
        if (!job.dependencies().isEmpty()) {
            plain.remove("dependencies");
        }
        if (!jvm.isEmpty()
                || (type.platform() != JobType.Platform.PROCESS
                        && !inherited.jvm().isEmpty())) {
            plain.remove(Fields.JVM_OPTIONS.property());
        }
        if (!job.commands().isEmpty()) {
            if (plain.containsKey(Fields.COMMAND_LINES.property())) {
                report.note(
                        address, "it has both 'uses' and 'usesCommands', which the DSL refuses too; keep one of them");
                extra.put("uses", new FieldValue.Text(plain.get(Fields.COMMAND_LINES.property())));
            }
            Fields.COMMAND_LINES.write(
                    new FieldValue.Items(job.commands().stream().map(text).toList()), plain);
        }
        if (type.platform() == JobType.Platform.HADOOP) {
            inherited.hadoop().keySet().forEach(name -> plain.remove(JobType.HADOOP_PREFIX + name));
            hadoop.forEach((name, value) -> plain.put(JobType.HADOOP_PREFIX + name, value));
        }
        type.field("hadoop-options")
                .filter(any -> !hadoop.isEmpty())
                .ifPresent(options -> plain.put(
                        options.property(),
                        hadoop.entrySet().stream()
                                .map(entry -> "-D" + entry.getKey() + "=" + entry.getValue())
                                .collect(joining(" "))));
        if (type.equals(TransferTypes.VOLDEMORT)
                && !Call.name(job.plain().get("build.type.avro")).equals("true")
                && plain.keySet().removeAll(Set.of("avro.key.field", "avro.value.field"))) {
            report.warning(address, "its Avro fields have no effect without Avro data, and are left out", "");
        }

        Map<String, String> reads = paths(job.reads(), plain);
        Map<String, String> writes = paths(job.writes(), plain);
        job.caches().forEach((field, paths) -> {
            extra.put(field.key(), new FieldValue.Table(paths(paths, plain)));
            plain.remove(field.property());
        });
        Job lifted = type.toJob(plain);
        return lifted.with()
                .fields(Ordered.merged(lifted.fields(), extra))
                .properties(lifted.properties().withJvm(jvm))
                .reads(reads)
                .writes(writes)
                .requires(List.copyOf(job.required()))
                .build();
    }

    /** The design derives a property and a parameter from each path, so those stay only if the script changed them later. */
    private Map<String, String> paths(Map<String, Object> declared, Map<String, String> plain) {
        Map<String, String> paths = Ordered.mapValues(declared, text);
        paths.forEach((name, path) -> {
            plain.remove(name, path);
            job.type().pathParameters().ifPresent(parameters -> plain.remove(parameters.property() + name, path));
        });
        return paths;
    }
}
