package org.gridloom.exporters.oozie.rehearsal;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.oozie.BareExport;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Ordered;

/** The properties of a job in Oozie. */
final class Configuration {
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}$ ]+)}");
    private static final int MOST_SUBSTITUTIONS = 20;

    private Configuration() {}

    /** What a file is given, then the file of defaults beside it, then the defaults of its parameters. */
    static Map<String, String> of(BareExport export, String file, String defaultsPrefix, Map<String, String> given) {
        return resolved(Stream.of(
                        export.document(file)
                                .at("parameters")
                                .properties(value -> value.text().trim()),
                        export.defaultsBeside(file, defaultsPrefix),
                        given)
                .reduce(Map.of(), Ordered::merged));
    }

    static Map<String, String> resolved(Map<String, String> properties) {
        return Ordered.mapValues(properties, value -> substituted(value, properties));
    }

    /** One that reads the properties as variables, and through the function with that signature. */
    static Evaluator reading(Evaluator evaluator, Map<String, String> properties, String function) {
        return evaluator
                .with(name -> Optional.ofNullable(properties.get(name)))
                .calling((signature, arguments) -> !signature.equals(function)
                        ? Optional.empty()
                        : Optional.<Object>ofNullable(properties.get(arguments.get(0)))
                                .or(() -> Optional.of(Evaluator.NOTHING)));
    }

    /** Oozie stops at the first name that has no value, and leaves that and the rest as they are. */
    private static String substituted(String value, Map<String, String> properties) {
        String text = value;
        for (int round = 0; round < MOST_SUBSTITUTIONS && text.length() <= Limits.VALUE_CHARACTERS; round++) {
            Matcher name = PROPERTY.matcher(text);
            if (!name.find() || !properties.containsKey(name.group(1))) {
                return text;
            }
            text = text.substring(0, name.start()) + properties.get(name.group(1)) + text.substring(name.end());
        }
        return Unknown.FAULT.of("properties refer to each other too often in " + value.replace("${", "{"));
    }
}
