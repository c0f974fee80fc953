package org.gridloom.exporters.azkaban;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Writes values in Azkaban's terms, and remembers the run dates and secrets that they ask for. */
final class AzkabanValues {
    private static final Pattern SHELL_SUBSTITUTION = Pattern.compile("\\$\\((?!new\\b)[A-Za-z_./][\\w./-]* ");
    private static final Pattern OOZIE_CONF = Pattern.compile("wf:conf\\(['\"]([\\w.]+)['\"]\\)");
    private static final Map<String, String> OOZIE_TWINS = Map.of(
            "wf:id()",
            "azkaban.flow.execid",
            "wf:name()",
            "azkaban.flow.flowid",
            "wf:user()",
            "azkaban.flow.submituser");

    private final Problems report;
    private final RunDates dates = new RunDates();
    private final Set<String> secrets = new TreeSet<>();

    AzkabanValues(Problems report) {
        this.report = report;
    }

    Map<String, String> table(Map<String, String> values, Workflow.Naming naming, Address address) {
        Map<String, String> translated = new TreeMap<>();
        if (naming == Workflow.Naming.QUALIFIED) {
            values.values().stream()
                    .filter(value -> value.contains("$("))
                    .flatMap(value -> SHELL_SUBSTITUTION.matcher(value).results())
                    .forEach(found -> report.error(
                            address,
                            "Azkaban takes " + found.group() + "...) for its own calculation, even inside quotes",
                            "use backticks in sh -c '...', or call a script"));
        }
        values.forEach((name, value) -> translated.put(
                name,
                Placeholders.mayHaveAny(value)
                        ? Placeholders.rewrite(value, piece -> piece(piece, naming, address))
                        : value));
        return translated;
    }

    Set<String> secrets() {
        return secrets;
    }

    RunDates dates() {
        return dates;
    }

    private String piece(Piece piece, Workflow.Naming naming, Address address) {
        if (piece instanceof Piece.Literal literal) {
            return literal.text();
        }
        if (piece instanceof RunDate date) {
            return dates.variable(date);
        }
        if (piece instanceof Piece.Secret secret) {
            secrets.add(secret.name());
            report.warning(
                    address,
                    "secret '" + secret.name() + "' is not in the export",
                    "give it as flow parameter secret." + secret.name());
            return "${secret." + secret.name() + "}";
        }
        if (piece instanceof Piece.Foreign foreign && foreign.isOozieCall() && naming == Workflow.Naming.QUALIFIED) {
            String call = foreign.expression().strip();
            Matcher conf = OOZIE_CONF.matcher(call);
            if (conf.matches() || OOZIE_TWINS.containsKey(call)) {
                return "${" + (conf.matches() ? conf.group(1) : OOZIE_TWINS.get(call)) + "}";
            }
            report.error(
                    address, "Azkaban has nothing like Oozie's " + piece.source(), "use a definition or a parameter");
        }
        return piece.source();
    }
}
