package org.gridloom.exporters.azkaban;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.FlowRules;
import org.gridloom.model.run.Guards;
import org.gridloom.model.run.Truth;
import org.gridloom.model.text.AzkabanCondition;

/**
 * Rewrites decisions, failure links and endings as no-op jobs with Flow 2.0 conditions. Such a job either succeeds or
 * is cancelled, so it holds one truth value, and the start rules give "and", "or" and "not".
 *
 * <p>Azkaban fails the flow at once if a failed job has a follower without a start rule, and in the end if a last job
 * was cancelled. So a job whose failure is handled has only followers with rules, and one last job gives the verdict.
 */
public final class Gates {
    private final ResolvedWorkflow workflow;
    private final Guards guards;
    private final Problems report;
    private final Map<String, ResolvedStep> original = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final List<ResolvedStep> result = new ArrayList<>();
    private final Map<Truth, String> gates = new HashMap<>();
    /** For each step that may not succeed, the job that shows whether it did. */
    private final Map<String, String> successes = new HashMap<>();

    private ResolvedStep current;

    private Gates(ResolvedWorkflow workflow, Problems report) {
        this.workflow = workflow;
        this.guards = new Guards(workflow);
        this.report = report;
        workflow.steps().forEach(step -> original.put(step.name(), step));
        taken.addAll(original.keySet());
        taken.add(RelativePath.fileName(workflow.id()));
    }

    /** A workflow that has only start rules and conditions is already in Azkaban's terms. */
    public static ResolvedWorkflow compile(ResolvedWorkflow workflow, Problems report) {
        boolean isNative = workflow.steps().stream()
                .allMatch(step ->
                        step.withStart(StartRule.BY_LINKS).withCondition("").isPlain());
        workflow.steps().stream()
                .filter(step -> isNative && step.start().watchesOutcomes())
                .findFirst()
                .ifPresent(
                        step -> report.note(
                                step.address().at("start"),
                                "with start rules alone, Azkaban judges a run by its last jobs, and survives a failure only if every follower has a rule; failure links mean the same on every scheduler"));
        return isNative ? workflow : new Gates(workflow, report).compile();
    }

    /** A step's start rule and condition as Azkaban writes them; empty for the usual rule. */
    public static String conditionOf(ResolvedStep step) {
        String macro = step.start().watchesOutcomes() ? step.start().name().toLowerCase(Locale.ROOT) : "";
        return macro.isEmpty() || step.condition().isEmpty()
                ? macro + step.condition()
                : macro + " && (" + step.condition() + ")";
    }

    private ResolvedWorkflow compile() {
        List<Truth> faults = new ArrayList<>(List.of(guards.unrecoveredFailure()));
        for (ResolvedStep step : new FlowRules(workflow).endingsFirst()) {
            current = step;
            if (!(step.work() instanceof Work.Ending ending)) {
                add(step);
            } else if (!ending.succeeds()) {
                faults.add(guards.guard(step));
                report.note(step.address(), "Azkaban fails the flow at its end, and shows no message");
            }
        }
        List<String> verdict = gatesOf(Truth.any(faults.stream()).not());
        Set<String> last = new LinkedHashSet<>();
        result.forEach(step -> last.add(step.name()));
        result.forEach(step -> step.sources().forEach(last::remove));
        verdict.forEach(last::remove);
        verdict.addAll(afterAll(last, "all-settled"));
        String outcome = gate("outcome", StartRule.BY_LINKS, verdict, "");
        return workflow.withSteps(result).withTargets(List.of(outcome)).withOnFailure(Workflow.FailurePolicy.STOP);
    }

    private void add(ResolvedStep step) {
        if (!step.condition().isEmpty()) {
            report.error(
                    step.address().at("condition"),
                    "a start condition cannot be combined with decisions, failure links or endings",
                    "make it a decision");
        }
        if (guards.survives(step) && step.work() instanceof Work.Child) {
            report.error(
                    step.address(),
                    "a failure inside a child stops the whole Azkaban flow, so nothing can react to it",
                    "handle it inside the child, or export to Oozie");
        }
        List<String> sources = gatesOf(guards.guard(step));
        sources.addAll(afterAll(
                step.sources().stream()
                        .map(source -> successes.getOrDefault(source, source))
                        .filter(source -> !sources.contains(source))
                        .toList(),
                "before-" + step.name()));
        result.add(step.with()
                .work(step.work() instanceof Work.Decision ? ResolvedJob.NOTHING : step.work())
                .start(StartRule.BY_LINKS)
                .links(sources.stream().distinct().map(Link::after).toList())
                .build());
        if (!guards.succeeded(step).equals(Truth.TRUE)) {
            successes.put(
                    step.name(),
                    gate(
                            step.name() + "-succeeded",
                            guards.survives(step) ? StartRule.ONE_SUCCESS : StartRule.BY_LINKS,
                            List.of(step.name()),
                            ""));
            gates.putIfAbsent(guards.succeeded(step), successes.get(step.name()));
        }
        if (step.work() instanceof Work.Decision decision) {
            addCases(step, decision);
        }
    }

