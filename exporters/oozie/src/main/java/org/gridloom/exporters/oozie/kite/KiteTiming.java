package org.gridloom.exporters.oozie.kite;

import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;

/**
 * A schedule in the few forms of cron that Kite takes.
 *
 * @param period how far apart its runs are
 */
record KiteTiming(String cron, Interval period, ZonedDateTime start) {
    private static final Pattern FORM = Pattern.compile(
            "(?:(\\*(?:/(\\d+))?) \\* \\*|\\d+ (\\*(?:/(\\d+))?) \\*|\\d+ \\d+ (\\*(?:/(\\d+))?)) \\* \\*");

    static Optional<KiteTiming> of(ResolvedSchedule schedule, Problems report) {
        Optional<ZonedDateTime> first = schedule.start()
                .flatMap(start -> schedule.runsFrom(start.toInstant()).findFirst());
        if (first.isEmpty() || !schedule.isUtc()) {
            report.error(
                    schedule.address(),
                    "Kite needs a first run, and counts time in UTC",
                    "give it a start, and time zone UTC");
            return Optional.empty();
        }
        Optional<String> cron = schedule.frequency() instanceof ResolvedSchedule.Every every
                ? cron(every.interval(), first.get())
                : ((ResolvedSchedule.Cron) schedule.frequency()).expression().fiveFields();
        Optional<KiteTiming> timing =
                cron.flatMap(text -> period(text).map(period -> new KiteTiming(text, period, first.get())));
        if (timing.isEmpty()) {
            report.error(
                    schedule.address(),
                    "Kite runs a job every few minutes, hours or days, on no fixed weekday, day or month",
                    "use a cron like */15 * * * *, 0 */6 * * * or 0 2 * * *");
        }
        return timing;
    }

    /** The timing of an input's instances, which start on the hour or at midnight unless they come as often as the runs. */
    Optional<KiteTiming> ofInput(Interval frequency) {
        if (frequency.equals(period)) {
            return Optional.of(this);
        }
        ZonedDateTime midnight = start.truncatedTo(ChronoUnit.DAYS);
        return cron(frequency, midnight).map(text -> new KiteTiming(text, frequency, midnight));
    }

    /** As a dataset's frequency. */
    String frequency() {
        return period.unit() == Interval.Unit.MINUTE ? Integer.toString(period.amount()) : OozieTimes.frequency(period);
    }

    private static Optional<String> cron(Interval every, ZonedDateTime first) {
        String step = every.amount() == 1 ? "*" : "*/" + every.amount();
        return Optional.ofNullable(
                switch (every.unit()) {
                    case MINUTE ->
                        60 % every.amount() == 0 && first.getMinute() % every.amount() == 0 ? step + " * * * *" : null;
                    case HOUR ->
                        24 % every.amount() == 0 && first.getHour() % every.amount() == 0
                                ? first.getMinute() + " " + step + " * * *"
                                : null;
                    case DAY -> every.amount() == 1 ? first.getMinute() + " " + first.getHour() + " * * *" : null;
                    case MONTH -> null;
                });
    }

    /** The first field that is not a number decides. */
    private static Optional<Interval> period(String cron) {
        Matcher fields = FORM.matcher(cron);
        return !fields.matches()
                ? Optional.empty()
                : IntStream.range(0, 3)
                        .filter(field -> fields.group(1 + 2 * field) != null)
                        .mapToObj(field -> new Interval(
                                Integer.parseInt(Objects.requireNonNullElse(fields.group(2 + 2 * field), "1")),
                                List.of(Interval.Unit.MINUTE, Interval.Unit.HOUR, Interval.Unit.DAY)
                                        .get(field)))
                        .findFirst();
    }
}
