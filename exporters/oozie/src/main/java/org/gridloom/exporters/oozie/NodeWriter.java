package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.gridloom.exporters.oozie.forks.Block;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Action;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Truth;

/** Writes the nodes of one workflow file, with guards where links can be untaken, and the transitions between them. */
final class NodeWriter {
    static final String USUAL_MESSAGE = "Step ${wf:lastErrorNode()} failed: ${wf:errorMessage(wf:lastErrorNode())}";

    /**
     * Oozie's validator walks every path from the start, so each decision in a row doubles its work. It passes a join only
     * once, so beyond this many paths a decision is given a fork of its own.
     */
    private static final long MOST_PATHS = 64;

    private final WorkflowSite site;
    private final StepActions actions;
    private final ShortGuards guards;
    private final NodeNames names;
    private final Conditions conditions;
    private final List<Xml> nodes = new ArrayList<>();
    private final String failed;
    private int forks;

    /** A stretch of nodes whose last transitions are set once the next stretch is known. */
    private record Stretch(String entry, List<Xml> exits, long paths) {
        void leadTo(String next) {
            exits.forEach(exit -> exit.attribute("to", next));
        }
    }

    NodeWriter(WorkflowSite site, StepActions actions, ShortGuards guards, Conditions conditions) {
        this.site = site;
        this.actions = actions;
        this.guards = guards;
        this.names = conditions.names();
        this.conditions = conditions;
        String imported = site.workflow().oozie().flow().kill();
        this.failed = names.single(imported.isEmpty() ? "failed" : imported);
    }

    /** Adds the default. The schema wants at least one case. */
    static Xml closed(Xml cases, String otherwise) {
        if (cases.children().isEmpty()) {
            cases.add(new Xml("case", El.wrap("true")).attribute("to", otherwise));
        }
        return cases.add(new Xml("default").attribute("to", otherwise));
    }

    /** From {@code start} to {@code end}. */
    List<Xml> write(Block block, String message) {
        Xml start = new Xml("start");
        nodes.add(start);
        Stretch body = stretch(block, 1);
        body.leadTo(names.single("end"));
        start.attribute("to", body.entry().isEmpty() ? names.single("end") : body.entry());
        nodes.add(new Xml("kill").attribute("name", failed).add("message", message));
        nodes.add(new Xml("end").attribute("name", names.single("end")));
        return nodes;
    }

    /** Takes, and returns, the number of paths that lead here. */
    private Stretch stretch(Block block, long paths) {
        if (block instanceof Block.Series series) {
            Stretch whole = new Stretch("", List.of(), paths);
            for (Block part : series.parts()) {
                Stretch next = stretch(part, whole.paths());
                if (!next.entry().isEmpty()) {
                    whole.leadTo(next.entry());
                    whole = new Stretch(
                            whole.entry().isEmpty() ? next.entry() : whole.entry(), next.exits(), next.paths());
                }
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
            return new Stretch(
                    part.name(),
                    List.of(add(
                            StepActions.action(
                                    part.name(),
                                    List.of(StepActions.subWorkflow(
                                            site.onCluster(El.literal(part.path())), Map.of(), false))),
                            failed)),
                    paths);
        }
        if (block instanceof Block.Check check) {
            return check(check, paths);
        }
        if (block instanceof Block.Piece piece) {
            return branching(2, paths, () -> piece(piece, paths));
        }
        ResolvedStep step = ((Block.Single) block).step();
        return branching(ways(step), paths, () -> step(step, paths));
    }

    /** A stretch with that many ways through it, in a fork of its own if they would make too many paths. */
    private Stretch branching(int ways, long paths, Supplier<Stretch> stretch) {
        return ways > 1 && paths * ways > MOST_PATHS ? fork(List.of(stretch), paths) : stretch.get();
    }

    private Stretch check(Block.Check check, long paths) {
        String name = names.fresh("outcome");
        Xml passed = test(name, check.truth(), check.kill().isEmpty() ? failed : check.kill());
        if (!check.kill().isEmpty()) {
            nodes.add(new Xml("kill").attribute("name", check.kill()).add("message", check.message()));
        }
        return new Stretch(name, List.of(passed), paths);
    }

    private Stretch piece(Block.Piece piece, long paths) {
        String marker = names.caseOf(piece.name(), Block.Piece.HOLDS);
        Xml otherwise = test(piece.name(), piece.truth(), marker);
        return new Stretch(piece.name(), List.of(otherwise, add(conditions.marker(marker), failed)), paths * 2);
    }

    /** Adds a decision with one case, and returns its default. */
    private Xml test(String name, Truth truth, String ifItHolds) {
        Xml otherwise = new Xml("default");
        nodes.add(new Xml("decision")
                .attribute("name", name)
                .add(new Xml("switch")
                        .add(new Xml("case", conditions.el(truth)).attribute("to", ifItHolds))
                        .add(otherwise)));
        return otherwise;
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
            String first = conditions.acrossFiles() ? names.startOf(step.name()) : names.of(step);
            exits.add(test(entry, guards.guard(step), first));
            if (conditions.acrossFiles()) {
                add(conditions.marker(first), failed).attribute("to", names.of(step));
            }
        }
        if (step.work() instanceof Work.Decision decision) {
            decide(step, decision, exits);
        } else if (guards.survives(step)) {
            exits.add(add(actions.action(step, names.of(step)), names.failureOf(step.name())));
            exits.add(add(conditions.marker(names.failureOf(step.name())), failed));
        } else {
            exits.add(add(actions.action(step, names.of(step)), failed));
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
            exits.add(add(conditions.marker(marker), failed));
        }
        closed(cases, otherwise);
        exits.add(add(conditions.marker(otherwise), failed));
    }

    /** Adds the action, and returns its {@code ok} transition. */
    private Xml add(Xml action, String onError) {
        List<Xml> parts = action.children();
        int error = parts.size() - (parts.get(parts.size() - 1).name().equals("error") ? 1 : 2);
        parts.get(error).attribute("to", onError);
        nodes.add(action);
        return parts.get(error - 1);
    }
}
