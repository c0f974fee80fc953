package org.gridloom.model.text;

import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.Words;

/** A length of calendar time, as in "every 2 hours". */
public record Interval(int amount, Unit unit) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,6})?\\s*(minute|hour|day|week|month)s?");

    public enum Unit {
        MINUTE("min", ChronoUnit.MINUTES),
        HOUR("h", ChronoUnit.HOURS),
        DAY("d", ChronoUnit.DAYS),
        MONTH("mo", ChronoUnit.MONTHS);

        private final String suffix;
        private final ChronoUnit chronoUnit;

        Unit(String suffix, ChronoUnit chronoUnit) {
            this.suffix = suffix;
            this.chronoUnit = chronoUnit;
        }

        public String suffix() {
            return suffix;
        }

        public ChronoUnit chronoUnit() {
            return chronoUnit;
        }
    }

    public static Optional<Interval> parse(String text) {
        Matcher parts = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        int amount = parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
        Interval interval = parts.group(2).equals("week")
                ? new Interval(amount * 7, Unit.DAY)
                : new Interval(amount, Words.parse(Unit.class, parts.group(2)).orElseThrow());
        return amount > 0 ? Optional.of(interval) : Optional.empty();
    }

    /** As it is typed, such as {@code 2 hours}. */
    public String text() {
        return Words.count(amount, Words.of(unit));
    }

    public Interval times(int factor) {
        return new Interval(amount * factor, unit);
    }

    public LocalDateTime after(LocalDateTime time) {
        return time.plus(amount, unit.chronoUnit);
    }

    public long roughMinutes() {
        return amount * unit.chronoUnit.getDuration().toMinutes();
    }
}
