package org.gridloom.model.resolve;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.CronSchedule;
import org.gridloom.model.text.Interval;

/** A schedule whose values have been read and found sound. */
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
        List<Trigger> triggers) {

    public sealed interface Frequency {}

    /** A schedule with one has a start. */
    public record Every(Interval interval) implements Frequency {}

    public record Cron(CronSchedule expression) implements Frequency {}

    public Address address() {
        return Address.of(Address.Kind.SCHEDULE, name);
    }

    public boolean isUtc() {
        return zone.normalized().equals(ZoneOffset.UTC);
    }
}
