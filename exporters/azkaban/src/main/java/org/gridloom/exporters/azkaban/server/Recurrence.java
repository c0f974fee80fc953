package org.gridloom.exporters.azkaban.server;

import java.time.Instant;
import org.gridloom.model.text.Interval;

/** When a scheduled flow runs. */
public sealed interface Recurrence {
    /** Counted in UTC, to the minute. */
    record Every(Interval period, Instant first) implements Recurrence {}

    /** A Quartz expression, read in the server's time zone. Azkaban 2.5 has none. */
    record Cron(String expression) implements Recurrence {}
}
