package org.gridloom.app.benchmark;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a Markdown table row by row. */
final class Table {
    private Table() {}

    static void header(String... titles) {
        System.out.println();
        row((Object[]) titles);
        System.out.println("| --- ".repeat(titles.length) + "|");
    }

    static void row(Object... cells) {
        System.out.println(Stream.of(cells).map(Table::text).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String text(Object cell) {
        return String.format(
                Locale.ROOT, cell instanceof Double ? "%.2f" : cell instanceof Number ? "%,d" : "%s", cell);
    }
}
