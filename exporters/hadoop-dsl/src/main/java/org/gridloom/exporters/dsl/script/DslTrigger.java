package org.gridloom.exporters.dsl.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A workflow's trigger. */
final class DslTrigger extends Declared {
    private final Build build;
    private final List<Part> schedules = new ArrayList<>();
    private final List<Part> dependencies = new ArrayList<>();
    private Optional<Object> maxWaitMinutes = Optional.empty();

    /** A schedule or a dependency: a type, a name and plain settings. */
    static final class Part extends Element {
        private final String type;
        private final String name;
        private final Map<String, Object> settings = new LinkedHashMap<>();

        Part(String type, String name) {
            this.type = type;
            this.name = name;
        }

        String type() {
            return type;
        }

        String name() {
            return name;
        }

        Map<String, Object> settings() {
            return settings;
        }

        @Override
        Object call(Call call) {
            if (!call.method().matches("type|value|view|delay|window|unit|filter|ignoreLocation")) {
                return UNKNOWN;
            }
            settings.put(call.method(), call.argument(0));
            return facade();
        }
    }

    DslTrigger(Build build, String name) {
        super(name);
        this.build = build;
    }

    List<Part> schedules() {
        return schedules;
    }

    List<Part> dependencies() {
        return dependencies;
    }

    Optional<Object> maxWaitMinutes() {
        return maxWaitMinutes;
    }

    @Override
    Object call(Call call) {
        return switch (call.method()) {
            case "maxWaitMins" -> {
                maxWaitMinutes = Optional.ofNullable(call.argument(0));
                yield facade();
            }
            case "schedule" -> add(schedules, new Part("cron", ""), call);
            case "daliDependency", "daliDatasetDependency" -> {
                if (dependencies.stream().anyMatch(other -> other.name().equals(call.name(0)))) {
                    throw new IllegalArgumentException("the dependency '" + call.name(0) + "' is already declared");
                }
                yield add(
                        dependencies,
                        new Part(call.method().equals("daliDependency") ? "dali" : "dali-dataset", call.name(0)),
                        call);
            }
            default -> UNKNOWN;
        };
    }

    @Override
    Declared copy(String newName, Scope scope) {
        DslTrigger copy = new DslTrigger(build, newName);
        copy.schedules.addAll(schedules);
        copy.dependencies.addAll(dependencies);
        copy.maxWaitMinutes = maxWaitMinutes;
        return copy;
    }

    private Object add(List<Part> parts, Part part, Call call) {
        parts.add(part);
        return build.configure(part, call);
    }
}
