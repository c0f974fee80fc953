package org.gridloom.exporters.oozie.twins;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Translates Oozie's expressions into values that any scheduler takes. */
final class ValueTwins {
    private static final Pattern CONF = Pattern.compile("(?:wf|coord):conf\\(\\s*['\"]([\\w.]+)['\"]\\s*\\)");
    private static final Pattern QUOTED = Pattern.compile("'([^'\\\\]*)'|\"([^\"\\\\]*)\"");
    private static final Pattern DATE = Pattern.compile(
            "coord:formatTime\\(\\s*(?:coord:nominalTime\\(\\)|coord:dateOffset\\(\\s*coord:nominalTime\\(\\)\\s*,\\s*(-?\\d{1,6})\\s*,\\s*['\"](MINUTE|HOUR|DAY|MONTH)['\"]\\s*\\))\\s*,\\s*['\"]([^'\"]+)['\"]\\s*\\)");
    private static final Map<String, String> TWINS = Map.of(
            "wf:id()",
            "${azkaban.flow.execid}",
            "wf:name()",
            "${azkaban.flow.flowid}",
            "wf:user()",
            "${azkaban.flow.submituser}",
            "coord:user()",
            "${azkaban.flow.submituser}",
            "user.name",
            "${azkaban.flow.submituser}",
            "coord:nominalTime()",
            "${run:date:yyyy-MM-ddTHH:mmZ}");

    private ValueTwins() {}

    /** The consumer hears of each expression that has no twin. */
    static String translate(String value, Consumer<String> withoutTwin) {
        return Placeholders.rewrite(
                value,
                piece -> !(piece instanceof Piece.Foreign foreign)
                        ? piece.source()
                        : twin(foreign.expression().strip()).orElseGet(() -> {
                            withoutTwin.accept(piece.source());
                            return piece.source();
                        }));
    }

    private static Optional<String> twin(String expression) {
        Matcher conf = CONF.matcher(expression);
        Matcher quoted = QUOTED.matcher(expression);
        Matcher date = DATE.matcher(expression);
        if (TWINS.containsKey(expression)) {
            return Optional.of(TWINS.get(expression));
        } else if (conf.matches() || new Piece.Foreign(expression).isVariable()) {
            return Optional.of("${" + (conf.matches() ? conf.group(1) : expression) + "}");
        } else if (quoted.matches()) {
            return Optional.of(Objects.requireNonNullElse(quoted.group(1), quoted.group(2)))
                    .filter(text -> !text.contains("$"));
        }
        return Optional.of(date)
                .filter(Matcher::matches)
                .map(call -> new RunDate(
                                call.group(1) == null
                                        ? List.of()
                                        : List.of(new Interval(
                                                Integer.parseInt(call.group(1)), Interval.Unit.valueOf(call.group(2)))),
                                call.group(3).replaceAll("(?<!y)y(?!y)", "yyyy"))
                        .source())
                .filter(source -> Placeholders.parse(source).get(0) instanceof RunDate);
    }
}
