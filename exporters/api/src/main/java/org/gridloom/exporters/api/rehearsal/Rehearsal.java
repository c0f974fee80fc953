package org.gridloom.exporters.api.rehearsal;

import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Consumer;
import org.gridloom.model.design.Words;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.text.BusinessDate;

/**
 * One run, worked out offline.
 *
 * @param facts those of the run as a whole
 * @param steps in an order in which they can run, each child's after the step that runs it
 * @param succeeded whether this route ends well, if every value is there
 * @param undecided the steps at which only the run itself can tell the route
 */
public record Rehearsal(
        Start start,
        String scheduler,
        String grid,
        LocalDateTime businessDate,
        List<Fact> facts,
        List<Turn> steps,
        boolean succeeded,
        List<String> undecided) {
    /** What becomes of one step. Only one that runs has facts. */
    public record Turn(String path, int depth, ResolvedStep step, Interpreter.Outcome outcome, List<Fact> facts) {
        public String heading() {
            return path + " (" + Works.label(step.work()) + "): " + result();
        }

        public String result() {
            return switch (outcome) {
                case SUCCEEDED -> "runs";
                case FAILED -> "fails";
                case SKIPPED -> "skipped";
                case BLOCKED -> "blocked";
            };
        }
    }

    public String heading() {
        return "Rehearsal of " + start.describe() + (grid.isEmpty() ? "" : ", on " + grid) + ", for "
                + BusinessDate.text(businessDate) + ", as " + scheduler + " runs it";
    }

    public String verdict() {
        StringBuilder values = new StringBuilder();
        Consumer<Fact> gather = fact -> values.append(Unknown.isIn(fact.value()) ? fact.value() : "");
        facts.forEach(gather);
        steps.forEach(turn -> turn.facts().forEach(gather));
        List<String> missing = Unknown.MISSING.in(values.toString());
        List<String> faults = Unknown.FAULT.in(values.toString());
        if (!missing.isEmpty()) {
            return "The run cannot go this way unless it is given " + Words.some(missing, 12) + ".";
        } else if (!faults.isEmpty()) {
            return "The run cannot go this way: " + faults.get(0) + ".";
        } else if (start.workflow().isEmpty()) {
            return "Its workflow is not in the project.";
        }
        String end = succeeded ? "succeeds" : "fails";
        return undecided.isEmpty()
                ? "The run " + end + "."
                : "This route " + end + ". Only the run can tell the route at " + Words.some(undecided, 6) + ".";
    }

    public String text(boolean withDetails) {
        StringBuilder text = new StringBuilder();
        write(withDetails, text::append);
        return text.toString();
    }

    /** Hands over the text a step at a time, since it can run to megabytes. */
    public void write(boolean withDetails, Consumer<String> out) {
        out.accept(heading() + '\n' + lines(facts, "  ", withDetails));
        for (Turn turn : steps) {
            String indent = "  ".repeat(turn.depth());
            out.accept('\n' + indent + turn.heading() + '\n');
            out.accept(lines(turn.facts(), indent + "  ", withDetails));
        }
        out.accept('\n' + verdict() + '\n');
    }

    public static String lines(List<Fact> facts, String indent, boolean withDetails) {
        StringBuilder text = new StringBuilder(512);
        String continuation = "\n    " + indent;
        for (Fact fact : facts) {
            if (withDetails || fact.kind() != Fact.Kind.DETAIL) {
                text.append(indent)
                        .append(fact.text().replace("\n", continuation))
                        .append('\n');
            }
        }
        return text.toString();
    }
}
