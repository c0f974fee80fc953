package org.gridloom.model.data;

import org.apache.commons.text.StringEscapeUtils;
import org.gridloom.model.design.View;

/** Delimiters as people type them. */
public final class Delimiters {
    private Delimiters() {}

    /** What separates the fields of a view's files. */
    public static String of(View view) {
        return !view.delimiter().isEmpty()
                ? unescaped(view.delimiter())
                : view.format().equals("tsv") ? "\t" : ",";
    }

    /** Reads {@code \t}, {@code \001} and their like. */
    static String unescaped(String typed) {
        return typed.matches("\\\\(t|[0-7]{1,3}|u\\p{XDigit}{4})") ? StringEscapeUtils.unescapeJava(typed) : typed;
    }
}
