package org.gridloom.model.text;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.Words;

/** Times and frequencies as Oozie writes them. */
public final class OozieTimes {
    private static final Pattern FREQUENCY =
            Pattern.compile("\\$\\{coord:(minute|hour|day|month)s\\(([1-9]\\d{0,5})\\)}");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mmXX", Locale.ROOT);

    private OozieTimes() {}

    /** A server takes times in its own offset alone. */
    public static String time(Instant instant, ZoneOffset server) {
        return TIME.format(instant.atOffset(server));
    }

    public static Optional<OffsetDateTime> parseTime(String text) {
        try {
            return Optional.of(OffsetDateTime.parse(text.strip(), TIME));
        } catch (DateTimeException notATime) {
            return Optional.empty();
        }
    }

    public static String frequency(Interval interval) {
        return "${coord:" + Words.of(interval.unit()) + "s(" + interval.amount() + ")}";
    }

    /** The reverse of {@link #frequency}. */
    public static Optional<Interval> parseFrequency(String text) {
        Matcher call = FREQUENCY.matcher(text);
        return call.matches() ? Interval.parse(call.group(2) + " " + call.group(1)) : Optional.empty();
    }

    public static Optional<ZoneId> parseZone(String text) {
        try {
            return Optional.of(ZoneId.of(text.isBlank() ? "UTC" : text.strip(), ZoneId.SHORT_IDS));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    /** A server counts time in a fixed offset; none if the zone is unknown or changes its clocks. */
    public static Optional<ZoneOffset> parseServerZone(String text) {
        return parseZone(text)
                .map(ZoneId::normalized)
                .filter(ZoneOffset.class::isInstance)
                .map(ZoneOffset.class::cast);
    }
}
