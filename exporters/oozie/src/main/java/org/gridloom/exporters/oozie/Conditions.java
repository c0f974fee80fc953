package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import org.gridloom.model.run.Truth;

/** Writes statements about a run in Oozie's expression language, as tests of the transitions that earlier nodes took. */
record Conditions(NodeNames names) {
    /** Such a statement would make the workflow far too long, which is then reported. */
    private static final int MOST_TERMS = 5_000;

    String el(Truth truth) {
        return El.wrap(truth.size() > MOST_TERMS ? "false".repeat(MOST_TERMS * 5) : text(truth, true));
    }

    private String text(Truth truth, boolean holds) {
        String step = truth.step();
        return switch (truth.kind()) {
            case TRUE, FALSE -> Boolean.toString(holds == (truth.kind() == Truth.Kind.TRUE));
            case RAN -> transition(names.guardOf(step), names.of(step), holds);
            case FAILED -> transition(names.of(step), names.failureOf(step), holds);
            case CHOSE -> transition(names.of(step), names.caseOf(step, truth.outcome()), holds);
            case NOT -> text(truth.parts().get(0), !holds);
            case ALL, ANY ->
                truth.parts().stream()
                        .map(part -> part.size() > 2 ? "(" + text(part, holds) + ")" : text(part, holds))
                        .collect(joining(holds == (truth.kind() == Truth.Kind.ALL) ? " and " : " or "));
        };
    }

    private static String transition(String node, String target, boolean taken) {
        return "wf:transition('" + node + "') " + (taken ? "eq" : "ne") + " '" + target + "'";
    }
}
