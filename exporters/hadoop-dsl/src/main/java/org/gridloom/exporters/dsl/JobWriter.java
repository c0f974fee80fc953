package org.gridloom.exporters.dsl;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.resolve.ResolvedJob;

/** Writes the inside of one job's block, with the DSL's own options wherever one gives exactly the job's value. */
final class JobWriter {
    private final GroovyText out;
    private final DslJobType dsl;
    private final ResolvedJob job;
    private final Map<String, String> keys;

    JobWriter(GroovyText out, DslJobType dsl, ResolvedJob job, String type, Map<String, String> keys) {
        this.out = out;
        this.dsl = dsl;
        this.job = job;
        this.keys =
                new LinkedHashMap<>(type.equals(dsl.type().schedulerType()) ? keys : Ordered.with(keys, "type", type));
    }

    /** Takes the keys that the job inherits from its property set. */
    void write(Map<String, String> inherited) {
        JobType type = dsl.type();
        if (type.fields().contains(Fields.COMMAND_LINES) && keys.containsKey("command.1")) {
            List<String> commands = Fields.COMMAND_LINES.read(keys).items();
            out.line("usesCommands([" + GroovyText.list(commands) + "])");
            Fields.COMMAND_LINES.write(new FieldValue.Items(List.of()), keys);
        }
        dsl.options().values().forEach(this::option);
        paths("reads files", job.reads().keySet());
        paths("writes files", job.writes().keySet());
        keys.entrySet().removeAll(inherited.entrySet());
        if (type.equals(CoreTypes.SPARK)) {
            Optional.ofNullable(keys.remove(Fields.SPARK_ARGUMENTS.property()))
                    .ifPresent(
                            words -> out.line("appParams([" + GroovyText.list(List.of(words.split(" ", -1))) + "])"));
            out.table("set sparkConfs", take(Fields.SPARK_CONF.property()));
        }
        type.pathParameters().ifPresent(parameters -> out.table("set parameters", take(parameters.property())));
        if (type.platform() == JobType.Platform.HADOOP) {
            out.table("set hadoopProperties", take(JobType.HADOOP_PREFIX));
        }
        if (type.platform() != JobType.Platform.PROCESS) {
            jvmProperties();
        }
        out.table("set properties", keys);
    }

    private void option(DslJobType.Option option) {
        String value = keys.get(option.field().property());
        if (value == null || option.onlyRead() || !option.argument().canGive(value)) {
            return;
        }
        // The DSL drops these two without Avro data.
        if (option.field().key().matches("avro-(key|value)-field")
                && !"true".equals(job.properties().get("build.type.avro"))) {
            return;
        }
        keys.remove(option.field().property());
        keys.entrySet().removeAll(option.field().implied().entrySet());
        String argument = switch (option.argument()) {
            case TEXT, LOWER_CASE -> GroovyText.quote(value);
            case NUMBER, TRUTH -> value;
            case MEGABYTES -> value.substring(0, value.length() - 1);
        };
        out.line(
                argument.matches("(?s)[-(].*") ? option.name() + "(" + argument + ")" : option.name() + " " + argument);
    }

    private void paths(String call, Set<String> names) {
        Map<String, String> paths = new LinkedHashMap<>();
        for (String name : names) {
            Optional<String> parameter = dsl.type().pathParameters().map(field -> field.property() + name);
            if (keys.containsKey(name) && parameter.map(keys::containsKey).orElse(true)) {
                paths.put(name, keys.remove(name));
                parameter.ifPresent(key -> keys.remove(key, paths.get(name)));
            }
        }
        out.table(call, paths);
    }

    private void jvmProperties() {
        String options = keys.getOrDefault(Fields.JVM_OPTIONS.property(), "");
        Map<String, String> properties = new LinkedHashMap<>();
        Pattern.compile("-D([^ =\"']+)=([^ \"']*)")
                .matcher(options)
                .results()
                .forEach(option -> properties.put(option.group(1), option.group(2)));
        if (!options.isEmpty()
                && properties.entrySet().stream()
                        .map(entry -> "-D" + entry.getKey() + "=" + entry.getValue())
                        .collect(joining(" "))
                        .equals(options)) {
            keys.remove(Fields.JVM_OPTIONS.property());
            out.table("set jvmProperties", properties);
        }
    }

    private Map<String, String> take(String prefix) {
        Map<String, String> taken = Field.withPrefix(keys, prefix);
        taken.keySet().forEach(name -> keys.remove(prefix + name));
        return taken;
    }
}
