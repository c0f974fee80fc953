package org.gridloom.exporters.oozie.rehearsal;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.diff.Inventory;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.PlainScheduler;
import org.gridloom.exporters.api.rehearsal.RunFinder;
import org.gridloom.exporters.api.rehearsal.Scheduler;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.oozie.BareExport;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** Evaluates the very elements that an export writes, handing properties on as Oozie does. */
public final class OozieScheduler implements Scheduler {
    private final BareExport export;
    private final Evaluator evaluator = new Evaluator();

    /** Reports what Oozie cannot express. The parameters are given at submit time. */
    public OozieScheduler(ResolvedProject design, Map<String, String> parameters, Problems report) {
        this.export = new BareExport(design, parameters, report);
    }

    /** For diffs. What came from Oozie's files is followed through their expressions, and any other design is taken by its properties. */
    public static Inventory inventory() {
        return new Inventory(design -> design.importedFromOozie()
                ? new OozieScheduler(design, Map.of(), new Problems())
                : new PlainScheduler(design, Map.of()));
    }

    @Override
    public String name() {
        return "Oozie";
    }

    @Override
    public ResolvedProject design() {
        return export.design();
    }

    /** An imported coordinator that only bundles start has no values by itself. */
    @Override
    public List<Start> starts() {
        List<Start> all = Start.allOf(design());
        Set<String> bundled = all.stream()
                .filter(start -> export.bundleFileOf(start).isPresent())
                .map(Start::schedule)
                .collect(toSet());
        return all.stream()
                .flatMap(start -> {
                    List<String> files = design().importedFromOozie() ? export.startFilesOf(fileOf(start)) : List.of();
                    return !files.isEmpty()
                            ? files.stream().map(start::from)
                            : Stream.of(start)
                                    .filter(any -> !start.bundle().isEmpty() || !bundled.contains(start.schedule()));
                })
                .toList();
    }

    @Override
    public Opening open(Start start, Optional<LocalDateTime> businessDate) {
        Optional<String> bundle = export.bundleFileOf(start);
        Applications.Kind kind = bundle.isPresent()
                ? Applications.Kind.BUNDLE
                : start.isScheduled() ? Applications.Kind.COORDINATOR : Applications.Kind.WORKFLOW;
        Map<String, String> submitted = export.submitted(
                start,
                kind,
                fileOf(start),
                date -> businessDate
                        .map(date::valueAt)
                        .orElseGet(() -> Unknown.RUN_TIME.of(date.source().replaceAll("^..|.$", ""))));
        List<Fact> facts = new ArrayList<>();
        Configuration.resolved(submitted).forEach((name, value) -> {
            // Oozie or Hadoop may read these, though no expression does.
            if (name.matches("(oozie|mapred|mapreduce)\\..*") && !name.endsWith(".application.path")) {
                facts.add(Fact.Kind.DETAIL.of(name, value));
            }
        });
        if (!start.isScheduled()) {
            return new Opening(businessDate, facts, stage(start, submitted, businessDate.isPresent()));
        }
        Map<String, String> given =
                bundle.map(file -> fromBundle(start, file, submitted)).orElse(submitted);
        List<CoordinatorRun> coordinators = export.coordinatorsOf(start).stream()
                .map(file -> new CoordinatorRun(export, evaluator, file, given))
                .toList();
        if (coordinators.isEmpty()) {
            return new Opening(businessDate, facts, stage(start, given, businessDate.isPresent()));
        }
        Optional<ZonedDateTime> asked =
                businessDate.map(date -> date.atZone(coordinators.get(0).zone()));
        Map<ZonedDateTime, CoordinatorRun> runs = new HashMap<>();
        asked.ifPresent(time -> coordinators.forEach(
                coordinator -> coordinator.runsAround(time).forEach(run -> runs.put(run, coordinator))));
        Optional<ZonedDateTime> found = asked.flatMap(time -> RunFinder.among(runs.keySet(), time));
        CoordinatorRun coordinator = found.map(runs::get).orElse(coordinators.get(0));
        asked.ifPresent(time -> facts.addAll(found.map(run -> coordinator.notes(time, run))
                .orElse(List.of(Fact.Kind.NOTE.of(
                        "the schedule's times cannot be worked out, so the date is taken for that of a run")))));
        Optional<ZonedDateTime> nominal = found.or(() -> asked);
        Map<String, String> passed = coordinator.materialize(nominal.map(ZonedDateTime::toInstant), facts);
        if (nominal.isEmpty()) {
            coordinators.stream().skip(1).forEach(other -> other.materialize(Optional.empty(), facts));
        }
        return new Opening(
                nominal.map(ZonedDateTime::toLocalDateTime), facts, stage(start, passed, nominal.isPresent()));
    }

    private String fileOf(Start start) {
        return export.bundleFileOf(start)
                .orElseGet(() -> start.isScheduled()
                        ? export.coordinatorsOf(start).stream().findFirst().orElse("")
                        : export.fileOf(design().workflow(start.workflow())));
    }

    private Map<String, String> fromBundle(Start start, String file, Map<String, String> submitted) {
        Map<String, String> own = Configuration.of(export, file, "bundle-", submitted);
        Evaluator values = Configuration.reading(evaluator, own, "bundle:conf/1");
        return Ordered.merged(own, Ordered.mapValues(export.memberProperties(start), values::text));
    }

    private Optional<Stage> stage(Start start, Map<String, String> given, boolean isDated) {
        return Optional.ofNullable(design().workflows().get(start.workflow()))
                .map(workflow -> new OozieStage(export, evaluator, workflow, given, Map.of(), isDated));
    }
}
