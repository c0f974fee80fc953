package org.gridloom.exporters.oozie.values;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Turns a view's location into a dataset's {@code uri-template}, and back. */
public final class UriTemplates {
    private static final Map<String, String> PADDED =
            Map.of("yyyy", "YEAR", "MM", "MONTH", "dd", "DAY", "HH", "HOUR", "mm", "MINUTE");
    private static final Map<String, String> UNPADDED = Map.of("M", "MONTH", "d", "DAY", "H", "HOUR");
    private static final String VARIABLE =
            "\\$\\{(?:YEAR|MONTH|DAY|HOUR|MINUTE)}|\\$\\{\"\\$\"}\\{(?:MONTH|DAY|HOUR) \\+ 0}";
    private static final Pattern VARIABLES =
            Pattern.compile("(?<!\\$)(?:" + VARIABLE + ")(?:[-_/.]?(?:" + VARIABLE + "))*+");

    private UriTemplates() {}

    /** The function writes the text between the dates. */
    public static String of(String location, UnaryOperator<String> literal, Address view, Problems report) {
        return Placeholders.rewrite(location, piece -> {
            if (!(piece instanceof RunDate date)) {
                return piece instanceof Piece.Literal text ? literal.apply(text.text()) : piece.source();
            }
            if (!date.shifts().isEmpty()
                    || !RunDate.FORMAT_FIELD
                            .matcher(date.format())
                            .results()
                            .allMatch(field -> variable(field.group()).isPresent())) {
                report.error(
                        view.at("location"),
                        "an Oozie dataset cannot hold " + date.source(),
                        "use only yyyy, MM, M, dd, d, HH, H and mm, and put offsets on the link");
                return "";
            }
            return RunDate.FORMAT_FIELD
                    .matcher(date.format())
                    .replaceAll(field ->
                            Matcher.quoteReplacement(variable(field.group()).orElseThrow()));
        });
    }

    public static String location(String template) {
        String location = VARIABLES
                .matcher(Placeholders.escape(template))
                .replaceAll(run -> Matcher.quoteReplacement(RunDate.of(Stream.of(PADDED, UNPADDED)
                                .flatMap(fields -> fields.keySet().stream())
                                .reduce(
                                        run.group(),
                                        (text, field) ->
                                                text.replace(variable(field).orElseThrow(), field)))
                        .source()));
        return of(location, text -> text, Address.PROJECT, new Problems()).equals(template)
                        && Placeholders.parse(location).stream().noneMatch(Piece.Malformed.class::isInstance)
                ? location
                : Placeholders.escape(template);
    }

    /** Oozie reads a template twice, and knows the date only the second time, so a sum that drops the padding is hidden from the first. */
    private static Optional<String> variable(String field) {
        return Optional.ofNullable(
                PADDED.containsKey(field)
                        ? El.wrap(PADDED.get(field))
                        : UNPADDED.containsKey(field) ? "${\"$\"}{" + UNPADDED.get(field) + " + 0}" : null);
    }
}
