package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.forks.Block;
import org.gridloom.exporters.oozie.forks.ForkPlanner;
import org.gridloom.exporters.oozie.forks.Splitter;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Guards;
import org.gridloom.model.run.Truth;
import org.gridloom.model.text.NodeMentions;

/** Writes any graph as nested forks, with guards where links can be untaken, in as many files as Oozie's limit asks for. */
final class GuardedFlow {
    /** Oozie stores the first node of each enclosing branch in one column of this size, and hangs if it overflows. */
    private static final int EXECUTION_PATH = 1024;

    /** Leaves room below Oozie's limit for the parameters. */
    private static final int BUDGET = 90_000;

    private static final int WAITS_NAMED = 5;
    private static final int FAILURES_A_CHECK = 100;

    private final WorkflowSite site;
    private final ResolvedWorkflow workflow;
    private final StepActions actions;
    private final WorkflowFrame frame;
    private final NodeNames names;
    private final Guards wholeGuards;
    private final ShortGuards guards;
    private final Problems report;
    private final String message;
    private final List<String> parts = new ArrayList<>();

    /** Takes the message of a failed run. */
    GuardedFlow(WorkflowSite site, StepActions actions, WorkflowFrame frame, NodeNames names, String message) {
        this.site = site;
        this.workflow = site.workflow();
        this.actions = actions;
        this.frame = frame;
        this.names = names;
        this.wholeGuards = new Guards(workflow);
        this.guards = new ShortGuards(wholeGuards, names);
        this.report = site.application().report();
        this.message = message;
    }

    /** The nodes that run the parts that were split off. */
    List<String> parts() {
        return List.copyOf(parts);
    }

    /** Writes the parts, and returns the nodes of the workflow's own file. */
    List<Xml> write() {
        List<ResolvedStep> placed = workflow.steps().stream()
                .filter(step -> !(step.work() instanceof Work.Ending))
                .toList();
        int longestName =
                placed.stream().mapToInt(step -> names.of(step).length()).max().orElse(0);
        Block forks = ForkPlanner.plan(placed, EXECUTION_PATH / (Math.max(longestName, 12) + 8) - 1, this::reportWaits);
        Block whole = new Block.Series(Stream.concat(
                        forks instanceof Block.Series series ? series.parts().stream() : Stream.of(forks), verdict())
                .toList());
        Conditions local = new Conditions(names, false);
        if (splitter(local, Set.of()).fits(whole)) {
            return nodes(whole, local);
        }
        Conditions conditions = new Conditions(
                names,
                workflow.onFailure() != Workflow.FailurePolicy.STOP
                        || !workflow.steps().stream().allMatch(ResolvedStep::isPlain));
        Block fitted = splitter(conditions, pinned(placed)).fit(guards.withPieces(whole));
        List<Xml> nodes =
                conditions.acrossFiles() ? withState(writePart(fitted, conditions)) : nodes(fitted, conditions);
        report.note(
                workflow.address(),
                "it is too long for one Oozie workflow, so " + Words.count(parts.size(), "part")
                        + " of it became sub-workflows");
        return nodes;
    }

    /** The stop steps, and then the failures that nothing recovered from. */
    private Stream<Block> verdict() {
        Truth failure = wholeGuards.unrecoveredFailure();
        List<Truth> failures = failure.kind() == Truth.Kind.ANY
                ? failure.parts()
                : failure.equals(Truth.FALSE) ? List.of() : List.of(failure);
        return Stream.concat(
                workflow.steps().stream()
                        .flatMap(step -> step.work() instanceof Work.Ending ending && !ending.succeeds()
                                ? Stream.of(new Block.Check(
                                        guards.guard(step),
                                        names.of(step),
                                        actions.valuesOf(step)
                                                .text(ending.message().isBlank() ? step.name() : ending.message())))
                                : Stream.empty()),
                IntStream.iterate(0, from -> from < failures.size(), from -> from + FAILURES_A_CHECK)
                        .mapToObj(from -> new Block.Check(
                                Truth.any(
                                        failures
                                                .subList(from, Math.min(failures.size(), from + FAILURES_A_CHECK))
                                                .stream()),
                                "",
                                "")));
    }

    private Splitter splitter(Conditions conditions, Set<String> pinned) {
        Map<String, Integer> lengths = new HashMap<>();
        return new Splitter(
                BUDGET - frame.length(),
                block -> block instanceof Block.Single single
                        ? lengths.computeIfAbsent(single.step().name(), name -> length(single.step(), conditions))
                        : lengthOfTest(block, conditions),
                step -> pinned.contains(names.of(step)),
                block -> writePart(block, conditions));
    }

