package org.gridloom.app.window.editors;

import java.util.List;

/** Says what could be typed at a place in a text. */
@FunctionalInterface
public interface Completions {
    Completions NONE = (text, caret) -> List.of();

    /**
     * One thing to type.
     *
     * @param start where the text that it replaces starts; that text ends at the caret
     * @param detail what it is, such as {@code field of orders}
     */
    record Suggestion(int start, String text, String detail) {}

    /** The best come first. */
    List<Suggestion> at(String text, int caret);
}
