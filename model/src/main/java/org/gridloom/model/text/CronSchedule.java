package org.gridloom.model.text;

import static java.util.stream.Collectors.joining;

import com.cronutils.model.Cron;
import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A cron expression: five fields as in Unix, or six or seven as in Quartz, which starts with the second and counts
 * Sunday as 1.
 */
public record CronSchedule(String written) {
    private static final List<String> WEEKDAYS = List.of("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT");

    /** Takes only those that fire on whole minutes. */
    public static Optional<CronSchedule> parse(String text) {
        CronSchedule cron = new CronSchedule(text.strip());
        try {
            cron.parsed().validate();
            // The library lets weekdays such as MON-FRI- through.
            cron.fiveFields();
        } catch (IllegalArgumentException | IndexOutOfBoundsException notCron) {
            // The library throws the second for a term that is cut short, such as 7#.
            return Optional.empty();
        }
        return Optional.of(cron)
                .filter(valid -> valid.written().matches("[\\w\\s*?/,#-]+"))
                .filter(valid -> valid.isUnix() || valid.fields().get(0).equals("0"));
    }

    /** Minute to weekday, with weekdays by name so that no one miscounts them; none if it limits the year. */
    public Optional<String> fiveFields() {
        List<String> fields = fields();
        if (isUnix()) {
            return Optional.of(String.join(" ", fields.subList(0, 4)) + " " + weekdays(fields.get(4), 0));
        }
        return Optional.of(String.join(" ", fields.subList(1, 5)).replace('?', '*') + " "
                        + weekdays(fields.get(5).replace('?', '*'), 1))
                .filter(any -> fields.size() == 6 || fields.get(6).equals("*"));
    }

    /** None if it names both days of the month and weekdays, which Quartz refuses. */
    public Optional<String> quartz() {
        if (!isUnix()) {
            return Optional.of(written);
        }
        List<String> fields = fields();
        boolean anyWeekday = fields.get(4).equals("*");
        return Optional.of(String.join(
                        " ",
                        "0",
                        fields.get(0),
                        fields.get(1),
                        anyWeekday ? fields.get(2) : "?",
                        fields.get(3),
                        anyWeekday ? "?" : weekdays(fields.get(4), 0)))
                .filter(any -> anyWeekday || fields.get(2).equals("*"));
    }

    /** The times at or after the given one, in its zone. */
    public Stream<ZonedDateTime> runsFrom(ZonedDateTime time) {
        ExecutionTime times = ExecutionTime.forCron(parsed());
        return Stream.iterate(
                        times.nextExecution(time.minusSeconds(1)),
                        Optional::isPresent,
                        last -> times.nextExecution(last.orElseThrow()))
                .map(Optional::orElseThrow);
    }

    private Cron parsed() {
        return new CronParser(CronDefinitionBuilder.instanceDefinitionFor(isUnix() ? CronType.UNIX : CronType.QUARTZ))
                .parse(written);
    }

    private List<String> fields() {
        return List.of(written.toUpperCase(Locale.ROOT).split("\\s+", -1));
    }

    private boolean isUnix() {
        return fields().size() == 5;
    }

    private static String weekdays(String field, int sunday) {
        // "Last" and "nth" exist only in Quartz, whose counting Oozie shares.
        if (field.equals("*") || field.contains("L") || field.contains("#")) {
            return field;
        }
        SortedSet<Integer> days = new TreeSet<>();
        for (String term : field.split(",", -1)) {
            String[] stepped = term.split("/", 2);
            List<Integer> ends = stepped[0].equals("*") || stepped[0].isEmpty()
                    ? List.of(0, 6)
                    : Stream.of(stepped[0].split("-", 2))
                            .map(day -> WEEKDAYS.contains(day) ? WEEKDAYS.indexOf(day) : Integer.parseInt(day) - sunday)
                            .toList();
            int last = ends.size() == 2 ? ends.get(1) : stepped.length == 2 ? 6 : ends.get(0);
            for (int day = ends.get(0);
                    day <= (last < ends.get(0) ? last + 7 : last);
                    day += stepped.length == 2 ? Integer.parseInt(stepped[1]) : 1) {
                days.add(day % 7);
            }
        }
        return days.stream().map(WEEKDAYS::get).collect(joining(","));
    }
}
