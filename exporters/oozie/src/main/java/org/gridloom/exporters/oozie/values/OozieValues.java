package org.gridloom.exporters.oozie.values;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Limits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.AzkabanCondition;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Writes one step's values in Oozie's terms, and notes what the workflow must be given for them. */
public final class OozieValues {
    private static final String AZKABAN_START = "azkaban.flow.start.";
    private static final Map<String, String> START_FORMATS =
            Map.of("year", "yyyy", "month", "MM", "day", "dd", "hour", "HH", "minute", "mm", "second", "ss");
    private static final Map<String, String> AZKABAN_TWINS = Map.of(
            "azkaban.flow.execid",
            "wf:id()",
            "azkaban.flow.uuid",
            "wf:id()",
            "azkaban.flow.flowid",
            "wf:name()",
            "azkaban.flow.submituser",
            "wf:user()");
    private static final Pattern AZKABAN_EXPRESSION = Pattern.compile("\\$\\(\\s*(?:new\\s*\\(|[-\\d'\"(]|\\$\\{)");

    private final Dialect dialect;
    private final Needs needs;
    private final Map<String, String> properties;
    private final Address address;
    private final Problems report;
    private final Map<String, String> inlined = new HashMap<>();

    /** How much of a value is taken for Oozie's expressions. */
    public enum Dialect {
        /** Variables, and calls of Oozie's functions. Any other {@code ${...}} is a script's, and stays text. */
        PORTABLE,
        /** Every {@code ${...}}. */
        ACTION,
        /** All of it, as in Oozie's own files. */
        IMPORTED
    }

    /** The properties are those that Azkaban would let {@code ${name}} read; Oozie has no such thing, so they are written in. */
    public OozieValues(Dialect dialect, Needs needs, Map<String, String> properties, Address address, Problems report) {
        this.dialect = dialect;
        this.needs = needs;
        this.properties = properties;
        this.address = address;
        this.report = report;
    }

    public Map<String, String> table(Map<String, String> values) {
        Map<String, String> written = new LinkedHashMap<>();
        values.forEach((name, value) -> written.put(name(name), text(value)));
        return written;
    }

    /** A property's name. */
    public String name(String name) {
        return dialect == Dialect.IMPORTED ? name : El.literal(name);
    }

    /** For text that is EL in every dialect, such as an SLA's times. */
    public String expression(String value) {
        return El.spliced(value, piece -> piece instanceof Piece.Foreign ? Optional.empty() : property(piece));
    }

    /** The value with the job's own properties and Azkaban's variables replaced. It is still one of Gridloom's values. */
    public String expand(String value) {
        String expanded = expand(value, new ArrayList<>());
        if (!Xml.canHold(expanded)) {
            report.error(
                    address,
                    "a value holds a control character, which XML cannot",
                    "write it as an escape that the program reads, such as \\u0001");
        }
        if (dialect == Dialect.PORTABLE && AZKABAN_EXPRESSION.matcher(expanded).find() && !expanded.contains("$((")) {
            report.error(
                    address,
                    "Azkaban would calculate the $(...) in a value, and Oozie would not",
                    "use ${run:date}, which takes offsets and formats");
        }
        return expanded;
    }

    /** For text that Oozie evaluates. */
    public String text(String value) {
        return el(expand(value));
    }

    /** For a value that is already expanded. */
    public String el(String expanded) {
        return dialect == Dialect.IMPORTED
                ? expression(expanded)
                : El.of(
                        expanded,
                        piece -> piece instanceof Piece.Foreign call
                                        && (call.isOozieCall() || (dialect == Dialect.ACTION && !call.isVariable()))
                                ? Optional.of(call.expression())
                                : property(piece).map(name -> El.property(name, "wf:conf")));
    }

