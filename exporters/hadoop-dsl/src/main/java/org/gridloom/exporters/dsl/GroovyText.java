package org.gridloom.exporters.dsl;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Groovy source, built line by line. All that it is given as a value stays text. */
final class GroovyText {
    /** Groovy takes 255 arguments to a call. */
    private static final int NAMES_IN_A_CALL = 200;

    private final StringBuilder text = new StringBuilder();
    private String indent = "";

    /** In single quotes, where Groovy leaves {@code ${...}} alone. */
    static String quote(String value) {
        StringBuilder quoted = new StringBuilder("'");
        value.chars().forEach(next -> {
            int named = "\\'\n\r\t".indexOf(next);
            if (named >= 0) {
                // Groovy reads a backslash and u as an escape even after another backslash.
                quoted.append('\\').append("\\'nrt".charAt(named));
            } else if (next < ' ' || next > '~') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) next));
            } else {
                quoted.append(next == 'u' && quoted.charAt(quoted.length() - 1) == '\\' ? "' + 'u" : (char) next);
            }
        });
        return quoted.indexOf("' + 'u") >= 0 ? "(" + quoted + "')" : quoted + "'";
    }

    static String list(List<String> values) {
        return values.stream().map(GroovyText::quote).collect(joining(", "));
    }

    void line(String line) {
        text.append(indent).append(line).append('\n');
    }

    void comment(String comment) {
        comment.lines().forEach(line -> line(("// " + line.replaceAll("\\\\(?=u)|\\p{Cc}", " ")).stripTrailing()));
    }

    /** Writes nothing for no names. Of many, none may hold a space. */
    void names(String method, List<String> names) {
        if (names.size() > NAMES_IN_A_CALL) {
            // Each argument would add to the block's code, whose size is limited.
            for (int from = 0; from < names.size(); from += NAMES_IN_A_CALL) {
                line(method + "(*"
                        + quote(String.join(" ", names.subList(from, Math.min(names.size(), from + NAMES_IN_A_CALL))))
                        + ".split(' '))");
            }
        } else if (!names.isEmpty()) {
            line(method + " " + list(names));
        }
    }

    /** Such as {@code set properties: [...]}; nothing if there are none. */
    void table(String call, Map<String, String> entries) {
        List<String> pairs = entries.entrySet().stream()
                .map(entry -> quote(entry.getKey()) + ": " + quote(entry.getValue()))
                .toList();
        if (pairs.size() == 1) {
            line(call + ": [" + pairs.get(0) + "]");
        } else if (!pairs.isEmpty()) {
            line(call + ": [");
            pairs.forEach(pair -> line("  " + pair + ","));
            line("]");
        }
    }

    void block(String opening, Runnable body) {
        if (!text.isEmpty() && text.charAt(text.length() - 2) == '}') {
            text.append('\n');
        }
        line(opening + " {");
        indent += "  ";
        body.run();
        indent = indent.substring(2);
        line("}");
    }

    void named(String method, String name, Runnable body) {
        block(method + "(" + quote(name) + ")", body);
    }

    String text() {
        return text.toString();
    }
}
