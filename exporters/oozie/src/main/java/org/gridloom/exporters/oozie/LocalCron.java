package org.gridloom.exporters.oozie;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Interval;

/**
 * Oozie reads cron hours in the server's offset, whatever a coordinator's time zone. A fixed frequency does keep local time, so a
 * cron schedule in another zone becomes one such coordinator for each of its runs in a day, a week, a month or a year.
 */
final class LocalCron {
    private static final int MOST_COORDINATORS = 24;
    private static final String NOT_AFTER_28TH = "(?:(?:[1-9]|1\\d|2[0-8])(?:[,-](?!$)|$))+";

    private LocalCron() {}

    /** Schedules that Oozie runs at the very times of the given one. */
    static List<ResolvedSchedule> forOozie(ResolvedSchedule schedule, ZoneOffset server, Problems report) {
        if (!(schedule.frequency() instanceof ResolvedSchedule.Cron cron)
                || schedule.zone().normalized().equals(server)
                || schedule.start().isEmpty()
                || cron.expression().fiveFields().isEmpty()) {
            return List.of(schedule);
        }
        ZonedDateTime start = schedule.start().get();
        String[] fields = cron.expression().fiveFields().orElseThrow().split(" ", -1);
        if (Stream.of(fields).skip(1).allMatch("*"::equals)
                && Stream.of(start, start.plusMonths(6))
                        .allMatch(
                                time -> (time.getOffset().getTotalSeconds() - server.getTotalSeconds()) % 3600 == 0)) {
            return List.of(schedule);
        }
        Optional<Interval> period = period(fields[2], fields[3], fields[4]);
        // Counted on a clock that never changes, so that no run of the first period is skipped.
        List<LocalDateTime> firsts = period.map(length -> cron.expression()
                        .runsFrom(start.toLocalDateTime().atZone(ZoneOffset.UTC))
                        .map(ZonedDateTime::toLocalDateTime)
                        .takeWhile(run -> run.isBefore(length.after(start.toLocalDateTime())))
                        .limit(MOST_COORDINATORS + 1L)
                        .toList())
                .orElse(List.of());
        String reason =
                "Oozie reads cron hours in " + CoordinatorWriter.zoneName(server) + ", whatever the time zone, and ";
        if (firsts.isEmpty() || firsts.size() > MOST_COORDINATORS) {
            report.error(
                    schedule.address().at("cron"),
                    reason
                            + (firsts.isEmpty()
                                    ? "these days follow no fixed frequency"
                                    : "these times would take more than " + MOST_COORDINATORS + " coordinators"),
                    "use 'every' with a start time, which keeps local time, or the server's time zone");
            return List.of();
        }
        firsts.stream()
                .filter(first ->
                        schedule.zone().getRules().getValidOffsets(first).isEmpty())
                .forEach(first -> report.error(
                        schedule.address().at("start"),
                        "the clocks skip its run at " + first + ", and Oozie would keep all later ones an hour late",
                        "start it after that day"));
        if (firsts.size() > 1) {
            report.note(
                    schedule.address().at("cron"),
                    reason + "so it became " + firsts.size()
                            + " coordinators that keep local time; its concurrency holds for each of them alone");
        }
        return IntStream.range(0, firsts.size())
                .mapToObj(index -> schedule.with()
                        .name(firsts.size() == 1 ? schedule.name() : schedule.name() + "-" + (index + 1))
                        .frequency(new ResolvedSchedule.Every(period.orElseThrow()))
                        .start(Optional.of(firsts.get(index).atZone(schedule.zone())))
                        .build())
                .filter(part ->
                        schedule.end().map(part.start().orElseThrow()::isBefore).orElse(true))
                .toList();
    }

    private static Optional<Interval> period(String days, String months, String weekdays) {
        if (days.equals("*") && months.equals("*") && weekdays.matches("[*A-Z,]+") && !weekdays.contains("L")) {
            return Optional.of(new Interval(weekdays.equals("*") ? 1 : 7, Interval.Unit.DAY));
        }
        return Optional.of(new Interval(months.equals("*") ? 1 : 12, Interval.Unit.MONTH))
                .filter(any -> weekdays.equals("*") && days.matches(NOT_AFTER_28TH));
    }
}
