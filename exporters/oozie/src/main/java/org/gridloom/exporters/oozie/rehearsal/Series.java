package org.gridloom.exporters.oozie.rehearsal;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.regex.Pattern;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.model.text.OozieTimes;

/** The times at which a coordinator runs, or a dataset has an instance. It counts with {@link Calendar}, since Oozie's clock changes are that class's. */
record Series(Instant first, int amount, int unit, TimeZone zone) {
    static final Map<String, Integer> UNITS = Map.of(
            "MINUTE",
            Calendar.MINUTE,
            "HOUR",
            Calendar.HOUR,
            "DAY",
            Calendar.DATE,
            "WEEK",
            Calendar.WEEK_OF_YEAR,
            "MONTH",
            Calendar.MONTH,
            "YEAR",
            Calendar.YEAR);

    private static final Pattern FUNCTION =
            Pattern.compile("coord:(?:minutes|hours|days|months|endOfDays|endOfMonths)/1");

    /** Takes attributes as they are written. None for a cron, and while a value is unknown. */
    static Optional<Series> of(String frequency, String start, String zoneName, Evaluator values) {
        StringBuilder function = new StringBuilder();
        String number = values.calling((signature, arguments) -> {
                    if (!FUNCTION.matcher(signature).matches()) {
                        return Optional.empty();
                    }
                    function.append(signature.toLowerCase(Locale.ROOT));
                    return Optional.of(Long.parseLong(arguments.get(0)) * (signature.contains("hours") ? 60 : 1));
                })
                .text(frequency)
                .trim();
        int unit = function.indexOf("days") >= 0
                ? Calendar.DATE
                : function.indexOf("months") >= 0 ? Calendar.MONTH : Calendar.MINUTE;
        return OozieTimes.parseZone(values.text(zoneName))
                .filter(any -> number.matches("0*[1-9]\\d{0,7}"))
                .flatMap(zone -> OozieTimes.parseTime(values.text(start))
                        .map(time -> function.indexOf("endof") < 0
                                ? time.toInstant()
                                : endOf(time.atZoneSameInstant(zone), unit, 0))
                        .map(first -> new Series(first, Integer.parseInt(number), unit, TimeZone.getTimeZone(zone))));
    }

    /** The midnight that ends the day or month, so many of them away. */
    static Instant endOf(ZonedDateTime time, int unit, int offset) {
        LocalDate day = time.toLocalDate();
        return (unit == Calendar.MONTH ? day.withDayOfMonth(1).plusMonths(offset + 1L) : day.plusDays(offset + 1L))
                .atStartOfDay(time.getZone())
                .toInstant();
    }

    static Instant shifted(Instant time, TimeZone zone, int unit, int amount) {
        Calendar calendar = new GregorianCalendar(zone, Locale.ROOT);
        calendar.setTimeInMillis(time.toEpochMilli());
        calendar.add(unit, amount);
        return calendar.toInstant();
    }

    /** The first has the number 0. */
    Instant at(long number) {
        return shifted(first, zone, unit, Math.toIntExact(number * amount));
    }

    /** The number of the last one that is not after the time. */
    long numberAt(Instant time) {
        ChronoUnit rough = unit == Calendar.MONTH
                ? ChronoUnit.MONTHS
                : unit == Calendar.DATE ? ChronoUnit.DAYS : ChronoUnit.MINUTES;
        long number = Duration.between(first, time).dividedBy(rough.getDuration()) / amount + 2;
        while (at(number).isAfter(time)) {
            number--;
        }
        return number;
    }
}
