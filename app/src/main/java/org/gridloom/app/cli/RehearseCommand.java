package org.gridloom.app.cli;

import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.gridloom.app.operations.Rehearsing;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.api.rehearsal.WhatIf;
import org.gridloom.exporters.api.rehearsal.Works;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.store.ProjectFolder;

final class RehearseCommand extends ProjectCommand {
    private final Supplier<LocalDateTime> date = businessDate();
    private final Supplier<Optional<String>> workflow = option(
            "--workflow", "WORKFLOW", "The workflow, as its schedules run it. Needed if several run by themselves.");
    private final Supplier<Optional<String>> schedule = option("--schedule", "SCHEDULE", "A schedule, in its place.");
    private final Supplier<Optional<String>> bundle =
            option("--bundle", "BUNDLE", "Each member of a bundle, in its place.");
    private final BooleanSupplier once = flag("--once", "The workflow as submit runs it, without a schedule.");
    private final Supplier<Optional<String>> failing = option(
            "--fail", "STEP", "A step that fails, or several with commas between them. A child's is CHILD/STEP.");
    private final Supplier<Map<String, String>> cases =
            pairs("--case", "Makes the decision NAME choose the case VALUE.");
    private final Supplier<Map<String, String>> parameters = pairs("--param", "A value that is given at submit time.");
    private final Supplier<Optional<String>> target =
            option("--target", "TARGET", "Whose rules hold: oozie or azkaban. The grid's, by default.");
    private final BooleanSupplier details = flag("--details", "Shows every setting, inherited ones too.");

    RehearseCommand() {
        super("Shows what a run would do, without contacting anything.");
    }

    @Override
    int run() {
        if (once.getAsBoolean() && (schedule.get().isPresent() || bundle.get().isPresent())) {
            throw wrongUsage("--once runs no schedule, so it goes with neither --schedule nor --bundle");
        }
        Optional<Rehearsing.Target> rules = target.get()
                .map(word -> Words.parse(Rehearsing.Target.class, word.replace("azkaban2", "azkaban"))
                        .orElseThrow(() -> wrongUsage("'" + word + "' is not a scheduler; choose oozie or azkaban")));
        LocalDateTime at = date.get();
        ProjectFolder folder = open();
        Rehearsing rehearsing = new Rehearsing(folder.project(), choice(), rules, parameters.get());
        if (!rehearsing.errors().isEmpty()) {
            new ProblemPrinter(folder, rehearsing.errors()).print(err());
            return 1;
        }
        List<Start> starts = starts(rehearsing);
        WhatIf whatIf = failing.get().isEmpty() && cases.get().isEmpty()
                ? WhatIf.ALL_GOES_WELL
                : whatIf(starts.stream().map(rehearsing::steps).reduce(Map.of(), Ordered::merged));
        String gap = "";
        for (Start start : starts) {
            out().print(gap);
            rehearsing.rehearse(start, at, whatIf).write(details.getAsBoolean(), out()::print);
            gap = "\n";
        }
        return 0;
    }

    private List<Start> starts(Rehearsing rehearsing) {
        List<Start> starts = narrowed(
                narrowed(rehearsing.starts(), "bundle", bundle.get(), Start::bundle),
                "schedule",
                schedule.get(),
                Start::schedule);
        Optional<String> named = workflow.get();
        if (named.isEmpty() && schedule.get().isEmpty() && bundle.get().isEmpty()) {
            if (rehearsing.roots().size() != 1) {
                throw new Failure(
                        rehearsing.roots().isEmpty()
                                ? "there is no workflow to rehearse"
                                : "say with --workflow which one to rehearse; the project has "
                                        + Words.some(rehearsing.roots(), 30));
            }
            named = Optional.of(rehearsing.roots().get(0));
        }
        List<Start> all = narrowed(starts, "workflow", named, Start::workflow);
        boolean isScheduled = !once.getAsBoolean() && all.stream().anyMatch(Start::isScheduled);
        // A bundle's member that adds nothing would only repeat its schedule.
        Set<List<Object>> seen = new HashSet<>();
        return all.stream()
                .filter(start -> start.isScheduled() == isScheduled
                        && seen.add(List.of(start.schedule(), start.file(), start.parameters())))
                .toList();
    }

    private static List<Start> narrowed(
            List<Start> starts, String noun, Optional<String> wanted, Function<Start, String> name) {
        List<String> names = starts.stream()
                .map(name)
                .filter(own -> !own.isEmpty())
                .distinct()
                .toList();
        return wanted.map(given -> find(noun, given, names))
                .map(found -> starts.stream()
                        .filter(start -> name.apply(start).equals(found))
                        .toList())
                .orElse(starts);
    }

    private WhatIf whatIf(Map<String, ResolvedStep> steps) {
        WhatIf whatIf = WhatIf.ALL_GOES_WELL;
        for (String step : Words.list(failing.get().orElse(""))) {
            whatIf = whatIf.withFailure(
                    find(
                            "step that can fail",
                            step,
                            steps.keySet().stream()
                                    .filter(path ->
                                            Works.canFail(steps.get(path).work()))
                                    .toList()),
                    true);
        }
        for (Map.Entry<String, String> option : cases.get().entrySet()) {
            String decision = find(
                    "decision",
                    option.getKey(),
                    steps.keySet().stream()
                            .filter(path -> !Works.cases(steps.get(path).work()).isEmpty())
                            .toList());
            whatIf = whatIf.withCase(
                    decision,
                    find(
                            "case",
                            option.getValue(),
                            Works.cases(steps.get(decision).work())));
        }
        return whatIf;
    }

    /** The end of a path is enough, where only one ends so. */
    private static String find(String noun, String given, List<String> names) {
        List<String> found = names.contains(given)
                ? List.of(given)
                : names.stream().filter(name -> name.endsWith("/" + given)).toList();
        if (found.size() == 1) {
            return found.get(0);
        }
        throw new Failure(
                found.isEmpty()
                        ? "'" + given + "' is no " + noun + " here; "
                                + Spelling.suggest(given, names)
                                        .orElse(
                                                names.isEmpty()
                                                        ? "there is none"
                                                        : "choose from " + Words.some(names, 30))
                        : "'" + given + "' could be " + Words.some(found, 12) + "; give its whole path");
    }
}
