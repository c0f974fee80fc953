package org.gridloom.exporters.oozie.values;

import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Pieces of Oozie's expression language. */
public final class El {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern OPENS_EXPRESSION = Pattern.compile("(\\\\*)([$#])(?=\\{)");
    private static final Pattern JOINS_EXPRESSION = Pattern.compile("[\\\\$#]+$");
    private static final Set<String> KEYWORDS = Set.of(
            "and",
            "or",
            "not",
            "eq",
            "ne",
            "lt",
            "gt",
            "le",
            "ge",
            "true",
            "false",
            "null",
            "empty",
            "div",
            "mod",
            "instanceof");

    /** Oozie refuses a job that has a property of one of these names. */
    public static final Set<String> RESERVED = Set.of(
            "DAYS",
            "HOURS",
            "MINUTES",
            "KB",
            "MB",
            "GB",
            "TB",
            "PB",
            "RECORDS",
            "MAP_IN",
            "MAP_OUT",
            "REDUCE_IN",
            "REDUCE_OUT",
            "GROUPS");

    private El() {}

    /** Reads a property; the function, such as {@code wf:conf}, is for names that are no identifiers. */
    public static String property(String name, String function) {
        return IDENTIFIER.matcher(name).matches() && !KEYWORDS.contains(name)
                ? name
                : function + "(" + string(name) + ")";
    }

    public static String string(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** Text that evaluates to itself. */
    public static String literal(String text) {
        return text.indexOf('{') < 0 ? text : OPENS_EXPRESSION.matcher(text).replaceAll(El::quoted);
    }

    /** Writes a value. The function gives the expression for a piece, or nothing for one that stays text. */
    public static String of(String value, Function<Piece, Optional<String>> expressionFor) {
        if (!Placeholders.mayHaveAny(value)) {
            return literal(value);
        }
        StringBuilder result = new StringBuilder();
        StringBuilder text = new StringBuilder();
        for (Piece piece : Placeholders.parse(value)) {
            expressionFor
                    .apply(piece)
                    .ifPresentOrElse(
                            expression -> {
                                // The text before an expression must not be read as its escape.
                                result.append(JOINS_EXPRESSION
                                                .matcher(literal(text.toString()))
                                                .replaceAll(El::quoted))
                                        .append(wrap(expression));
                                text.setLength(0);
                            },
                            () -> text.append(piece.plain()));
        }
        return result.append(literal(text.toString())).toString();
    }

    private static String quoted(MatchResult text) {
        return Matcher.quoteReplacement(wrap(string(text.group())));
    }

    /**
     * Writes a value that is EL already. The function gives the expression for one of Gridloom's placeholders, which may stand in
     * plain text, inside an expression, or inside one of its strings.
     */
    public static String spliced(String value, Function<Piece, Optional<String>> expressionFor) {
        return spliced(new StringBuilder(), value, expressionFor);
    }

    /** The same for a value that is one expression without its braces. */
    public static String inside(String value, Function<Piece, Optional<String>> expressionFor) {
        return spliced(new StringBuilder("${"), value, expressionFor) + "}";
    }

    private static String spliced(StringBuilder result, String value, Function<Piece, Optional<String>> expressionFor) {
        for (Piece piece : Placeholders.parse(value)) {
            result.append(expressionFor
                    .apply(piece)
                    .map(expression -> {
                        char open = openAtEnd(result);
                        return open == 0
                                ? wrap(expression)
                                : open == '{' ? expression : open + " += " + expression + " += " + open;
                    })
                    .orElseGet(piece::plain));
        }
        return result.toString();
    }

    /** The brace or quote that is still open at the end of the text, or 0. */
    private static char openAtEnd(CharSequence text) {
        char open = 0;
        int index = 0;
        while (index < text.length()) {
            char next = text.charAt(index++);
            if (open == 0) {
                open = next == '{' && index > 1 && text.charAt(index - 2) == '$' ? next : 0;
            } else if (open == '{') {
                open = next == '}' ? 0 : next == '\'' || next == '"' ? next : open;
            } else {
                index += next == '\\' ? 1 : 0;
                open = next == open ? '{' : open;
            }
        }
        return open;
    }

    public static String wrap(String expression) {
        return "${" + expression + "}";
    }
}
