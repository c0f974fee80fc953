package org.gridloom.model.resolve;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Whether a step is there on a grid. */
public final class Presence {
    private static final Pattern COMPARISON = Pattern.compile("(.*?)\\s*(==|!=)\\s*(.*)");

    private Presence() {}

    static boolean isAbsent(Step step, String grid, Values values, Address address, Problems problems) {
        if (step.isAbsentOn(grid) || step.onlyIf().isEmpty()) {
            return step.isAbsentOn(grid);
        }
        String test = values.text(step.onlyIf(), address.at("only-if"));
        Optional<Boolean> holds = holds(test);
        if (holds.isEmpty() && !test.contains("${def:")) {
            problems.error(
                    address.at("only-if"),
                    "'" + test + "' is neither true nor false",
                    "write it like ${def:publish}, not ${def:publish} or ${def:site} == north");
        }
        return !holds.orElse(true);
    }

    /** The same for a picture of the design, where faults do not matter. */
    public static boolean isAbsent(Step step, String grid, Definitions definitions) {
        return step.isAbsentOn(grid)
                || (!step.onlyIf().isEmpty()
                        && !holds(definitions.fill(step.onlyIf()).text()).orElse(true));
    }

    private static Optional<Boolean> holds(String written) {
        String test = written.strip();
        Matcher comparison = COMPARISON.matcher(test);
        if (test.contains("${")) {
            return Optional.empty();
        }
        if (comparison.matches()) {
            return Optional.of(unquoted(comparison.group(1)).equals(unquoted(comparison.group(3)))
                    == comparison.group(2).equals("=="));
        }
        return test.equals("not") || test.startsWith("not ")
                ? Words.truth(test.substring(3).strip()).map(truth -> !truth)
                : Words.truth(test);
    }

    private static String unquoted(String side) {
        return side.replaceFirst("^(['\"])(.*)\\1$", "$2");
    }
}