    private void addCases(ResolvedStep step, Work.Decision decision) {
        List<String> earlier = new ArrayList<>();
        Supplier<List<String>> ifNoneEarlier = () -> earlier.isEmpty()
                ? List.of(step.name())
                : List.of(step.name(), gate(step.name() + "-undecided", StartRule.ALL_FAILED, earlier, ""));
        for (Action.Decision.Case option : decision.cases()) {
            AzkabanCondition condition = new AzkabanCondition(option.condition());
            if (condition.strangeOperand().isPresent()
                    || condition.macros() > 0
                    || !original.keySet().containsAll(condition.jobs())) {
                report.error(
                        step.address().at("decision", option.name()),
                        "Azkaban cannot evaluate '" + option.condition() + "'",
                        "compare an earlier job's ${job:key} with whole numbers and quoted text");
            }
            earlier.add(gate(
                    step.name() + "-" + option.name(), StartRule.BY_LINKS, ifNoneEarlier.get(), option.condition()));
            gates.put(Truth.chose(step.name(), option.name()), earlier.get(earlier.size() - 1));
        }
        gates.put(
                Truth.chose(step.name(), Action.Decision.OTHERWISE),
                gate(step.name() + "-" + Action.Decision.OTHERWISE, StartRule.BY_LINKS, ifNoneEarlier.get(), ""));
    }

    /** Dependencies that are met once the jobs have settled, however they did. A step that always succeeds stands for itself. */
    private List<String> afterAll(Collection<String> jobs, String wantedName) {
        List<String> uncertain =
                jobs.stream().filter(job -> !original.containsKey(job)).toList();
        return Stream.concat(
                        jobs.stream().filter(original::containsKey),
                        uncertain.isEmpty()
                                ? Stream.empty()
                                : Stream.of(gate(wantedName, StartRule.ALL_DONE, uncertain, "")))
                .toList();
    }

    /** The jobs that all succeed just if the statement holds. */
    private List<String> gatesOf(Truth truth) {
        List<Truth> parts = truth.equals(Truth.TRUE)
                ? List.of()
                : truth.kind() == Truth.Kind.ALL && !gates.containsKey(truth) ? truth.parts() : List.of(truth);
        return parts.stream().map(this::gateOf).collect(Collectors.toCollection(ArrayList::new));
    }

    private String gateOf(Truth truth) {
        if (gates.containsKey(truth)) {
            return gates.get(truth);
        }
        String name = "if-" + current.name();
        String gate = switch (truth.kind()) {
            case TRUE -> gate("always", StartRule.BY_LINKS, List.of(), "");
            case FALSE -> gate("never", StartRule.ALL_FAILED, List.of(gateOf(Truth.TRUE)), "");
            case RAN -> gateOf(guards.guard(original.get(truth.step())));
            case FAILED -> {
                List<String> sources = gatesOf(guards.guard(original.get(truth.step())));
                String unsuccessful = gate(
                        truth.step() + (sources.isEmpty() ? "-failed" : "-did-not-succeed"),
                        StartRule.ALL_FAILED,
                        List.of(successes.get(truth.step())),
                        "");
                sources.add(unsuccessful);
                yield sources.size() == 1
                        ? unsuccessful
                        : gate(truth.step() + "-failed", StartRule.BY_LINKS, sources, "");
            }
            // Only a case that the decision lacks gets here, and that has been reported.
            case CHOSE -> gateOf(Truth.FALSE);
            case NOT ->
                gate(name, StartRule.ALL_FAILED, List.of(gateOf(truth.parts().get(0))), "");
            case ALL -> gate(name, StartRule.BY_LINKS, gatesOf(truth), "");
            case ANY ->
                gate(
                        name,
                        StartRule.ONE_SUCCESS,
                        truth.parts().stream().map(this::gateOf).toList(),
                        "");
        };
        gates.put(truth, gate);
        return gate;
    }

    private String gate(String wantedName, StartRule rule, List<String> sources, String condition) {
        String name = Names.unused(Names.qualifiable(wantedName), candidate -> !taken.add(candidate));
        result.add(ResolvedStep.of(
                        name,
                        current.address(),
                        ResolvedJob.NOTHING,
                        sources.stream().distinct().map(Link::after).toList(),
                        "")
                .withStart(rule)
                .withCondition(condition));
        return name;
    }
}
