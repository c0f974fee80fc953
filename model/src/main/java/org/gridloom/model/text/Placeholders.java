package org.gridloom.model.text;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts values into {@link Piece pieces}. A doubled dollar, as in {@code $${def:x}}, keeps one of Gridloom's as text. */
public final class Placeholders {
    private static final String OWN = "\\$\\{(?:def|view|run|secret):";
    private static final Pattern OWN_START = Pattern.compile(OWN);
    private static final Pattern NEXT =
            Pattern.compile("\\$(" + OWN + ")|\\$\\{(def|view|run|secret):([^{}]*)(}?)|\\$\\{([^{}]+)}");
    private static final Pattern SECRET_NAME = Pattern.compile("[A-Za-z]\\w*");

    private Placeholders() {}

    public static boolean mayHaveAny(String value) {
        return value.contains("${");
    }

    public static List<Piece> parse(String value) {
        if (!mayHaveAny(value)) {
            return value.isEmpty() ? List.of() : List.of(new Piece.Literal(value));
        }
        List<Piece> pieces = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        int position = 0;
        for (Matcher found = NEXT.matcher(value); found.find(); position = found.end()) {
            literal.append(value, position, found.start());
            if (found.group(1) != null) {
                literal.append(found.group(1));
            } else {
                flush(literal, pieces);
                pieces.add(found.group(2) == null ? new Piece.Foreign(found.group(5)) : own(found));
            }
        }
        flush(literal.append(value, position, value.length()), pieces);
        return pieces;
    }

    /** Replaces each piece by the text that the function gives for it. */
    public static String rewrite(String value, Function<Piece, String> replacement) {
        StringBuilder result = new StringBuilder();
        parse(value).forEach(piece -> result.append(replacement.apply(piece)));
        return result.toString();
    }

    /** The value as another system sees it on a business date. */
    public static String at(String value, LocalDateTime date) {
        return rewrite(value, piece -> piece instanceof RunDate run ? run.valueAt(date) : piece.plain());
    }

    /** Makes text from elsewhere safe to hold as a value: nothing in it is taken for one of Gridloom's placeholders. */
    public static String escape(String text) {
        return mayHaveAny(text) ? OWN_START.matcher(text).replaceAll("\\$$0") : text;
    }

    private static Piece own(Matcher found) {
        String body = found.group(3);
        if (found.group(4).isEmpty() || body.isBlank()) {
            return new Piece.Malformed(found.group(), "write a name and then }");
        }
        return switch (found.group(2)) {
            case "def" -> new Piece.Definition(body.strip());
            case "view" -> new Piece.ViewLocation(body.strip());
            case "secret" ->
                SECRET_NAME.matcher(body).matches()
                        ? new Piece.Secret(body)
                        : new Piece.Malformed(found.group(), "name a secret with letters, digits and _");
            default ->
                RunDate.parse(body)
                        .<Piece>map(date -> date)
                        .orElseGet(() -> new Piece.Malformed(
                                found.group(), "write it like ${run:date}, ${run:date-1d} or ${run:date:yyyy/MM/dd}"));
        };
    }

    private static void flush(StringBuilder literal, List<Piece> pieces) {
        if (!literal.isEmpty()) {
            pieces.add(new Piece.Literal(literal.toString()));
            literal.setLength(0);
        }
    }
}
