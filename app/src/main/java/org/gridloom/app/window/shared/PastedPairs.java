package org.gridloom.app.window.shared;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads names with values off the clipboard: {@code key=value} lines, or two columns of a spreadsheet. */
final class PastedPairs {
    private static final Pattern LINE = Pattern.compile("\\s*(?:export\\s+)?([^\\s=]+?)\\s*(?:=|:\\s)\\s*(.*?)\\s*");
    /** A spreadsheet quotes a cell that holds a line break, a tab or a quote. */
    private static final Pattern CELLS =
            Pattern.compile("([^\t\r\n]+)\t(?:\"((?:[^\"]++|\"\")*+)\"|([^\t\r\n]*))\t*(?:\\R+|\\z)");

    private PastedPairs() {}

    /** Empty unless all of the text has one of those forms. */
    static Map<String, String> of(String text) {
        Map<String, String> pairs = new LinkedHashMap<>();
        List<MatchResult> rows = CELLS.matcher(text).results().toList();
        if (!rows.isEmpty()
                && rows.stream().mapToInt(row -> row.group().length()).sum() == text.length()) {
            rows.forEach(row -> pairs.put(
                    row.group(1).strip(),
                    row.group(2) == null ? row.group(3) : row.group(2).replace("\"\"", "\"")));
            return pairs;
        }
        List<Matcher> lines = text.lines()
                .filter(line -> !line.matches("\\s*([#!].*)?"))
                .map(LINE::matcher)
                .toList();
        if (lines.stream().allMatch(Matcher::matches)) {
            lines.forEach(line -> pairs.put(line.group(1), line.group(2)));
        }
        return pairs;
    }
}
