package org.gridloom.exporters.azkaban;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.gridloom.model.text.RunDate;

/** The forms of the business date that an export uses, and how Azkaban works them out. */
public final class RunDates {
    /** The job that works them out where the server cannot. */
    public static final String JOB = "gridloom-run-dates";

    static final String SCRIPT = JOB + ".awk";

    private static final String DATE = "run.date";
    private static final String TIME = "run.time";

    private final Map<String, RunDate> derived = new TreeMap<>();
    private boolean used;

    RunDates() {}

    /** The flow parameters that set the business date. */
    public static Map<String, String> parameters(LocalDateTime businessDate) {
        return Map.of(
                DATE,
                RunDate.of(RunDate.ISO_DATE).valueAt(businessDate),
                TIME,
                RunDate.of("HH:mm").valueAt(businessDate));
    }

    /** Remembers the date, and returns what stands for it in a value. */
    String variable(RunDate date) {
        used = true;
        if (date.identifier().isEmpty()) {
            return "${" + DATE + "}";
        }
        String name = DATE + "." + date.identifier();
        derived.put(name, date);
        return "${" + name + "}";
    }

    /** None if no value asks for a date. They belong in a property file, where a flow parameter can override them. */
    Map<String, String> properties() {
        if (!used) {
            return Map.of();
        }
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put(DATE, "${azkaban.flow.start.year}-${azkaban.flow.start.month}-${azkaban.flow.start.day}");
        properties.put(TIME, "${azkaban.flow.start.hour}:${azkaban.flow.start.minute}");
        derived.forEach((name, date) -> properties.put(name, expression(date)));
        return properties;
    }

    /** The command of the {@link #JOB}, whose output overrides the properties; empty if the plain date is all there is. */
    Optional<String> command() {
        if (derived.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(derived.entrySet().stream()
                .map(date -> date.getKey() + " " + arguments(date.getValue()))
                .collect(joining(" ", "awk -f " + SCRIPT + " '${" + DATE + "}' '${" + TIME + "}' ", "")));
    }

    static String script() {
        try {
            return IOUtils.toString(RunDates.class.getResource(SCRIPT), UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static String arguments(RunDate date) {
        String shifts = date.shifts().stream()
                .map(shift -> shift.amount() + shift.unit().suffix())
                .collect(joining(","));
        // Azkaban drops an empty argument.
        return (shifts.isEmpty() ? "0d" : shifts) + " '" + date.format() + "'";
    }

    private static String expression(RunDate date) {
        String shifts = date.shifts().stream()
                .map(shift -> ".plus" + shift.unit().chronoUnit() + "(" + shift.amount() + ")")
                .collect(joining());
        return "$(new(\"org.joda.time.LocalDateTime\", \"${" + DATE + "}T${" + TIME + "}\")" + shifts + ".toString(\""
                + date.pattern() + "\"))";
    }
}
