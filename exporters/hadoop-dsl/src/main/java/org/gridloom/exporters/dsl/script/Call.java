package org.gridloom.exporters.dsl.script;

import groovy.lang.Closure;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.codehaus.groovy.runtime.typehandling.DefaultTypeTransformation;
import org.gridloom.model.design.Words;

/** One call from a script. */
record Call(String method, List<Object> arguments) {
    static Call of(String method, Object arguments) {
        return new Call(method, Arrays.asList(InvokerHelper.asArray(arguments)));
    }

    /** As Groovy would print it: a list gives {@code [a, b]}. */
    static String text(Object value) {
        return InvokerHelper.toString(value);
    }

    /** For text that shapes the design, such as a name, and so cannot stay a definition. */
    static String name(Object value) {
        return text(Steering.seen(text(value)));
    }

    static boolean truth(Object value) {
        return DefaultTypeTransformation.castToBoolean(Steering.seen(value));
    }

    static Map<String, Object> table(Object value) {
        if (!(value instanceof Map<?, ?> map)) {
            throw new IllegalArgumentException(
                    "expected names with values, as in ['name': 'value'], but got " + text(value));
        }
        Map<String, Object> table = new LinkedHashMap<>();
        map.forEach((key, entry) -> table.put(name(key), entry));
        return table;
    }

    static List<Object> items(Object value) {
        return value instanceof Iterable<?> several
                ? StreamSupport.stream(several.spliterator(), false)
                        .<Object>map(item -> item)
                        .toList()
                : value instanceof Object[] array ? Arrays.asList(array) : Collections.singletonList(value);
    }

    Object argument(int index) {
        if (index >= arguments.size()) {
            throw new IllegalArgumentException("'" + method + "' needs " + Words.count(index + 1, "argument"));
        }
        return arguments.get(index);
    }

    String name(int index) {
        return name(argument(index));
    }

    /** The arguments given as {@code key: value}. */
    Map<String, Object> named() {
        return !arguments.isEmpty() && arguments.get(0) instanceof Map ? table(arguments.get(0)) : Map.of();
    }

    Optional<Closure<?>> block() {
        return !arguments.isEmpty() && arguments.get(arguments.size() - 1) instanceof Closure<?> closure
                ? Optional.of(closure)
                : Optional.empty();
    }

    /** Adds names given in any of the ways that {@code depends} and {@code targets} take them. */
    Object addNamesTo(Set<String> names) {
        boolean flagFirst = arguments.size() == 2 && arguments.get(0) instanceof Boolean;
        if (flagFirst ? truth(arguments.get(0)) : truth(named().get("clear"))) {
            names.clear();
        }
        List<Object> given = flagFirst
                ? arguments.subList(1, 2)
                : named().isEmpty() ? arguments : List.of(named().getOrDefault("targetNames", List.of()));
        given.stream().flatMap(item -> items(item).stream()).map(Call::name).forEach(names::add);
        return names;
    }
}
