package org.gridloom.model.design;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The instances of a view that a step reads or writes, counted from the run's own: -1 is the one before. */
public record ViewUse(String view, int first, int last) {
    private static final Pattern FORM = Pattern.compile("([^@]+)(?:@([+-]?\\d{1,4})(?:\\.\\.([+-]?\\d{1,4}))?)?");

    public static ViewUse current(String view) {
        return new ViewUse(view, 0, 0);
    }

    /** Reads {@code clicks}, {@code clicks@-1} or {@code clicks@-23..0}. */
    public static Optional<ViewUse> parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int first = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        int last = parts.group(3) == null ? first : Integer.parseInt(parts.group(3));
        return first <= last ? Optional.of(new ViewUse(parts.group(1), first, last)) : Optional.empty();
    }

    public boolean overlaps(ViewUse other) {
        return view.equals(other.view) && first <= other.last && other.first <= last;
    }

    /** What is left of these instances once the others are taken away, as unbroken ranges. */
    public List<ViewUse> without(List<ViewUse> others) {
        List<ViewUse> left = new ArrayList<>();
        int next = first;
        for (ViewUse other : others.stream()
                .filter(this::overlaps)
                .sorted(Comparator.comparingInt(ViewUse::first))
                .toList()) {
            if (other.first > next) {
                left.add(new ViewUse(view, next, other.first - 1));
            }
            next = Math.max(next, other.last + 1);
        }
        if (next <= last) {
            left.add(new ViewUse(view, next, last));
        }
        return left;
    }

    /** The instances as written after the {@code @}. */
    public String range() {
        return first == last ? Integer.toString(first) : first + ".." + last;
    }

    public String text() {
        return first == 0 && last == 0 ? view : view + "@" + range();
    }
}
