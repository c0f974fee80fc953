package org.gridloom.model.resolve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.CronSchedule;
import org.gridloom.model.text.Interval;

/** A schedule whose values have been read and found sound. */
@RecordBuilder
public record ResolvedSchedule(
        String name,
        String workflow,
        Frequency frequency,
        ZoneId zone,
        Optional<ZonedDateTime> start,
        Optional<ZonedDateTime> end,
        OptionalInt concurrency,
        Optional<Interval> timeout,
        Map<String, String> parameters,
        List<Trigger> triggers,
        CoordinatorSettings oozie)
        implements ResolvedScheduleBuilder.With {
    public sealed interface Frequency {}

    /** A schedule with one has a start. */
    public record Every(Interval interval) implements Frequency {}

    public record Cron(CronSchedule expression) implements Frequency {}

    public Address address() {
        return Address.of(Address.Kind.SCHEDULE, name);
    }

    /** Its runs at or after the time, in its own zone. */
    public Stream<ZonedDateTime> runsFrom(Instant time) {
        ZonedDateTime from =
                start.filter(first -> first.toInstant().isAfter(time)).orElse(time.atZone(zone));
        Stream<ZonedDateTime> runs;
        if (frequency instanceof Every every) {
            ChronoUnit unit = every.interval().unit().chronoUnit();
            long amount = every.interval().amount();
            runs = Stream.iterate(unit.between(start.orElseThrow(), from) / amount, run -> run + 1)
                    .map(run -> start.orElseThrow().plus(run * amount, unit))
                    .dropWhile(from::isAfter);
        } else {
            runs = ((Cron) frequency).expression().runsFrom(from);
        }
        return runs.takeWhile(run -> end.map(run::isBefore).orElse(true));
    }

    /** The same times, but only from one local time to another, wherever its own start and end lie. None if it has no run there. */
    public Optional<ResolvedSchedule> between(LocalDateTime first, LocalDateTime last) {
        ZonedDateTime from = first.atZone(zone);
        Optional<ZonedDateTime> earlier = frequency instanceof Every every
                ? start.map(own -> {
                    ChronoUnit unit = every.interval().unit().chronoUnit();
                    return own.minus(
                            (Math.max(0, unit.between(from, own))
                                                    / every.interval().amount()
                                            + 1)
                                    * every.interval().amount(),
                            unit);
                })
                : Optional.of(from);
        ResolvedSchedule wide =
                withStart(earlier).withEnd(Optional.of(last.atZone(zone).plusMinutes(1)));
        return wide.runsFrom(from.toInstant()).findFirst().map(run -> wide.withStart(Optional.of(run)));
    }

    public boolean isUtc() {
        return zone.normalized().equals(ZoneOffset.UTC);
    }
}
