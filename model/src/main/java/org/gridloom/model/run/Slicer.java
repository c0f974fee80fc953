package org.gridloom.model.run;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Cuts a {@link Slice} out of a design. A child that runs in part becomes a workflow of its own, since others may run it whole. */
final class Slicer {
    private final ResolvedProject design;
    private final Slice slice;
    private final Map<String, ResolvedWorkflow> workflows;
    private final Map<String, Optional<String>> parts = new HashMap<>();

    Slicer(ResolvedProject design, Slice slice) {
        this.design = design;
        this.slice = slice;
        this.workflows = new LinkedHashMap<>(design.workflows());
    }

    ResolvedProject cut(String root) {
        ResolvedWorkflow part = part(design.workflow(root))
                .orElseThrow(() -> new Failure("workflow " + root + " does not run "
                        + slice.steps().stream().map(Address::describe).sorted().collect(joining(", "))
                        + " on this grid"));
        // Children stand before their parents.
        workflows.remove(root);
        workflows.put(root, part);
        workflows
                .keySet()
                .retainAll(design.withWorkflows(workflows).withChildren(root).stream()
                        .map(ResolvedWorkflow::id)
                        .collect(toSet()));
        return design.withWorkflows(workflows).only(root);
    }

    private Optional<ResolvedWorkflow> part(ResolvedWorkflow workflow) {
        Map<String, ResolvedStep> steps = new LinkedHashMap<>();
        Set<String> chosen = new HashSet<>();
        for (ResolvedStep step : workflow.steps()) {
            Optional<Work> inner = step.work() instanceof Work.Child child
                            && !slice.steps().contains(step.address())
                    ? partOf(child.workflow()).map(id -> new Work.Child(id, child.parameters(), child.grouped()))
                    : Optional.empty();
            steps.put(step.name(), inner.map(step::withWork).orElse(step));
            if (inner.isPresent()
                    || (slice.steps().contains(step.address()) && !(step.work() instanceof Work.MarkDone))) {
                chosen.add(step.name());
            }
        }
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        Function<String, List<String>> onward = onward(steps, workflow.followers());
        // A child that is reached from another of the steps runs whole.
        Set<String> reached = Dependencies.withAncestors(
                chosen.stream().flatMap(name -> onward.apply(name).stream()).toList(), onward);
        workflow.steps().stream()
                .filter(step -> reached.contains(step.name()))
                .forEach(step -> steps.put(step.name(), step));
        Set<String> kept = new HashSet<>(chosen);
        kept.addAll(reached);
        // A flag is written only if all its writers run.
        steps.values().stream()
                .filter(step -> step.work() instanceof Work.MarkDone)
                .forEach(mark -> kept.remove(mark.name()));
        steps.values().stream()
                .filter(step -> step.work() instanceof Work.MarkDone && kept.containsAll(step.sources()))
                .forEach(mark -> kept.add(mark.name()));
        List<ResolvedStep> left = relinked(steps.values(), kept);
        return Optional.of(workflow.with()
                .steps(left)
                .drawn(workflow.isImportedFromOozie() ? left : List.of())
                .targets(workflow.targets().stream().filter(kept::contains).toList())
                .build());
    }

    private Optional<String> partOf(String id) {
        if (!parts.containsKey(id)) {
            Optional<ResolvedWorkflow> part = part(design.workflow(id))
                    .map(cut -> cut.withId(Names.unused(id + "-part", workflows::containsKey)));
            part.ifPresent(cut -> workflows.put(cut.id(), cut));
            parts.put(id, part.map(ResolvedWorkflow::id));
        }
        return parts.get(id);
    }

    private Function<String, List<String>> onward(
            Map<String, ResolvedStep> steps, Function<String, List<String>> followers) {
        return name -> switch (slice.reach()) {
            case ALL, ONLY -> List.of();
            case FROM -> followers.apply(name);
            case UP_TO -> steps.get(name).sources();
            case PREPARED ->
                steps.get(name).sources().stream()
                        .filter(source -> !writesFiles(steps.get(source)))
                        .toList();
        };
    }

    private boolean writesFiles(ResolvedStep step) {
        Stream<ViewUse> inner =
                step.work() instanceof Work.Child child && design.workflows().containsKey(child.workflow())
                        ? design.writtenBy(child.workflow()).stream()
                        : Stream.empty();
        return step.work() instanceof Work.MarkDone
                || Stream.concat(step.writes().stream(), inner)
                        .anyMatch(use -> design.views().get(use.view()).storage() == View.Storage.FILES);
    }

    /** A step whose sources are all gone starts at once, and two that were ordered through a missing one stay so. */
    private static List<ResolvedStep> relinked(Collection<ResolvedStep> steps, Set<String> kept) {
        Map<String, List<Link>> through = new HashMap<>();
        List<ResolvedStep> left = new ArrayList<>();
        for (ResolvedStep step : steps) {
            List<Link> links = step.links().stream()
                    .flatMap(link -> through.getOrDefault(link.from(), List.of(link)).stream())
                    .distinct()
                    .toList();
            if (kept.contains(step.name())) {
                left.add(step.withLinks(links)
                        .withStart(
                                links.stream().allMatch(link -> link.kind() == Link.Kind.ORDER)
                                        ? StartRule.BY_LINKS
                                        : step.start()));
            } else {
                through.put(
                        step.name(),
                        links.stream()
                                .map(link -> Link.of(link.from(), Link.Kind.ORDER))
                                .distinct()
                                .toList());
            }
        }
        return left;
    }
}