    /** For a property's value, in which other properties are expanded but functions are not. */
    public String propertyValue(String value) {
        if (dialect == Dialect.IMPORTED) {
            return text(value);
        }
        return Placeholders.rewrite(expand(value), piece -> {
            if (piece instanceof Piece.Foreign call && call.isOozieCall()) {
                report.error(
                        address,
                        "Oozie does not evaluate " + piece.source() + " in a parameter's default",
                        "use it in the step itself");
            }
            return property(piece).map(El::wrap).orElseGet(piece::plain);
        });
    }

    /** For a decision's case, which is EL already. Gridloom's placeholders in it become EL values, in or out of quotes. */
    public String condition(String written) {
        String text = written.strip();
        if (dialect == Dialect.IMPORTED) {
            return text(text);
        }
        if (new AzkabanCondition(text)
                .jobs().stream().anyMatch(job -> !Set.of("run", "secret").contains(job))) {
            report.error(
                    address.at("decision"),
                    "Oozie cannot read a job's output as Azkaban's ${job:key}",
                    "write the condition in Oozie's expression language");
        }
        if (text.startsWith("${") && text.endsWith("}") && !text.matches("(?s)\\$\\{(run|secret):.*")) {
            text = text.substring(2, text.length() - 1);
        }
        return El.inside(
                text.strip(),
                piece -> piece instanceof Piece.Foreign call && !call.isVariable()
                        ? Optional.of("(" + call.expression() + ")")
                        : property(piece).map(name -> El.property(name, "wf:conf")));
    }

    private Optional<String> property(Piece piece) {
        if (piece instanceof RunDate date) {
            return Optional.of(needs.date(date));
        }
        if (piece instanceof Piece.Secret secret) {
            return Optional.of(needs.secret(secret.name()));
        }
        if (piece instanceof Piece.Foreign variable && variable.isVariable()) {
            return Optional.of(
                    El.RESERVED.contains(variable.expression())
                            ? variable.expression()
                            : needs.variable(variable.expression(), address));
        }
        return Optional.empty();
    }

    private String expand(String value, List<String> within) {
        if (!Placeholders.mayHaveAny(value)) {
            return value;
        }
        String expanded = Placeholders.rewrite(value, piece -> {
            if (!(piece instanceof Piece.Foreign variable) || !variable.isVariable()) {
                return piece.source();
            }
            String name = variable.expression();
            if (properties.containsKey(name)) {
                return inline(name, within);
            }
            return name.startsWith("azkaban.") && dialect != Dialect.IMPORTED ? azkabanVariable(name) : piece.source();
        });
        if (expanded.length() <= Limits.VALUE_CHARACTERS) {
            return expanded;
        }
        report.error(address, "a value grows past " + Limits.VALUE_CHARACTERS + " characters", "move it to a file");
        return "";
    }

    private String inline(String name, List<String> within) {
        if (within.contains(name) || within.size() >= Limits.NESTING) {
            report.error(
                    address,
                    "properties refer to each other without end: " + String.join(" > ", within) + " > " + name,
                    "give one of them a plain value");
            return "";
        }
        if (!inlined.containsKey(name)) {
            within.add(name);
            inlined.put(name, expand(properties.get(name), within));
            within.remove(within.size() - 1);
        }
        return inlined.get(name);
    }

    private String azkabanVariable(String name) {
        String part = name.startsWith(AZKABAN_START) ? name.substring(AZKABAN_START.length()) : "";
        if (START_FORMATS.containsKey(part)) {
            report.note(
                    Address.PROJECT,
                    "${azkaban.flow.start.*} now gives the run's business date, not the clock, so a rerun gets the same values");
            return RunDate.of(START_FORMATS.get(part)).source();
        }
        if (AZKABAN_TWINS.containsKey(name)) {
            return El.wrap(AZKABAN_TWINS.get(name));
        }
        if (name.equals("azkaban.job.id")) {
            return address.step();
        }
        report.error(address, "Oozie has nothing like ${" + name + "}", "use ${run:date}, a definition or a parameter");
        return "";
    }
}
