package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Request;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ImportedParts;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.text.Interval;

/** The part of a design that one schedule, bundle or backfill runs. */
public final class ScheduledPart {
    private ScheduledPart() {}

    public static ResolvedProject of(ResolvedProject design, Address subject, Optional<Request.Backfill> backfill) {
        List<Bundle> bundles = design.bundles().stream()
                .filter(bundle ->
                        subject.kind() == Address.Kind.BUNDLE && bundle.name().equals(subject.name()))
                .toList();
        Set<String> names = subject.kind() == Address.Kind.SCHEDULE
                ? Set.of(subject.name())
                : bundles.stream()
                        .flatMap(bundle -> bundle.members().stream())
                        .map(BundleMember::schedule)
                        .collect(toSet());
        List<ResolvedSchedule> schedules = (subject.kind() == Address.Kind.WORKFLOW
                        ? backfill.map(range -> daily(design, subject.name(), range)).stream()
                        : design.schedules().stream().filter(schedule -> names.contains(schedule.name())))
                .map(schedule -> backfill.map(range -> within(schedule, range)).orElse(schedule))
                .toList();
        ImportedParts imported = new ImportedParts(
                ByName.of(design.imported().schedules().stream()
                        .filter(schedule -> names.contains(schedule.name()))
                        .toList()),
                design.imported().views(),
                design.imported().startFiles());
        if (bundles.isEmpty() && schedules.isEmpty() && imported.schedules().isEmpty()) {
            throw new Failure("there is no " + subject.describe());
        }
        ResolvedProject part = design.with()
                .schedules(schedules)
                .imported(imported)
                .bundles(
                        bundles.isEmpty()
                                ? schedules.stream()
                                        .map(schedule ->
                                                Bundle.of(schedule.name(), List.of(BundleMember.of(schedule.name()))))
                                        .toList()
                                : bundles)
                .build();
        List<String> roots = workflows(part);
        Map<String, ResolvedWorkflow> workflows = new LinkedHashMap<>(design.workflows());
        workflows
                .keySet()
                .retainAll(roots.stream()
                        .flatMap(root -> design.only(root).workflows().keySet().stream())
                        .collect(toSet()));
        return part.withRoots(roots).withWorkflows(workflows);
    }

    /** The ids of the workflows that a design's schedules start. */
    public static List<String> workflows(ResolvedProject design) {
        return Stream.concat(
                        design.schedules().stream().map(ResolvedSchedule::workflow),
                        design.imported().schedules().stream().map(Schedule::workflow))
                .filter(design.workflows()::containsKey)
                .distinct()
                .toList();
    }

    private static ResolvedSchedule daily(ResolvedProject design, String workflow, Request.Backfill range) {
        if (!design.workflows().containsKey(workflow)) {
            throw new Failure("there is no workflow " + workflow);
        }
        return new ResolvedSchedule(
                Names.identifier(workflow),
                workflow,
                new ResolvedSchedule.Every(new Interval(1, Interval.Unit.DAY)),
                ZoneOffset.UTC,
                Optional.of(range.first().atZone(ZoneOffset.UTC)),
                Optional.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                Map.of(),
                List.of(),
                CoordinatorSettings.NONE);
    }

    private static ResolvedSchedule within(ResolvedSchedule schedule, Request.Backfill range) {
        return schedule.between(range.first(), range.last())
                .orElseThrow(() -> new Failure("schedule " + schedule.name() + " has no run in that range"));
    }
}
