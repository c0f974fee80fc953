package org.gridloom.exporters.api.diff;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridloom.model.design.Words;

/** A diff for a terminal, a prompt or a review. */
public final class DiffText {
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private DiffText() {}

    public static String plain(Diff diff) {
        return String.join("\n\n", paragraphs(diff, Integer.MAX_VALUE)) + "\n";
    }

    /** The summary, and then each cause with at most so many elements. */
    public static List<String> paragraphs(Diff diff, int most) {
        List<String> paragraphs = new ArrayList<>(List.of(diff.summary()));
        diff.groups().forEach(group -> paragraphs.add(paragraph(diff, group, most)));
        return paragraphs;
    }

    public static String paragraph(Diff diff, Diff.Group group, int most) {
        StringBuilder text = new StringBuilder(diff.heading(group));
        group.changes().stream()
                .limit(most)
                .forEach(change -> text.append(("\n" + lines(change)).replace("\n", "\n  ")));
        return text
                + (group.changes().size() > most ? "\n  and " + (group.changes().size() - most) + " more" : "");
    }

    /** Its heading, and for each value its name, with the old and the new below. */
    public static String lines(Change change) {
        StringBuilder text = new StringBuilder(change.heading());
        change.values()
                .forEach(value -> text.append("\n  ")
                        .append(value.name())
                        .append(side("-", value.before()))
                        .append(side("+", value.after())));
        return text.toString();
    }

    public static String markdown(Diff diff) {
        StringBuilder text = new StringBuilder("## " + prose(diff.summary()) + "\n");
        for (Diff.Group group : diff.groups()) {
            text.append("\n### ")
                    .append(prose(diff.heading(group)))
                    .append("\n\n| Element | Value | Before | After |\n| --- | --- | --- | --- |\n");
            for (Change change : group.changes()) {
                String element = Words.of(change.element().noun()) + " "
                        + code(change.element().name())
                        + (change.kind() == Change.Kind.CHANGED ? "" : " (" + Words.of(change.kind()) + ")");
                if (change.values().isEmpty()) {
                    text.append("| ").append(element).append(" | | | |\n");
                }
                for (Change.Value value : change.values()) {
                    text.append(String.join(
                                    " | ",
                                    "| " + element,
                                    code(value.name()),
                                    cell(value.before()),
                                    cell(value.after())))
                            .append(" |\n");
                    element = "";
                }
            }
        }
        return text.toString();
    }

    private static String side(String sign, Optional<String> value) {
        return value.map(text -> ("\n" + text).replace("\n", "\n    " + sign + " "))
                .orElse("");
    }

    /** What stands between backticks is code already. */
    private static String prose(String text) {
        String[] parts = text.replace('\n', ' ').split("`", -1);
        return IntStream.range(0, parts.length)
                .mapToObj(index -> index % 2 == 0 ? parts[index].replaceAll("[\\\\*_<\\[]", "\\\\$0") : parts[index])
                .collect(joining("`"));
    }

    private static String cell(Optional<String> value) {
        return value.map(text -> text.isEmpty() ? "*empty*" : code(text)).orElse("*not set*");
    }

    private static String code(String text) {
        String fence = "`"
                .repeat(1
                        + BACKTICKS
                                .matcher(text)
                                .results()
                                .mapToInt(run -> run.group().length())
                                .max()
                                .orElse(0));
        String pad = fence.length() > 1 ? " " : "";
        return text.lines()
                .map(line -> line.isEmpty() ? "" : fence + pad + line.replace("|", "\\|") + pad + fence)
                .collect(joining("<br>"));
    }
}
