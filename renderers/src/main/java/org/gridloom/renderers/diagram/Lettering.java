package org.gridloom.renderers.diagram;

import java.util.ArrayList;
import java.util.List;

/** Estimates the width of text at the size of a title, so that a layout does not depend on the fonts installed. */
public final class Lettering {
    /** The size of a title. */
    public static final double SIZE = 13;

    private Lettering() {}

    public static double width(String text) {
        double width = 0;
        for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
            width += advance(text.codePointAt(index));
        }
        return width;
    }

    /** Keeps the text's own line breaks, and breaks within a word only if it is wider than the room. */
    static List<String> wrap(String text, double room) {
        List<String> rows = new ArrayList<>();
        text.replace('\t', ' ').lines().forEach(paragraph -> {
            int start = 0;
            do {
                int end = endOfRow(paragraph, start, room);
                rows.add(paragraph.substring(start, end).stripTrailing());
                start = end;
            } while (start < paragraph.length());
        });
        return rows;
    }

    private static int endOfRow(String paragraph, int start, double room) {
        double width = 0;
        int afterSpace = start;
        for (int index = start; index < paragraph.length(); index = paragraph.offsetByCodePoints(index, 1)) {
            width += advance(paragraph.codePointAt(index));
            if (paragraph.charAt(index) == ' ') {
                afterSpace = index + 1;
            } else if (width > room && index > start) {
                return afterSpace > start ? afterSpace : index;
            }
        }
        return paragraph.length();
    }

    private static double advance(int character) {
        if (character >= 0x2E80 || "mwMW".indexOf(character) >= 0) {
            return 13;
        }
        return "iljtfr-_. ".indexOf(character) >= 0 ? 5.4 : Character.isUpperCase(character) ? 9.4 : 8.2;
    }
}