    private static int lengthOfTest(Block block, Conditions conditions) {
        return block instanceof Block.Check check
                ? conditions.el(check.truth()).length() + 2 * check.message().length() + 500
                : conditions.el(((Block.Piece) block).truth()).length() + 1_000;
    }

    private int length(ResolvedStep step, Conditions conditions) {
        int name = names.of(step).length();
        int marker = 200 + 5 * name;
        int own = step.work() instanceof Work.Decision decision
                ? 2 * marker
                        + decision.cases().stream()
                                .mapToInt(option -> marker
                                        + 4 * option.name().length()
                                        + 2 * option.condition().length())
                                .sum()
                : actions.action(step, names.of(step)).length(1) + (guards.survives(step) ? 2 * marker : 0);
        return own
                + 2 * name
                + 40
                + 2 * step.note().length()
                + step.oozie().kept().values().stream().mapToInt(String::length).sum()
                + (guards.guard(step).equals(Truth.TRUE)
                        ? 0
                        : 3 * marker + conditions.el(guards.guard(step)).length());
    }

    /** Oozie's functions see only the nodes of their own file, so the steps that they name stay with those that call them. */
    private Set<String> pinned(List<ResolvedStep> steps) {
        Set<String> pinned = new HashSet<>();
        for (ResolvedStep step : steps) {
            List<String> texts = step.work() instanceof Work.Decision decision
                    ? decision.cases().stream()
                            .map(Action.Decision.Case::condition)
                            .toList()
                    : actions.action(step, names.of(step)).values().toList();
            List<String> named = texts.stream()
                    .flatMap(text -> NodeMentions.in(text).stream())
                    .toList();
            pinned.addAll(named);
            if (!named.isEmpty()) {
                pinned.add(names.of(step));
            }
            if (texts.stream().anyMatch(text -> text.contains("wf:lastErrorNode"))) {
                report.warning(
                        step.address(),
                        "its workflow is split, so wf:lastErrorNode() sees only the failures in the same part",
                        "name the step that failed, or shorten the workflow");
            }
        }
        return pinned;
    }

    private List<Xml> nodes(Block block, Conditions conditions) {
        return new NodeWriter(site, actions, guards, conditions).write(block, message);
    }

    private Block.Part writePart(Block block, Conditions conditions) {
        String name = names.fresh("part-" + (parts.size() + 1));
        Block.Part part = new Block.Part(name, site.pathOfPart(name));
        parts.add(name);
        frame.writePart(part, nodes(block, conditions));
        return part;
    }

    /** Runs the part with a folder for its markers. They outlast a failure, since a rerun skips the steps that wrote them. */
    private List<Xml> withState(Block.Part part) {
        String folder = "/user/${wf:user()}/.gridloom/${wf:id()}";
        Function<String, Xml> clearing = name ->
                StepActions.action(name, List.of(new Xml("fs").add(new Xml("delete").attribute("path", folder))));
        String first = names.single("clear-markers");
        String last = names.single("remove-markers");
        String failed = names.single("failed");
        String end = names.single("end");
        return List.of(
                new Xml("start").attribute("to", first),
                leading(clearing.apply(first), part.name(), failed),
                leading(
                        StepActions.action(
                                part.name(),
                                List.of(StepActions.subWorkflow(
                                        site.onCluster(El.literal(part.path())),
                                        Map.of(Conditions.STATE, folder),
                                        false))),
                        last,
                        failed),
                leading(clearing.apply(last), end, end),
                new Xml("kill").attribute("name", failed).add("message", message),
                new Xml("end").attribute("name", end));
    }

    private static Xml leading(Xml action, String ok, String error) {
        action.at("ok").attribute("to", ok);
        action.at("error").attribute("to", error);
        return action;
    }

    private void reportWaits(ForkPlanner.AddedWait wait) {
        ResolvedStep step = wait.later();
        List<ResolvedStep> added = wait.earlier();
        report.add(new Problem(
                Problem.Severity.NOTE,
                step.address(),
                "since Oozie's forks must nest, '" + step.name() + "' also waits for "
                        + added.stream()
                                .limit(WAITS_NAMED)
                                .map(ResolvedStep::name)
                                .collect(joining(", ")) + (added.size() > WAITS_NAMED ? " and others" : ""),
                "",
                added.stream().map(ResolvedStep::address).distinct().toList()));
    }
}
