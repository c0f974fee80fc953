package org.gridloom.model.resolve;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.gridloom.model.check.TriggerChecks;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.model.text.CronSchedule;
import org.gridloom.model.text.Interval;

/** Reads a schedule's values. */
final class ScheduleResolver {
    private final Schedule schedule;
    private final Values values;
    private final Problems problems;
    private final Address address;

    ScheduleResolver(Schedule schedule, Values values, Problems problems) {
        this.schedule = schedule;
        this.values = values;
        this.problems = problems;
        this.address = Address.of(Address.Kind.SCHEDULE, schedule.name());
    }

    Optional<ResolvedSchedule> resolve() {
        if (schedule.every().isEmpty() == schedule.cron().isEmpty()) {
            problems.error(
                    address, "it needs either a frequency or a cron expression", "set one of 'every' and 'cron'");
        }
        if (schedule.start().isEmpty() && !schedule.every().isEmpty()) {
            problems.error(address.at("start"), "it has no start", "give the time of its first run");
        }
        String time = "a time like 2027-01-31 02:00";
        ZoneId zone = read(
                        "time-zone",
                        schedule.timeZone(),
                        text -> attempt(() -> ZoneId.of(text)),
                        "a time zone like Europe/Berlin")
                .orElse(ZoneId.of("UTC"));
        Optional<ZonedDateTime> start =
                read("start", schedule.start(), BusinessDate::parse, time).map(local -> local.atZone(zone));
        Optional<ZonedDateTime> end =
                read("end", schedule.end(), BusinessDate::parse, time).map(local -> local.atZone(zone));
        if (start.isPresent() && end.isPresent() && !end.get().isAfter(start.get())) {
            problems.error(address.at("end"), "it ends before its first run", "move the end, or leave it empty");
        }
        Optional<ResolvedSchedule.Frequency> frequency = read(
                        "every", schedule.every(), Interval::parse, "a frequency like 1 day or 15 minutes")
                .<ResolvedSchedule.Frequency>map(ResolvedSchedule.Every::new)
                .filter(every -> start.isPresent())
                .or(() -> read(
                                "cron",
                                schedule.cron(),
                                CronSchedule::parse,
                                "five cron fields like 0 9 * * MON, or Quartz's six with second 0")
                        .map(ResolvedSchedule.Cron::new));
        OptionalInt concurrency = read(
                        "concurrency",
                        schedule.concurrency(),
                        text -> attempt(() -> Integer.valueOf(text)).filter(runs -> runs > 0),
                        "a whole number above 0")
                .map(OptionalInt::of)
                .orElse(OptionalInt.empty());
        Optional<Interval> timeout =
                read("timeout", schedule.timeout(), Interval::parse, "a length of time like 6 hours");
        Map<String, String> parameters = values.table(schedule.parameters(), address, "parameters");
        List<Trigger> triggers = schedule.triggers().stream()
                .map(trigger -> trigger.withParameters(values.table(trigger.parameters(), address, "waits-for")))
                .toList();
        TriggerChecks.check(triggers, schedule, timeout, problems);
        return frequency.map(often -> new ResolvedSchedule(
                schedule.name(),
                schedule.workflow(),
                often,
                zone,
                start,
                end,
                concurrency,
                timeout,
                parameters,
                triggers,
                schedule.withTexts(text -> values.text(text, address.at("oozie")))
                        .oozie()));
    }

    private <T> Optional<T> read(String key, String written, Function<String, Optional<T>> parser, String expected) {
        String text = values.text(written, address.at(key)).strip();
        Optional<T> value = text.isEmpty() ? Optional.empty() : parser.apply(text);
        if (value.isEmpty()
                && !text.contains("${def:")
                && !(text.isEmpty()
                        && (written.isEmpty()
                                || !Set.of("start", "every", "cron").contains(key)))) {
            problems.error(address.at(key), "'" + text + "' is not understood", "write " + expected);
        }
        return value;
    }

    private static <T> Optional<T> attempt(Supplier<T> parser) {
        try {
            return Optional.of(parser.get());
        } catch (IllegalArgumentException | DateTimeException notUnderstood) {
            return Optional.empty();
        }
    }
}
