package org.gridloom.model.text;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;

/** A date, or a date and time, as people type it. It has no zone: it names a run's data, not a moment. */
public final class BusinessDate {
    private static final DateTimeFormatter FORM = new DateTimeFormatterBuilder()
            .appendPattern("uuuu-M-d[['T'][' ']H:mm[':00']]")
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .parseDefaulting(ChronoField.MINUTE_OF_HOUR, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private BusinessDate() {}

    public static LocalDateTime now() {
        return LocalDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MINUTES);
    }

    /** The end of a range: a date that was typed without a time counts with its whole day. */
    public static LocalDateTime throughItsDay(String typed, LocalDateTime parsed) {
        return typed.contains(":") ? parsed : parsed.plusDays(1).minusMinutes(1);
    }

    /** As it is typed; midnight is left out. */
    public static String text(LocalDateTime date) {
        return date.truncatedTo(ChronoUnit.MINUTES)
                .toString()
                .replace("T00:00", "")
                .replace('T', ' ');
    }

    public static Optional<LocalDateTime> parse(String text) {
        try {
            return Optional.of(LocalDateTime.parse(text.strip(), FORM));
        } catch (DateTimeParseException notADate) {
            return Optional.empty();
        }
    }
}
