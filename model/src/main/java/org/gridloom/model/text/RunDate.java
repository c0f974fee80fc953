package org.gridloom.model.text;

import static java.util.stream.Collectors.joining;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The business date, shifted and formatted: {@code ${run:date-1d:yyyyMMdd}}.
 *
 * @param format made of the pattern letters that Java, Joda and Oozie read alike
 */
public record RunDate(List<Interval> shifts, String format) implements Piece {
    public static final String ISO_DATE = "yyyy-MM-dd";

    /** One field of a format. */
    public static final Pattern FORMAT_FIELD = Pattern.compile("yyyy|yy|MM?|dd?|HH?|mm|ss");

    private static final Pattern SHIFT = Pattern.compile("([+-]\\d{1,7})(min|mo|h|d)");
    private static final Pattern FORM = Pattern.compile("date((?:" + SHIFT + "){0,4})(?::(.{1,64}))?");
    private static final Pattern FORMAT =
            Pattern.compile("(?:y{4}(?!y)|yy(?!y)|MM?(?!M)|dd?(?!d)|HH?(?!H)|mm(?!m)|ss(?!s)|[-_/.: TZ0-9])+");

    public RunDate {
        shifts = shifts.stream().filter(shift -> shift.amount() != 0).toList();
    }

    public static RunDate of(String format) {
        return new RunDate(List.of(), format);
    }

    /** Reads what follows {@code run:}. */
    static Optional<RunDate> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()
                || (parts.group(4) != null && !FORMAT.matcher(parts.group(4)).matches())) {
            return Optional.empty();
        }
        List<Interval> shifts = SHIFT.matcher(parts.group(1))
                .results()
                .map(shift -> new Interval(
                        Integer.parseInt(shift.group(1)),
                        Stream.of(Interval.Unit.values())
                                .filter(unit -> unit.suffix().equals(shift.group(2)))
                                .findFirst()
                                .orElseThrow()))
                .toList();
        return Optional.of(new RunDate(shifts, parts.group(4) == null ? ISO_DATE : parts.group(4)));
    }

    /** This date as seen from a run that lies the given time away. */
    public RunDate from(Interval distance) {
        return new RunDate(Stream.concat(Stream.of(distance), shifts.stream()).toList(), format);
    }

    /** The format with its literal letters quoted, as date formatters need it. */
    public String pattern() {
        return format.replaceAll("[TZ]+", "'$0'");
    }

    public String valueAt(LocalDateTime businessDate) {
        LocalDateTime time = businessDate;
        for (Interval shift : shifts) {
            time = shift.after(time);
        }
        return DateTimeFormatter.ofPattern(pattern(), Locale.ROOT).format(time);
    }

    /** Letters, digits and {@code _} that tell this date from every other; empty for the plain date. */
    public String identifier() {
        List<String> words = new ArrayList<>();
        shifts.forEach(shift -> words.add((shift.amount() < 0 ? "minus" : "plus")
                + Math.abs(shift.amount())
                + shift.unit().suffix()));
        if (!format.equals(ISO_DATE)) {
            words.add(format.replace("_", "_u_")
                    .replace("/", "_sl_")
                    .replace(".", "_p_")
                    .replace(":", "_c_")
                    .replace(" ", "_b_")
                    .replace('-', '_'));
        }
        return String.join("_", words);
    }

    @Override
    public String source() {
        String shifted = shifts.stream()
                .map(shift -> (shift.amount() > 0 ? "+" : "")
                        + shift.amount()
                        + shift.unit().suffix())
                .collect(joining());
        return "${run:date" + shifted + (format.equals(ISO_DATE) ? "" : ":" + format) + "}";
    }
}
