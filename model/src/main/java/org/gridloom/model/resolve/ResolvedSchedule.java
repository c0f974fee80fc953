package org.gridloom.model.resolve;

import java.time.ZonedDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.Interval;

/** A schedule whose values have been read and found sound. */
public record ResolvedSchedule(
        String name,
        String workflow,
        Frequency frequency,
        ZonedDateTime start,
        Optional<ZonedDateTime> end,
        OptionalInt concurrency,
        Optional<Interval> timeout,
        Map<String, String> parameters) {

    public sealed interface Frequency {}

    public record Every(Interval interval) implements Frequency {}

    /** Five fields, as in Unix, where both 0 and 7 are Sunday. */
    public record Cron(String expression) implements Frequency {}

    public Address address() {
        return Address.of(Address.Kind.SCHEDULE, name);
    }
}
