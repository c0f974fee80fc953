package org.gridloom.exporters.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.model.design.Limits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Fills in what a scheduler would: variables, the business date and secrets. */
final class JobValues {
    private static final Pattern LOOKUP = Pattern.compile("wf:conf\\(\\s*['\"]([^'\"]+)['\"]\\s*\\)");
    private static final Pattern QUOTED = Pattern.compile("'([^'\\\\]*)'");

    private final Map<String, String> variables;
    private final LaunchInputs inputs;
    private final boolean isOozieAction;
    private final Address address;
    private final Problems report;
    private final Map<String, String> expanded = new HashMap<>();
    private final List<String> within = new ArrayList<>();
    private final Set<String> secrets = new HashSet<>();

    JobValues(
            Map<String, String> variables,
            LaunchInputs inputs,
            boolean isOozieAction,
            Address address,
            Problems report) {
        this.variables = variables;
        this.inputs = inputs;
        this.isOozieAction = isOozieAction;
        this.address = address;
        this.report = report;
    }

    String text(String value) {
        return fill(expand(value));
    }

    /** The line is cut before dates and secrets go in, so that their spaces and quotes stay. */
    List<String> words(String line) {
        return CommandWords.split(expand(line)).stream().map(this::fill).toList();
    }

    /** The values of the secrets that were filled in. */
    Set<String> secrets() {
        return Set.copyOf(secrets);
    }

    private String expand(String value) {
        String result = Placeholders.rewrite(
                value, piece -> piece instanceof Piece.Foreign foreign ? expand(foreign) : piece.source());
        return result.length() <= Limits.VALUE_CHARACTERS
                ? result
                : refuse("a value grows past " + Limits.VALUE_CHARACTERS + " characters", "move it to a file");
    }

    private String expand(Piece.Foreign foreign) {
        String expression = foreign.expression().strip();
        Matcher lookup = LOOKUP.matcher(expression);
        Matcher quoted = QUOTED.matcher(expression);
        if (lookup.matches()) {
            return variable(lookup.group(1));
        }
        if (foreign.isVariable() || variables.containsKey(expression)) {
            return variable(expression);
        }
        if (isOozieAction && quoted.matches()) {
            return quoted.group(1);
        }
        return isOozieAction || foreign.isOozieCall()
                ? refuse("only Oozie can work out " + foreign.source(), "use a parameter, or submit the workflow")
                : foreign.source();
    }

    private String variable(String name) {
        if (!variables.containsKey(name)) {
            return refuse(
                    "${" + name + "} has no value",
                    "make it a parameter of the workflow with a default, or give it when launching");
        }
        if (within.contains(name) || within.size() >= Limits.NESTING) {
            return refuse(
                    "properties refer to each other without end: " + String.join(" > ", within) + " > " + name,
                    "give one of them a plain value");
        }
        if (!expanded.containsKey(name)) {
            within.add(name);
            expanded.put(name, expand(variables.get(name)));
            within.remove(name);
        }
        return Objects.requireNonNull(expanded.get(name));
    }

    private String fill(String value) {
        return Placeholders.rewrite(
                value,
                piece -> piece instanceof RunDate date
                        ? date.valueAt(inputs.businessDate())
                        : piece instanceof Piece.Secret secret ? secret(secret.name()) : piece.plain());
    }

    private String secret(String name) {
        Optional<String> value = inputs.secrets().apply(name);
        value.ifPresent(secrets::add);
        return value.orElseGet(() ->
                refuse("secret '" + name + "' has no value", "set the environment variable " + Secrets.variable(name)));
    }

    private String refuse(String message, String fix) {
        report.error(address, message, fix);
        return "";
    }
}
