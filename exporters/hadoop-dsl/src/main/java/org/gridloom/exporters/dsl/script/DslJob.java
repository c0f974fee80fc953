package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.gridloom.exporters.dsl.DslJobType;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;

/** A job. As in the DSL, its options and its plain properties share one map, in which the last write wins. */
final class DslJob extends DslProperties {
    private final DslJobType dsl;
    private final Set<String> dependencies = new LinkedHashSet<>();
    private final Set<String> required = new LinkedHashSet<>();
    private final Map<String, Object> reads = new LinkedHashMap<>();
    private final Map<String, Object> writes = new LinkedHashMap<>();
    private final Map<Field, Map<String, Object>> caches = new LinkedHashMap<>();
    private final Map<String, Object> unknown = new LinkedHashMap<>();
    private final List<Object> commands = new ArrayList<>();
    private String condition = "";

    DslJob(String name, DslJobType dsl) {
        super(name);
        this.dsl = dsl;
    }

    JobType type() {
        return dsl.type();
    }

    Set<String> dependencies() {
        return dependencies;
    }

    Set<String> required() {
        return required;
    }

    Map<String, Object> reads() {
        return reads;
    }

    Map<String, Object> writes() {
        return writes;
    }

    Map<Field, Map<String, Object>> caches() {
        return caches;
    }

    /** The options that Gridloom does not know, with their arguments. */
    Map<String, Object> unknown() {
        return unknown;
    }

    List<Object> commands() {
        return commands;
    }

    String condition() {
        return condition;
    }

    Object keepUnknown(Call call) {
        unknown.put(
                call.method(),
                call.arguments().isEmpty()
                        ? "true"
                        : call.arguments().stream().map(Call::text).collect(joining(", ")));
        return facade();
    }

    @Override
    Object call(Call call) {
        DslJobType.Option option = dsl.options().get(call.method());
        if (option != null) {
            return option(option, call.argument(0));
        }
        boolean isSpark = type().equals(CoreTypes.SPARK);
        switch (call.method()) {
            case "depends" -> call.addNamesTo(dependencies);
            case "conditions" -> condition = call.name(0);
            case "required" ->
                Call.items(call.named().get("parameters")).forEach(name -> required.add(Call.name(name)));
            case "reads", "writes" -> addPaths(call, call.method().equals("reads") ? reads : writes);
            case "setParameter" ->
                setGroup("parameters", () -> Collections.singletonMap(call.name(0), call.argument(1)));
            default -> {
                if (call.method().equals("usesCommands") && type().fields().contains(Fields.COMMAND_LINES)) {
                    commands.clear();
                    call.arguments().forEach(argument -> commands.addAll(Call.items(argument)));
                } else if (call.method().matches("caches|cachesArchive")
                        && type().fields().contains(Fields.CACHED_FILES)) {
                    addPaths(
                            call,
                            caches.computeIfAbsent(
                                    call.method().equals("caches") ? Fields.CACHED_FILES : Fields.CACHED_ARCHIVES,
                                    none -> new LinkedHashMap<>()));
                } else if (isSpark && call.method().equals("appParams")) {
                    plain().put(
                                    Fields.SPARK_ARGUMENTS.property(),
                                    Call.items(call.argument(0)).stream()
                                            .map(Call::text)
                                            .collect(joining(" ")));
                } else if (isSpark && call.method().equals("enableFlags")) {
                    Call.items(call.argument(0))
                            .forEach(flag -> plain().put(Fields.SPARK_FLAGS.property() + Call.name(flag), "true"));
                } else {
                    return super.call(call);
                }
            }
        }
        return facade();
    }

    @Override
    Object get(String property) {
        return switch (property) {
            case "dependencyNames" -> dependencies;
            case "reading" -> new ArrayList<>(reads.values());
            case "writing" -> new ArrayList<>(writes.values());
            case "script", "jobClass", "javaClass", "command", "appClass" ->
                dsl.options().containsKey("uses")
                        ? plain().get(dsl.options().get("uses").field().property())
                        : UNKNOWN;
            default -> super.get(property);
        };
    }

    @Override
    void setGroup(String group, Supplier<Map<String, Object>> values) {
        Optional<Field> table = group.equals("parameters")
                ? type().pathParameters()
                : Optional.of(Fields.SPARK_CONF)
                        .filter(conf ->
                                group.equals("sparkConfs") && type().fields().contains(conf));
        table.ifPresent(field -> values.get().forEach((name, value) -> plain().put(field.property() + name, value)));
        super.setGroup(group, values);
    }

    @Override
    Declared copy(String newName, Scope scope) {
        DslJob copy = copyInto(new DslJob(newName, dsl));
        copy.dependencies.addAll(dependencies);
        copy.required.addAll(required);
        copy.reads.putAll(reads);
        copy.writes.putAll(writes);
        caches.forEach((field, paths) -> copy.caches.put(field, new LinkedHashMap<>(paths)));
        copy.unknown.putAll(unknown);
        copy.commands.addAll(commands);
        copy.condition = condition;
        return copy;
    }

    private Object option(DslJobType.Option option, Object argument) {
        String property = option.field().property();
        String value = switch (option.argument()) {
            case LOWER_CASE -> Call.text(argument).toLowerCase(Locale.ROOT);
            case MEGABYTES -> Call.text(argument) + "M";
            default -> Call.text(argument);
        };
        if (property.startsWith(JobType.HADOOP_PREFIX)) {
            hadoop().put(property.substring(JobType.HADOOP_PREFIX.length()), value);
        } else {
            plain().put(property, value);
        }
        plain().putAll(option.field().implied());
        return facade();
    }

    private void addPaths(Call call, Map<String, Object> side) {
        Map<String, Object> paths = Call.table(call.named().get("files"));
        side.putAll(paths);
        plain().putAll(paths);
        setGroup("parameters", () -> paths);
    }
}
