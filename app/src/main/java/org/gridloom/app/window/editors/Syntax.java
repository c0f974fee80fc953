package org.gridloom.app.window.editors;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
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

    private static final Rule HASH_COMMENT = new Rule("comment", "(?<!\\S)#[^\\n]*");
    private static final Rule VARIABLE = new Rule("placeholder", "\\$\\{[^{}\\n]*}|\\$\\w+");
    private static final Rule QUOTED = new Rule("string", "(?<!\\w)(?:'[^'\\n]*'|\"(?:[^\"\\\\\\n]++|\\\\.)*+\")");
    public static final Syntax XML = new Syntax(List.of(
            new Rule("comment", "<!--(?s:.*?)(?:-->|\\z)"),
            new Rule("keyword", "</?[\\w:.?-]+|/?>"),
            new Rule("string", "(?<==)\"[^\"<]*\""),
            VARIABLE));
    private static final Syntax YAML = new Syntax(
            List.of(HASH_COMMENT, new Rule("keyword", "(?<![\\w./-])[\\w./-]++(?=:(?:\\s|\\z))"), QUOTED, VARIABLE));
    private static final Syntax PROPERTIES = new Syntax(List.of(
            new Rule("comment", "(?m:^)[ \\t]*[#!][^\\n]*"),
            new Rule("keyword", "(?m:^)[^\\s=:]++(?=\\s*[=:])"),
            VARIABLE));
    private static final Syntax SHELL = new Syntax(
            List.of(
                    HASH_COMMENT,
                    QUOTED,
                    VARIABLE,
                    new Rule(
                            "keyword",
                            "(?<![\\w./-])(?:if|then|elif|else|fi|for|while|until|do|done|case|esac|in|function|return|exit|export|local|set)(?![\\w./-])")));
    private static final Syntax PIG = new Syntax(
            List.of(
                    SQL.rules.get(0),
                    QUOTED,
                    VARIABLE,
                    new Rule("number", "\\b\\d+(?:\\.\\d+)?\\b"),
                    new Rule(
                            "keyword",
                            "%(?:declare|default)\\b|\\b(?i:load|store|dump|into|using|as|filter|foreach|generate|flatten|group|cogroup|join|cross|union|split|order|by|limit|distinct|parallel|define|register|set|and|or|not|is|null|matches|all|left|right|full|outer|asc|desc|if|otherwise|stream|through|sample)\\b")));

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

    public static Syntax forFile(String path) {
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "sql", "hql", "q", "hive" -> SQL;
            case "pig" -> PIG;
            case "sh", "bash" -> SHELL;
            case "xml" -> XML;
            case "yaml", "yml", "flow", "project" -> YAML;
            case "properties", "job" -> PROPERTIES;
            default -> PLAIN;
        };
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
