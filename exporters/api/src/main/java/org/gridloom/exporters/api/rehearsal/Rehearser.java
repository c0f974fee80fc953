package org.gridloom.exporters.api.rehearsal;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Takes a workflow through the {@link Interpreter}, and works out each step's values when its turn comes. */
public final class Rehearser implements Interpreter.World {
    private final Setting setting;
    private final Scheduler.Stage stage;
    private final String path;
    private final int depth;
    private final Map<String, List<Fact>> facts = new HashMap<>();
    private final Map<String, List<Rehearsal.Turn>> inner = new HashMap<>();
    private final Map<String, String> chosen = new HashMap<>();

    /**
     * What all workflows of a run share.
     *
     * @param undecided gathers the steps at which only the run itself can tell the route
     */
    private record Setting(ResolvedProject design, LocalDateTime date, WhatIf whatIf, List<String> undecided) {}

    private Rehearser(Setting setting, Scheduler.Stage stage, String path, int depth) {
        this.setting = setting;
        this.stage = stage;
        this.path = path;
        this.depth = depth;
    }

    public static Rehearsal rehearse(Scheduler scheduler, Start start, LocalDateTime asked, WhatIf whatIf) {
        Scheduler.Opening opening = scheduler.open(start, Optional.of(asked));
        LocalDateTime date = opening.businessDate().orElse(asked);
        List<Fact> facts = new ArrayList<>(opening.facts());
        List<Rehearsal.Turn> turns = new ArrayList<>();
        Setting setting = new Setting(scheduler.design(), date, whatIf, new ArrayList<>());
        boolean succeeded = true;
        if (opening.stage().isPresent()) {
            succeeded = new Rehearser(setting, opening.stage().get(), "", 0).run(turns, facts);
            facts.addAll(opening.stage().get().ending(succeeded));
        }
        Set<String> spared = new TreeSet<>(whatIf.failing());
        turns.stream()
                .filter(turn -> turn.outcome() == Interpreter.Outcome.FAILED)
                .map(Rehearsal.Turn::path)
                .forEach(spared::remove);
        spared.forEach(step -> facts.add(Fact.Kind.NOTE.of(step + " does not run on this route, so it does not fail")));
        return new Rehearsal(
                start,
                scheduler.name(),
                scheduler.design().grid().name(),
                date,
                sorted(facts),
                turns,
                succeeded,
                setting.undecided());
    }

    @Override
    public boolean fails(ResolvedStep step) {
        String own = RelativePath.join(path, step.name());
        List<Fact> found = new ArrayList<>(stage.facts(step));
        boolean fails = setting.whatIf().failing().contains(own);
        addPaths(step, found);
        if (!step.condition().isEmpty()) {
            found.add(Fact.Kind.NOTE.of("it starts only if " + Unknown.RUN_TIME.of(step.condition())));
            setting.undecided().add(own);
        }
        if (step.work() instanceof Work.Decision decision) {
            chosen.put(step.name(), choose(step, decision, own, found));
        } else if (step.work() instanceof Work.Child child) {
            inner.put(step.name(), new ArrayList<>());
            // One that is made to fail as a whole does not say how far it got.
            fails = fails
                    || !new Rehearser(setting, stage.child(step, child), own, depth + 1)
                            .run(inner.get(step.name()), found);
        } else if (step.work() instanceof Work.External) {
            found.add(Fact.Kind.NOTE.of("its workflow is not in the project, so its steps are not rehearsed"));
        }
        facts.put(step.name(), sorted(found));
        if (fails) {
            stage.failed(step);
        }
        return fails;
    }

    @Override
    public String caseOf(String decision) {
        return chosen.getOrDefault(decision, Action.Decision.OTHERWISE);
    }

    private boolean run(List<Rehearsal.Turn> turns, List<Fact> around) {
        Interpreter.Run run = Interpreter.run(stage.workflow(), this);
        Map<String, ResolvedStep> steps = new HashMap<>();
        stage.workflow().steps().forEach(step -> steps.put(step.name(), step));
        run.outcomes().forEach((name, outcome) -> {
            turns.add(new Rehearsal.Turn(
                    RelativePath.join(path, name),
                    depth,
                    steps.get(name),
                    outcome,
                    facts.getOrDefault(name, List.of())));
            turns.addAll(inner.getOrDefault(name, List.of()));
        });
        if (run.cutShort() && !facts.keySet().equals(leadingToFailure(run, steps))) {
            around.add(Fact.Kind.NOTE.of("a failure stops " + stage.workflow().id()
                    + ", so steps that run beside it may not get their turn"));
        }
        return run.succeeded();
    }

    /** If no other step runs, a failure has none to cut short. */
    private Set<String> leadingToFailure(Interpreter.Run run, Map<String, ResolvedStep> steps) {
        List<String> failed = run.outcomes().keySet().stream()
                .filter(name -> run.outcomes().get(name) == Interpreter.Outcome.FAILED)
                .toList();
        return Dependencies.withAncestors(
                        failed.subList(failed.size() - 1, failed.size()),
                        name -> steps.get(name).sources())
                .stream()
                .filter(run::ran)
                .collect(toSet());
    }

    private String choose(ResolvedStep step, Work.Decision decision, String own, List<Fact> found) {
        if (setting.whatIf().cases().containsKey(own)) {
            found.add(Fact.Kind.NOTE.of(
                    "it is made to choose " + setting.whatIf().cases().get(own)));
            return setting.whatIf().cases().get(own);
        }
        List<String> open = new ArrayList<>();
        String choice = Action.Decision.OTHERWISE;
        for (Action.Decision.Case option : decision.cases()) {
            String holds = stage.condition(step, option.condition());
            if (holds.strip().equals("true")) {
                choice = option.name();
                break;
            } else if (Unknown.isIn(holds)) {
                open.add(option.name());
            }
        }
        if (!open.isEmpty()) {
            setting.undecided().add(own);
        }
        found.add(Fact.Kind.NOTE.of(
                open.isEmpty()
                        ? "it chooses " + choice
                        : "its choice is known only at run time; this route is " + choice + ", and it could be "
                                + String.join(" or ", open)));
        return choice;
    }

    private void addPaths(ResolvedStep step, List<Fact> found) {
        Map.of(Fact.Kind.READS, step.reads(), Fact.Kind.WRITES, step.writes())
                .forEach((kind, uses) -> uses.stream()
                        .filter(use -> setting.design().views().containsKey(use.view()))
                        .forEach(use -> setting.design()
                                .views()
                                .get(use.view())
                                .locations(use)
                                .forEach(location -> found.add(kind.of(text(step, location))))));
        if (step.work() instanceof ResolvedJob job) {
            job.reads().values().forEach(named -> found.add(Fact.Kind.READS.of(text(step, named))));
            job.writes().values().forEach(named -> found.add(Fact.Kind.WRITES.of(text(step, named))));
        }
    }

    private String text(ResolvedStep step, String value) {
        return !Placeholders.mayHaveAny(value)
                ? value
                : stage.text(
                        step,
                        Placeholders.rewrite(
                                value,
                                piece -> piece instanceof RunDate run ? run.valueAt(setting.date()) : piece.source()));
    }

    /** A path is named once, however many settings lead to it. */
    private static List<Fact> sorted(List<Fact> facts) {
        Set<Fact> paths = new HashSet<>();
        List<Fact> sorted = new ArrayList<>(facts);
        sorted.removeIf(fact -> !fact.kind().isSetting() && fact.kind() != Fact.Kind.RUNS && !paths.add(fact));
        sorted.sort(Comparator.comparing(Fact::kind));
        return sorted;
    }
}
