package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Problems;

/** Turns a workflow's resolved steps into the graph that runs. */
final class Wiring {
    private final Map<String, ResolvedStep> steps = new LinkedHashMap<>();
    private final Problems problems;

    Wiring(List<ResolvedStep> given, Problems problems) {
        given.forEach(step -> steps.put(step.name(), step));
        steps.replaceAll((name, step) -> step.links().stream().allMatch(link -> steps.containsKey(link.from()))
                ? step
                : step.withLinks(step.links().stream()
                        .filter(link -> steps.containsKey(link.from()))
                        .toList()));
        this.problems = problems;
    }

    /** Drops the steps that never start, with all that only they would start. */
    void dropNeverStarted() {
        if (steps.values().stream().noneMatch(step -> step.start() == StartRule.NEVER)) {
            return;
        }
        for (ResolvedStep step : inOrder()) {
            List<Link> live = step.links().stream()
                    .filter(link -> steps.containsKey(link.from()))
                    .toList();
            if (step.start() == StartRule.NEVER
                    || (live.isEmpty() && !step.links().isEmpty())) {
                steps.remove(step.name());
            } else {
                steps.put(step.name(), step.withLinks(live));
            }
        }
    }

    /** With targets, drops the steps that lead to none of them. */
    void dropUntargeted(List<String> targets) {
        if (targets.isEmpty()) {
            return;
        }
        Set<String> reached = Dependencies.withAncestors(
                targets, name -> steps.containsKey(name) ? steps.get(name).sources() : List.of());
        // Cycles among the dropped steps are faults all the same.
        inOrder();
        steps.values().stream()
                .filter(step -> !reached.contains(step.name()) && !(step.work() instanceof Work.MarkDone))
                .forEach(step -> problems.warning(
                        step.address(),
                        "unreachable: it leads to no target of its workflow, so it is left out",
                        "link it to one, or add it to the targets"));
        steps.values()
                .removeIf(step -> !reached.contains(step.name())
                        && !(step.work() instanceof Work.MarkDone && reached.containsAll(step.sources())));
    }

    /** The declared targets, and then every last step that they leave out. */
    static List<String> finishers(List<String> declared, List<ResolvedStep> steps) {
        Set<String> last = new LinkedHashSet<>();
        steps.forEach(step -> last.add(step.name()));
        Set<String> targets = new LinkedHashSet<>(declared);
        targets.retainAll(last);
        steps.forEach(step -> step.links().forEach(link -> last.remove(link.from())));
        targets.addAll(last);
        return List.copyOf(targets);
    }

    /** Puts each view's writers before its readers, and a step that writes its done flags after them. */
    void orderByViews(Map<String, ResolvedView> views, Function<ResolvedStep, ViewTraffic> traffic) {
        Map<String, Map<ViewUse, List<ResolvedStep>>> writers = new HashMap<>();
        Map<ViewUse, List<ResolvedStep>> flagged = new LinkedHashMap<>();
        for (ResolvedStep step : steps.values()) {
            traffic.apply(step)
                    .writes()
                    .forEach(use -> writers.computeIfAbsent(use.view(), view -> new LinkedHashMap<>())
                            .computeIfAbsent(use, instances -> new ArrayList<>())
                            .add(step));
            step.writes()
                    .forEach(use -> flagged.computeIfAbsent(use, instances -> new ArrayList<>())
                            .add(step));
        }
        if (writers.isEmpty()) {
            return;
        }
        steps.replaceAll((name, reader) -> {
            List<Link> links = new ArrayList<>(reader.links());
            Set<String> linked = new HashSet<>(reader.sources());
            for (ViewUse read : traffic.apply(reader).reads()) {
                writers.getOrDefault(read.view(), Map.of())
                        .forEach((written, sources) -> sources.stream()
                                .filter(writer -> written.overlaps(read)
                                        && !writer.name().equals(name)
                                        && linked.add(writer.name()))
                                .forEach(writer -> links.add(Link.of(writer.name(), Link.Kind.ORDER))));
            }
            return reader.withLinks(List.copyOf(links));
        });
        Map<String, List<Link>> marksOfWriter = new HashMap<>();
        Set<String> marks = new HashSet<>();
        flagged.forEach((use, sources) -> {
            ResolvedView view = views.get(use.view());
            if (view.doneFlag().isPresent()) {
                String name = Names.unused("mark-" + view.name().replace('_', '-') + "-done", steps::containsKey);
                if (sources.size() == 1) {
                    marksOfWriter
                            .computeIfAbsent(sources.get(0).name(), none -> new ArrayList<>())
                            .add(Link.of(name, Link.Kind.ORDER));
                }
                marks.add(name);
                steps.put(
                        name,
                        ResolvedStep.of(
                                name,
                                sources.get(0).address(),
                                new Work.MarkDone(view.flags(use)),
                                sources.stream()
                                        .map(writer -> Link.after(writer.name()))
                                        .toList(),
                                sources.get(0).folder()));
            }
        });
        // What follows a writer also follows its flag, which is then written at once and is there to be read.
        steps.replaceAll((name, step) -> marks.contains(name) || step.work() instanceof Work.Ending
                ? step
                : step.withLinks(Stream.concat(
                                step.links().stream(),
                                step.links().stream()
                                        .filter(link -> !link.kind().followsFailure())
                                        .flatMap(link -> marksOfWriter.getOrDefault(link.from(), List.of()).stream()))
                        .distinct()
                        .toList()));
    }

    /**
     * Lets links pass through the absent steps. Where links can be untaken, an absent step stays as a no-op,
     * because joining its links directly would change which steps run.
     */
    void bypass(Set<String> absent, List<String> targets) {
        if (absent.isEmpty() || !steps.values().stream().allMatch(ResolvedStep::isPlain)) {
            return;
        }
        Map<String, List<Link>> through = new HashMap<>();
        for (ResolvedStep step : inOrder()) {
            List<Link> links = step.links().stream()
                    .flatMap(link -> through.getOrDefault(link.from(), List.of(link)).stream())
                    .distinct()
                    .toList();
            if (absent.contains(step.name())) {
                through.put(step.name(), links);
                steps.remove(step.name());
            } else {
                steps.put(step.name(), step.withLinks(links));
            }
        }
        List<String> passed = targets.stream()
                .flatMap(target -> through.getOrDefault(target, List.of(Link.after(target))).stream())
                .map(Link::from)
                .distinct()
                .toList();
        targets.clear();
        targets.addAll(passed);
    }

    /** Each step after its sources. Reports the cycles, whose steps are left out. */
    List<ResolvedStep> inOrder() {
        Map<String, List<String>> sources = Ordered.mapValues(steps, ResolvedStep::sources);
        List<String> order = Dependencies.order(sources);
        if (order.size() < steps.size()) {
            Dependencies.cycles(sources)
                    .forEach(cycle -> problems.error(
                            steps.get(cycle.get(0)).address().at("after"),
                            "steps wait for each other: " + Dependencies.describe(cycle),
                            "remove one of these links, or read an earlier instance of the view between them"));
        }
        return order.stream().map(steps::get).toList();
    }

    /** The views that a step uses, those of the workflow that it runs included. */
    record ViewTraffic(List<ViewUse> reads, List<ViewUse> writes) {}
}
