package org.gridloom.model.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Link;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** The rules by which a workflow runs, in their plainest form. Exporters are tested against this. */
public final class Interpreter {
    public enum Outcome {
        SUCCEEDED,
        FAILED,
        SKIPPED,
        BLOCKED
    }

    /** What the outside world does. It is asked once whether a step fails, when that step's turn comes. */
    public interface World {
        boolean fails(ResolvedStep step);

        String caseOf(String decision);
    }

    /**
     * A world that is settled beforehand.
     *
     * @param cases the case that each decision chooses; its default, if none is given
     */
    public record Scenario(Set<String> failing, Map<String, String> cases) implements World {
        @Override
        public boolean fails(ResolvedStep step) {
            return failing.contains(step.name());
        }

        @Override
        public String caseOf(String decision) {
            return cases.getOrDefault(decision, Action.Decision.OTHERWISE);
        }
    }

    /**
     * How a run goes.
     *
     * @param cutShort whether an unhandled failure stops the run, so that parallel steps may not get their turn
     */
    public record Run(Map<String, Outcome> outcomes, boolean succeeded, boolean cutShort) {
        public boolean ran(String step) {
            return outcomes.get(step) == Outcome.SUCCEEDED || outcomes.get(step) == Outcome.FAILED;
        }
    }

    private final FlowRules rules;
    private final World world;
    private final Map<String, Outcome> outcomes = new LinkedHashMap<>();
    private final Map<String, Set<String>> blockedBy = new HashMap<>();
    private final Map<String, Set<String>> handling = new HashMap<>();
    private final Set<String> recovered = new HashSet<>();

    private Interpreter(ResolvedWorkflow workflow, World world) {
        this.rules = new FlowRules(workflow);
        this.world = world;
    }

    public static Run run(ResolvedWorkflow workflow, World world) {
        Interpreter run = new Interpreter(workflow, world);
        run.rules.endingsFirst().forEach(run::settle);
        boolean succeeded = true;
        boolean cutShort = false;
        for (ResolvedStep step : workflow.steps()) {
            Outcome outcome = run.outcomes.get(step.name());
            boolean stopped =
                    outcome == Outcome.SUCCEEDED && step.work() instanceof Work.Ending ending && !ending.succeeds();
            succeeded &= !stopped && (outcome != Outcome.FAILED || run.recovered.contains(step.name()));
            cutShort |= outcome == Outcome.FAILED && !run.rules.survivesFailureOf(step.name());
        }
        return new Run(run.outcomes, succeeded, cutShort);
    }

    private void settle(ResolvedStep step) {
        Set<String> blocks = new HashSet<>();
        Set<String> handled = new HashSet<>();
        for (Link link : step.links()) {
            if (isTaken(link)) {
                handled.addAll(link.kind().followsFailure() ? Set.of(link.from()) : Set.of());
                handled.addAll(handling.get(link.from()));
            } else if (!link.kind().followsFailure()) {
                blocks.addAll(
                        outcomes.get(link.from()) == Outcome.FAILED ? Set.of(link.from()) : blockedBy.get(link.from()));
            }
        }
        blocks.removeAll(handled);
        if (step.start().watchesOutcomes()) {
            blocks.clear();
        }
        boolean ended =
                rules.endingsBefore(step.name()).stream().anyMatch(ending -> outcomes.get(ending) == Outcome.SUCCEEDED);
        boolean runs = blocks.isEmpty() && !ended && isStarted(step);
        if (!runs && step.start().watchesOutcomes()) {
            blocks.add(step.name());
        }
        outcomes.put(
                step.name(),
                runs
                        ? (world.fails(step) ? Outcome.FAILED : Outcome.SUCCEEDED)
                        : blocks.isEmpty() ? Outcome.SKIPPED : Outcome.BLOCKED);
        blockedBy.put(step.name(), blocks);
        handling.put(step.name(), runs ? handled : Set.of());
        step.links().stream()
                .filter(link -> runs && link.kind() == Link.Kind.RECOVERY && isTaken(link))
                .forEach(link -> recovered.add(link.from()));
    }

    private boolean isStarted(ResolvedStep step) {
        List<Link> starters = step.links().stream()
                .filter(link -> link.kind() != Link.Kind.ORDER)
                .toList();
        List<Outcome> earlier =
                starters.stream().map(link -> outcomes.get(link.from())).toList();
        return switch (step.start()) {
            case BY_LINKS -> starters.isEmpty() || starters.stream().anyMatch(this::isTaken);
            case ALL_DONE -> true;
            case ONE_SUCCESS -> earlier.contains(Outcome.SUCCEEDED);
            case ONE_FAILED -> earlier.stream().anyMatch(outcome -> outcome != Outcome.SUCCEEDED);
            case ALL_FAILED -> !earlier.contains(Outcome.SUCCEEDED);
            case NEVER -> false;
        };
    }

    private boolean isTaken(Link link) {
        Outcome source = outcomes.get(link.from());
        return switch (link.kind()) {
            case SUCCESS -> source == Outcome.SUCCEEDED;
            case FAILURE, RECOVERY -> source == Outcome.FAILED;
            case CASE ->
                source == Outcome.SUCCEEDED && world.caseOf(link.from()).equals(link.caseName());
            case ORDER -> false;
        };
    }
}
