package org.gridloom.exporters.api.rehearsal;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Why a stretch of a value cannot be given. Its mark travels within the text, between two characters that are reserved for annotations. */
public enum Unknown {
    RUN_TIME("at run time: "),
    SECRET("secret: "),
    MISSING("no value: "),
    FAULT("fails: ");

    private static final char OPEN = '\ufff9';
    private static final char CLOSE = '\ufffb';
    private static final Pattern MARK =
            Pattern.compile(OPEN + "(at run time: |secret: |no value: |fails: )([^" + CLOSE + "]*)" + CLOSE);
    private static final Pattern STAND_IN = Pattern.compile("\ufffa");

    private final String label;

    Unknown(String label) {
        this.label = label;
    }

    /** The mark that stands for it. */
    public String of(String what) {
        return OPEN + label + replaced(what, inner -> "{" + inner + "}") + CLOSE;
    }

    /** What the marks of this kind in the text stand for. */
    public List<String> in(String text) {
        return !text.contains(OPEN + label)
                ? List.of()
                : MARK.matcher(text)
                        .results()
                        .filter(mark -> mark.group(1).equals(label))
                        .map(mark -> mark.group(2))
                        .distinct()
                        .toList();
    }

    public static boolean isIn(String text) {
        return text.indexOf(OPEN) >= 0;
    }

    /** What the text stands for, if it is one mark and nothing else. */
    public static Optional<String> whole(String text) {
        return Optional.of(MARK.matcher(text)).filter(Matcher::matches).map(mark -> mark.group(2));
    }

    /** With each mark spelt out, as {@code <at run time: wf:id()>}. */
    public static String shown(String text) {
        return text.replace(OPEN, '<').replace(CLOSE, '>');
    }

    /** With each mark as the expression that it stands for. */
    public static String asExpressions(String text) {
        return replaced(text, what -> "${" + what + "}");
    }

    /** Cuts the text with a function that gets no sight of its marks, so that none is cut. */
    public static List<String> split(String text, Function<String, List<String>> cutter) {
        Iterator<String> marks =
                MARK.matcher(text).results().map(MatchResult::group).iterator();
        return cutter.apply(without(text)).stream()
                .map(part -> STAND_IN.matcher(part)
                        .replaceAll(any -> marks.hasNext() ? Matcher.quoteReplacement(marks.next()) : ""))
                .toList();
    }

    /** With one character for each mark. */
    static String without(String text) {
        return MARK.matcher(text).replaceAll(STAND_IN.pattern());
    }

    private static String replaced(String text, UnaryOperator<String> replacement) {
        return !isIn(text)
                ? text
                : MARK.matcher(text)
                        .replaceAll(mark -> Matcher.quoteReplacement(replacement.apply(
                                (mark.group(1).equals(SECRET.label) ? "secret:" : "") + mark.group(2))));
    }
}
