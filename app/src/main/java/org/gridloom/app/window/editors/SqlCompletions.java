package org.gridloom.app.window.editors;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Completes tables, their fields, placeholders and keywords.
 *
 * @param tables each table's fields, by its name in the SQL
 * @param placeholders each one's description, by its written form
 */
public record SqlCompletions(Supplier<Map<String, List<String>>> tables, Supplier<Map<String, String>> placeholders)
        implements Completions {
    private static final Pattern TYPED = Pattern.compile("(?:(\\$(?:\\{[\\w:./-]*)?)|(?:(\\w+)\\.)?(\\w*))\\z");
    private static final int LONGEST_WORD = 200;

    @Override
    public List<Suggestion> at(String text, int caret) {
        MatchResult typed = TYPED.matcher(text)
                .region(Math.max(0, caret - LONGEST_WORD), caret)
                .results()
                .findFirst()
                .orElseThrow();
        int start = typed.start(typed.group(1) != null ? 1 : 3);
        Map<String, String> offered = typed.group(1) != null
                ? placeholders.get()
                : typed.group(2) != null ? after(typed.group(2), text) : words();
        return offered.entrySet().stream()
                .filter(word -> word.getKey().length() >= caret - start
                        && word.getKey().regionMatches(true, 0, text, start, caret - start))
                .map(word -> new Suggestion(start, word.getKey(), word.getValue()))
                .toList();
    }

    private Map<String, String> words() {
        Map<String, List<String>> known = tables.get();
        Map<String, String> words = new LinkedHashMap<>();
        known.keySet().forEach(table -> words.put(table, "table"));
        known.forEach((table, fields) -> fields.forEach(field -> words.putIfAbsent(field, "field of " + table)));
        Syntax.SQL_KEYWORDS.forEach(keyword -> words.putIfAbsent(keyword, "keyword"));
        return words;
    }

    /** What follows a database, a table, or a name that the SQL gives a table, as in {@code from orders o}. */
    private Map<String, String> after(String qualifier, String text) {
        Map<String, String> words = new LinkedHashMap<>();
        tables.get().forEach((table, fields) -> {
            Pattern naming = Pattern.compile(
                    "(?i)(?<!\\w)" + Pattern.quote(table) + "\\s+(?:as\\s+)?" + qualifier + "(?![\\w.])");
            if (table.startsWith(qualifier + ".")) {
                words.put(table.substring(qualifier.length() + 1), "table");
            } else if (table.equalsIgnoreCase(qualifier) || naming.matcher(text).find()) {
                fields.forEach(field -> words.put(field, "field of " + table));
            }
        });
        return words;
    }
}
