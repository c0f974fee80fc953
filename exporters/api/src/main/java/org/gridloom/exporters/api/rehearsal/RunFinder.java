package org.gridloom.exporters.api.rehearsal;

import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.BusinessDate;

/** Finds the run of a schedule that a date stands for: the first of that day from its time on, or else the last before it. */
public final class RunFinder {
    private static final List<Integer> DAYS_BACK = List.of(1, 32, 367, 1500);

    private RunFinder() {}

    /** Adds a note if it is not the time that was asked for, or lies outside the schedule's own range. */
    public static Optional<ZonedDateTime> of(ResolvedSchedule schedule, ZonedDateTime asked, List<Fact> notes) {
        Optional<ZonedDateTime> run = among(around(schedule, asked), asked);
        run.ifPresent(found -> notes.addAll(notes(asked, found, schedule.start(), schedule.end())));
        return run;
    }

    /** Its runs near the time, whatever its start and end. */
    public static List<ZonedDateTime> around(ResolvedSchedule schedule, ZonedDateTime asked) {
        ZonedDateTime last = asked.plusDays(1);
        for (int days : DAYS_BACK) {
            ZonedDateTime first = asked.minusDays(days);
            Optional<ResolvedSchedule> open =
                    schedule.start().filter(first::isBefore).isEmpty()
                            ? Optional.of(schedule)
                            : schedule.between(
                                    first.withZoneSameInstant(schedule.zone()).toLocalDateTime(),
                                    last.withZoneSameInstant(schedule.zone()).toLocalDateTime());
            List<ZonedDateTime> runs = open.stream()
                    .flatMap(own -> own.withEnd(Optional.of(last)).runsFrom(first.toInstant()))
                    .map(run -> run.withZoneSameInstant(asked.getZone()))
                    .toList();
            if (among(runs, asked).isPresent()) {
                return runs;
            }
        }
        return List.of();
    }

    public static Optional<ZonedDateTime> among(Collection<ZonedDateTime> runs, ZonedDateTime asked) {
        return runs.stream()
                .filter(run -> !run.isBefore(asked) && run.toLocalDate().equals(asked.toLocalDate()))
                .min(Comparator.naturalOrder())
                .or(() -> runs.stream().filter(asked::isAfter).max(Comparator.naturalOrder()));
    }

    public static List<Fact> notes(
            ZonedDateTime asked, ZonedDateTime run, Optional<ZonedDateTime> start, Optional<ZonedDateTime> end) {
        List<Fact> notes = new ArrayList<>();
        if (!run.isEqual(asked)) {
            notes.add(Fact.Kind.NOTE.of("the schedule has no run at " + BusinessDate.text(asked.toLocalDateTime())
                    + ", so this is the " + (run.isAfter(asked) ? "next one of that day" : "one before")));
        }
        if (start.filter(run::isBefore).isPresent()
                || end.filter(last -> !run.isBefore(last)).isPresent()) {
            notes.add(Fact.Kind.NOTE.of("this run lies outside the schedule's start and end"));
        }
        return notes;
    }
}
