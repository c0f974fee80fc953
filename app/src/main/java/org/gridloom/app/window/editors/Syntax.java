package org.gridloom.app.window.editors;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.gridloom.model.design.Words;

/** A language's highlighting rules. Where several match, the one that starts first wins, and then the earlier rule. */
public final class Syntax {
    public static final Syntax PLAIN = new Syntax(List.of());

    public static final List<String> SQL_KEYWORDS = Words.list("""
            add, all, alter, and, as, asc, between, by, case, cast, cluster, create, cross, database, desc, directory,
            distinct, distribute, drop, else, end, except, exists, external, false, from, full, group, having, if, in, inner,
            insert, intersect, into, is, join, lateral, left, like, limit, location, not, null, on, or, order, outer, over,
            overwrite, partition, partitioned, replace, right, rlike, select, semi, set, stored, table, temporary, then,
            true, union, use, using, values, view, when, where, window, with""");

    /** Spark's and Hive's SQL. */
    public static final Syntax SQL = new Syntax(List.of(
            new Rule("comment", "--[^\\n]*|/\\*(?s:.*?)(?:\\*/|\\z)"),
            new Rule("string", "'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?"),
            new Rule("name", "`[^`\\n]*`"),
            new Rule("placeholder", "\\$\\{[^{}\\n]*}"),
            new Rule("number", "\\b\\d+(?:\\.\\d+)?\\b"),
            new Rule("keyword", "(?<!\\.)\\b(?i:" + String.join("|", SQL_KEYWORDS) + ")\\b")));

    private final List<Rule> rules;
    private final Pattern tokens;

    /**
     * One kind of token.
     *
     * @param style a word of letters; the style sheet colours the class {@code syntax-STYLE}
     * @param pattern a regular expression
     */
    public record Rule(String style, String pattern) {}

    public Syntax(List<Rule> rules) {
        this.rules = List.copyOf(rules);
        this.tokens = Pattern.compile(rules.stream()
                .map(rule -> "(?<" + rule.style() + ">" + rule.pattern() + ")")
                .collect(joining("|")));
    }

    StyleSpans<Collection<String>> styles(String text) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int position = 0;
        for (Matcher token = tokens.matcher(text); !rules.isEmpty() && token.find(); position = token.end()) {
            spans.add(List.of(), token.start() - position);
            spans.add(
                    rules.stream()
                            .filter(rule -> token.start(rule.style()) >= 0)
                            .map(rule -> "syntax-" + rule.style())
                            .toList(),
                    token.end() - token.start());
        }
        return spans.add(List.of(), text.length() - position).create();
    }
}
