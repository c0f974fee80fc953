package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.run.Truth;

/**
 * Writes statements about a run in Oozie's expression language, as tests of the transitions that earlier nodes took.
 *
 * @param acrossFiles whether the workflow is split, so that its parts cannot see each other's transitions and leave empty files instead
 */
record Conditions(NodeNames names, boolean acrossFiles) {
    /** The property that names the folder of those files. */
    static final String STATE = "gridloom_state";

    /** Such a statement would make the workflow far too long, which is then reported. */
    private static final int MOST_TERMS = 5_000;

    static String exists(String marker) {
        return "fs:exists(concat(" + STATE + ", '/" + marker + "'))";
    }

    String el(Truth truth) {
        return El.wrap(truth.size() > MOST_TERMS ? "false".repeat(MOST_TERMS * 5) : text(truth, true));
    }

    /** The action of a node whose only use is that later statements can tell that it was reached. */
    Xml marker(String name) {
        return StepActions.action(
                name,
                List.of(new Xml("fs")
                        .addAll(
                                acrossFiles
                                        ? List.of(new Xml("touchz").attribute("path", El.wrap(STATE) + "/" + name))
                                        : List.of())));
    }

    private String text(Truth truth, boolean holds) {
        String step = truth.step();
        return switch (truth.kind()) {
            case TRUE, FALSE -> Boolean.toString(holds == (truth.kind() == Truth.Kind.TRUE));
            case RAN -> transition(names.guardOf(step), acrossFiles ? names.startOf(step) : names.of(step), holds);
            case FAILED -> transition(names.of(step), names.failureOf(step), holds);
            case CHOSE -> transition(names.of(step), names.caseOf(step, truth.outcome()), holds);
            case NOT -> text(truth.parts().get(0), !holds);
            case ALL, ANY ->
                truth.parts().stream()
                        .map(part -> part.size() > 2 ? "(" + text(part, holds) + ")" : text(part, holds))
                        .collect(joining(holds == (truth.kind() == Truth.Kind.ALL) ? " and " : " or "));
        };
    }

    private String transition(String node, String target, boolean taken) {
        return acrossFiles
                ? (taken ? "" : "not ") + exists(target)
                : "wf:transition('" + node + "') " + (taken ? "eq" : "ne") + " '" + target + "'";
    }
}
