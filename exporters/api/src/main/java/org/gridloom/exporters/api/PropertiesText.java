package org.gridloom.exporters.api;

import java.util.HexFormat;
import java.util.Map;

/** Writes Java properties in pure ASCII, which every reader takes alike. {@code Properties.store} would add a date and lose the order. */
public final class PropertiesText {
    private final StringBuilder text = new StringBuilder();

    public PropertiesText comment(String comment) {
        comment.lines()
                .forEach(line ->
                        text.append(line.isEmpty() ? "#" : "# ").append(line).append('\n'));
        return this;
    }

    /** A comment with an empty line before it; nothing, if it is empty. */
    public PropertiesText paragraph(String comment) {
        text.append(comment.isEmpty() || text.isEmpty() ? "" : "\n");
        return comment(comment);
    }

    public PropertiesText put(String key, String value) {
        escape(key, true);
        text.append('=');
        escape(value, false);
        text.append('\n');
        return this;
    }

    public PropertiesText putAll(Map<String, String> properties) {
        properties.forEach(this::put);
        return this;
    }

    public String text() {
        return text.toString();
    }

    private static boolean needsNoCare(char letter) {
        return letter > '#' && letter <= '~' && letter != '\\' && letter != '=' && letter != ':';
    }

    private void escape(String raw, boolean isKey) {
        int plain = 0;
        while (plain < raw.length() && needsNoCare(raw.charAt(plain))) {
            plain++;
        }
        // Most text is plain throughout, and goes in at once.
        text.append(raw.substring(0, plain));
        for (int index = plain; index < raw.length(); index++) {
            char next = raw.charAt(index);
            int control = "\t\n\r\f".indexOf(next);
            if (control >= 0) {
                text.append('\\').append("tnrf".charAt(control));
            } else if (next < ' ' || next > '~') {
                text.append("\\u").append(HexFormat.of().toHexDigits(next));
            } else if (next == '\\' || (next == ' ' && (isKey || index == 0)) || (isKey && "=:#!".indexOf(next) >= 0)) {
                text.append('\\').append(next);
            } else {
                text.append(next);
            }
        }
    }
}
