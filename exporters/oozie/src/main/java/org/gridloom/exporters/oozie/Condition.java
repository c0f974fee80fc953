package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** A truth value in Oozie's expression language, kept as short as plain logic allows. */
record Condition(String text, boolean compound) {
    static final Condition TRUE = new Condition("true", false);
    static final Condition FALSE = new Condition("false", false);

    /** Keeps a design whose conditions multiply from exhausting memory; the workflow is refused as too long anyway. */
    private static final int LONGEST = 200_000;

    static Condition transition(String node, String target) {
        return new Condition("wf:transition('" + node + "') eq '" + target + "'", false);
    }

    static Condition any(Stream<Condition> conditions) {
        return join(conditions, " or ", TRUE, FALSE);
    }

    static Condition all(Stream<Condition> conditions) {
        return join(conditions, " and ", FALSE, TRUE);
    }

    Condition and(Condition other) {
        return all(Stream.of(this, other));
    }

    Condition not() {
        if (equals(TRUE) || equals(FALSE)) {
            return equals(TRUE) ? FALSE : TRUE;
        }
        return new Condition(
                !compound && text.startsWith("wf:")
                        ? (text.contains("') eq '")
                                ? text.replace("') eq '", "') ne '")
                                : text.replace("') ne '", "') eq '"))
                        : "not (" + text + ")",
                false);
    }

    private static Condition join(
            Stream<Condition> conditions, String operator, Condition decisive, Condition neutral) {
        List<Condition> parts = conditions
                .filter(condition -> !condition.equals(neutral))
                .distinct()
                .toList();
        if (parts.contains(decisive)) {
            return decisive;
        }
        if (parts.size() <= 1) {
            return parts.isEmpty() ? neutral : parts.get(0);
        }
        String text = parts.stream()
                .map(part -> part.compound ? "(" + part.text + ")" : part.text)
                .collect(joining(operator));
        return new Condition(text.substring(0, Math.min(text.length(), LONGEST)), true);
    }
}
