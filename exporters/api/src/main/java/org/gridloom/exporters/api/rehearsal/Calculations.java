package org.gridloom.exporters.api.rehearsal;

/** Azkaban's {@code $(...)}, which it works out as a job starts. */
final class Calculations {
    private Calculations() {}

    static String marked(String text) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (int start = text.indexOf("$("); start >= 0; start = text.indexOf("$(", done)) {
            int end = start + 2;
            int open = 1;
            while (open > 0 && end < text.length()) {
                char next = text.charAt(end++);
                open += next == '(' ? 1 : next == ')' ? -1 : 0;
            }
            result.append(text, done, start).append(Unknown.RUN_TIME.of(text.substring(start, end)));
            done = end;
        }
        return done == 0 ? text : result.append(text, done, text.length()).toString();
    }
}
