package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.gridloom.model.design.Action;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Guards;
import org.gridloom.model.run.Truth;

/** Writes the nodes of one workflow file and the transitions between them. */
final class NodeWriter {
    /**
     * Oozie's validator walks every path from the start, so each decision in a row doubles its work. It passes a
     * join only once, so beyond this many paths a decision is given a fork of its own.
     */
    private static final long MOST_PATHS = 64;

    private final StepActions actions;
    private final Guards guards;
    private final NodeNames names;
    private final List<Xml> nodes = new ArrayList<>();
    private final Conditions conditions;
    private int forks;

    /** A stretch of nodes whose last transitions are set once the next stretch is known. */
    private record Stretch(String entry, List<Xml> exits, long paths) {
        void leadTo(String next) {
            exits.forEach(exit -> exit.attribute("to", next));
        }
    }

    NodeWriter(StepActions actions, Guards guards, NodeNames names) {
        this.actions = actions;
        this.guards = guards;
        this.names = names;
        this.conditions = new Conditions(names);
    }

    /**
     * From {@code start} to {@code end}.
     *
     * @param judged the steps whose outcomes decide, at the end, how the run went
     */
    List<Xml> write(Block block, List<ResolvedStep> judged) {
        Xml start = new Xml("start");
        nodes.add(start);
        Stretch body = stretch(block, 1);
        String last = verdict(judged);
        body.leadTo(last);
        start.attribute("to", body.entry().isEmpty() ? last : body.entry());
        nodes.add(new Xml("kill")
                .attribute("name", names.single("failed"))
                .add("message", "Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}"));
        nodes.add(new Xml("end").attribute("name", names.single("end")));
        return nodes;
    }

    private String verdict(List<ResolvedStep> judged) {
        Xml cases = new Xml("switch");
        List<Xml> stops = new ArrayList<>();
        for (ResolvedStep step : judged) {
            if (step.work() instanceof Work.Ending ending && !ending.succeeds()) {
                cases.add(new Xml("case", conditions.el(guards.guard(step))).attribute("to", names.of(step)));
                stops.add(new Xml("kill")
                        .attribute("name", names.of(step))
                        .add(
                                "message",
                                actions.valuesOf(step)
                                        .text(ending.message().isBlank() ? step.name() : ending.message())));
            }
        }
        Truth failed = guards.unrecoveredFailure();
        if (stops.isEmpty() && failed.equals(Truth.FALSE)) {
            return names.single("end");
        }
        if (!failed.equals(Truth.FALSE)) {
            cases.add(new Xml("case", conditions.el(failed)).attribute("to", names.single("failed")));
        }
        nodes.add(new Xml("decision")
                .attribute("name", names.single("outcome"))
                .add(cases.add(new Xml("default").attribute("to", names.single("end")))));
        nodes.addAll(stops);
        return names.single("outcome");
    }

    /** Takes, and returns, the number of paths that lead here. */
    private Stretch stretch(Block block, long paths) {
        if (block instanceof Block.Series series) {
            Stretch whole = new Stretch("", List.of(), paths);
            for (Block part : series.parts()) {
                Stretch next = stretch(part, whole.paths());
                whole.leadTo(next.entry());
                whole = new Stretch(whole.entry().isEmpty() ? next.entry() : whole.entry(), next.exits(), next.paths());
            }
            return whole;
        }
        if (block instanceof Block.Parallel parallel) {
            return fork(
                    parallel.parts().stream()
                            .<Supplier<Stretch>>map(part -> () -> part instanceof Block.Single single
                                    ? step(single.step(), paths)
                                    : stretch(part, paths))
                            .toList(),
                    paths);
        }
        if (block instanceof Block.Part part) {
            Xml action = new Xml("action")
                    .attribute("name", part.name())
                    .add(StepActions.subWorkflow(El.wrap(Needs.APP_ROOT) + "/" + El.literal(part.folder()), Map.of()));
            return new Stretch(part.name(), List.of(transitions(action, names.single("failed"))), paths);
        }
        ResolvedStep step = ((Block.Single) block).step();
        return paths * ways(step) > MOST_PATHS && ways(step) > 1
                ? fork(List.of(() -> step(step, paths)), paths)
                : step(step, paths);
    }

    private Stretch fork(List<Supplier<Stretch>> branches, long paths) {
        forks++;
        String name = names.fresh("fork-" + forks);
        String joinName = names.fresh("join-" + forks);
        Xml fork = new Xml("fork").attribute("name", name);
        nodes.add(fork);
        for (Supplier<Stretch> branch : branches) {
            Stretch written = branch.get();
            fork.add(new Xml("path").attribute("start", written.entry()));
            written.leadTo(joinName);
        }
        if (branches.size() == 1) {
            fork.add(new Xml("path").attribute("start", joinName));
        }
        Xml join = new Xml("join").attribute("name", joinName);
        nodes.add(join);
        return new Stretch(name, List.of(join), paths);
    }

    private int ways(ResolvedStep step) {
        return (step.work() instanceof Work.Decision decision
                        ? Math.max(2, decision.cases().size() + 1)
                        : guards.survives(step) ? 2 : 1)
                + (guards.guard(step).equals(Truth.TRUE) ? 0 : 1);
    }

    private Stretch step(ResolvedStep step, long paths) {
        if (!step.note().isBlank()) {
            nodes.add(Xml.comment(step.note()));
        }
        List<Xml> exits = new ArrayList<>();
        String entry = names.of(step);
        if (!guards.guard(step).equals(Truth.TRUE)) {
            entry = names.guardOf(step.name());
            exits.add(new Xml("default"));
            nodes.add(new Xml("decision")
                    .attribute("name", entry)
                    .add(new Xml("switch")
                            .add(new Xml("case", conditions.el(guards.guard(step))).attribute("to", names.of(step)))
                            .add(exits.get(0))));
        }
        if (step.work() instanceof Work.Decision decision) {
            decide(step, decision, exits);
        } else if (guards.survives(step)) {
            exits.add(transitions(actions.action(step, names.of(step)), names.failureOf(step.name())));
            exits.add(marker(names.failureOf(step.name())));
        } else {
            exits.add(transitions(actions.action(step, names.of(step)), names.single("failed")));
        }
        return new Stretch(entry, exits, paths * ways(step));
    }

    private void decide(ResolvedStep step, Work.Decision decision, List<Xml> exits) {
        Xml cases = new Xml("switch");
        String otherwise = names.caseOf(step.name(), Action.Decision.OTHERWISE);
        nodes.add(new Xml("decision").attribute("name", names.of(step)).add(cases));
        for (Action.Decision.Case option : decision.cases()) {
            String marker = names.caseOf(step.name(), option.name());
            cases.add(new Xml("case", actions.valuesOf(step).condition(option.condition())).attribute("to", marker));
            exits.add(marker(marker));
        }
        // The schema wants at least one case.
        if (decision.cases().isEmpty()) {
            cases.add(new Xml("case", El.wrap("true")).attribute("to", otherwise));
        }
        cases.add(new Xml("default").attribute("to", otherwise));
        exits.add(marker(otherwise));
    }

    /** A node that does nothing; that a transition led to it is what later guards read. */
    private Xml marker(String name) {
        return transitions(new Xml("action").attribute("name", name).add(new Xml("fs")), names.single("failed"));
    }

    /** Adds the action, and returns its {@code ok} transition. */
    private Xml transitions(Xml action, String onError) {
        Xml ok = new Xml("ok");
        nodes.add(action.add(ok).add(new Xml("error").attribute("to", onError)));
        return ok;
    }
}
