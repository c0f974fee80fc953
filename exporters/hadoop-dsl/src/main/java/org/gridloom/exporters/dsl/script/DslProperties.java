package org.gridloom.exporters.dsl.script;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A property set or a property file, and the part of a job that is like them. */
class DslProperties extends Declared {
    private final Map<String, Object> plain = new LinkedHashMap<>();
    private final Map<String, Object> jvm = new LinkedHashMap<>();
    private final Map<String, Object> hadoop = new LinkedHashMap<>();
    private String base = "";

    DslProperties(String name) {
        super(name);
    }

    final Map<String, Object> plain() {
        return plain;
    }

    final Map<String, Object> jvm() {
        return jvm;
    }

    final Map<String, Object> hadoop() {
        return hadoop;
    }

    /** The name of its property set, which is looked up only when the design is built. */
    final String base() {
        return base;
    }

    @Override
    Object call(Call call) {
        switch (call.method()) {
            case "baseProperties" -> base = call.name(0);
            // The DSL ignores a group that it does not know.
            case "set" -> call.named().forEach((group, values) -> setGroup(group, () -> Call.table(values)));
            case "setJobProperty" -> plain.put(call.name(0), call.argument(1));
            case "setJvmProperty" -> jvm.put(call.name(0), call.argument(1));
            case "setConfProperty", "setHadoopProperty" -> hadoop.put(call.name(0), call.argument(1));
            default -> {
                return UNKNOWN;
            }
        }
        return facade();
    }

    @Override
    Object get(String property) {
        return switch (property) {
            case "jobProperties" -> plain;
            case "jvmProperties" -> jvm;
            case "confProperties" -> hadoop;
            case "basePropertySetName" -> base;
            default -> super.get(property);
        };
    }

    void setGroup(String group, Supplier<Map<String, Object>> values) {
        switch (group) {
            case "properties" -> plain.putAll(values.get());
            case "jvmProperties" -> jvm.putAll(values.get());
            case "confProperties", "hadoopProperties" -> hadoop.putAll(values.get());
            default -> {}
        }
    }

    @Override
    Declared copy(String newName, Scope scope) {
        return copyInto(new DslProperties(newName));
    }

    final <T extends DslProperties> T copyInto(T copy) {
        DslProperties target = copy;
        target.plain.putAll(plain);
        target.jvm.putAll(jvm);
        target.hadoop.putAll(hadoop);
        target.base = base;
        return copy;
    }
}
