package org.gridloom.exporters.api.diff;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.gridloom.exporters.api.Digests;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.Flat;
import org.gridloom.exporters.api.rehearsal.Scheduler;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.api.rehearsal.Works;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Takes {@link Snapshot snapshots}. It reads each file once, however many it takes, and threads may share it. */
public final class Inventory {
    private static final String FILE = "(file ";

    private final Function<ResolvedProject, Scheduler> schedulers;
    private final Map<FileContent, String> digests = new ConcurrentHashMap<>();

    public Inventory(Function<ResolvedProject, Scheduler> schedulers) {
        this.schedulers = schedulers;
    }

    public Snapshot of(ResolvedProject design) {
        return new Walk(schedulers.apply(design)).snapshot();
    }

    /** The project's file whose checksum a value of that name is. */
    static Optional<String> fileBehind(String name) {
        return Optional.of(name)
                .filter(any -> name.startsWith(FILE) && name.endsWith(")"))
                .map(any -> name.substring(FILE.length(), name.length() - 1));
    }

    private String digest(FileContent content) {
        return "checksum " + digests.computeIfAbsent(content, Digests::of);
    }

    private final class Walk {
        private final Scheduler scheduler;
        private final ResolvedProject design;
        private final Map<Snapshot.Element, Snapshot.Entry> entries = new LinkedHashMap<>();
        private final Map<Snapshot.Element, Map<String, Map<String, String>>> ways = new HashMap<>();
        private final Set<String> reached = new HashSet<>();

        Walk(Scheduler scheduler) {
            this.scheduler = scheduler;
            this.design = scheduler.design();
        }

        Snapshot snapshot() {
            List<Start> starts = scheduler.starts();
            Set<String> roots = Set.copyOf(design.roots());
            Set<List<Object>> walked = new HashSet<>();
            // A start that gives a workflow nothing of its own counts only if there is no other way to it.
            for (Start start : starts.stream()
                    .sorted(Comparator.comparing(
                            own -> !own.isScheduled() && own.file().isEmpty()))
                    .toList()) {
                boolean isNeeded = start.isScheduled()
                        || !start.file().isEmpty()
                        || !reached.contains(start.workflow())
                        || (roots.contains(start.workflow())
                                && starts.stream()
                                        .noneMatch(other -> other.isScheduled()
                                                && other.workflow().equals(start.workflow())));
                if (isNeeded) {
                    Scheduler.Opening opening = scheduler.open(start, Optional.empty());
                    add(
                            start.isScheduled() ? Snapshot.Noun.SCHEDULE : Snapshot.Noun.WORKFLOW,
                            start.isScheduled()
                                    ? Address.of(Address.Kind.SCHEDULE, start.schedule())
                                    : design.workflow(start.workflow()).address(),
                            start,
                            opening.facts());
                    boolean isNew =
                            design.importedFromOozie() || walked.add(List.of(start.workflow(), start.parameters()));
                    opening.stage()
                            .filter(any -> isNew)
                            .ifPresent(stage -> walk(stage, start.workflow(), List.of(), start.brief()));
                }
            }
            ways.forEach((element, values) ->
                    entries.put(element, new Snapshot.Entry(entries.get(element).trail(), merged(values))));
            addTheRest();
            return new Snapshot(entries, design.sources().values());
        }

        private void add(Snapshot.Noun noun, Address address, Start start, List<Fact> facts) {
            add(
                    new Snapshot.Element(noun, start.isScheduled() ? start.schedule() : start.workflow()),
                    List.of(address),
                    start.brief(),
                    settings(facts));
        }

        private void walk(Scheduler.Stage stage, String path, List<Address> around, String way) {
            ResolvedWorkflow workflow = stage.workflow();
            reached.add(workflow.id());
            List<ResolvedStep> steps = workflow.isImportedFromOozie() ? workflow.drawn() : workflow.steps();
            Set<String> flags = steps.stream()
                    .filter(step -> step.work() instanceof Work.MarkDone)
                    .map(ResolvedStep::name)
                    .collect(toSet());
            for (ResolvedStep step : steps) {
                if (!flags.contains(step.name())) {
                    String own = path + "/" + step.name();
                    List<Address> trail = new ArrayList<>(around);
                    trail.add(step.address());
                    add(
                            new Snapshot.Element(
                                    step.work() instanceof ResolvedJob ? Snapshot.Noun.JOB : Snapshot.Noun.STEP, own),
                            trail,
                            way,
                            values(stage, step, flags));
                    if (step.work() instanceof Work.Child child) {
                        walk(stage.child(step, child), own, trail, way);
                    }
                }
            }
        }

        /** The names in brackets cannot clash with those of properties that a scheduler would take. */
        private Map<String, String> values(Scheduler.Stage stage, ResolvedStep step, Set<String> flags) {
            Map<String, String> values = settings(stage.facts(step));
            values.put(
                    "(type)",
                    step.work() instanceof Work.Child child
                            ? (child.grouped() ? "grouped workflow " : "workflow ")
                                    + design.workflow(child.workflow()).name()
                            : Works.label(step.work()));
            List<String> links = new ArrayList<>();
            for (Link link : step.links()) {
                if (!flags.contains(link.from())) {
                    links.add(
                            link.kind() == Link.Kind.SUCCESS
                                    ? link.from()
                                    : link.from() + " ("
                                            + (link.kind() == Link.Kind.CASE ? link.caseName() : Words.of(link.kind()))
                                            + ")");
                }
            }
            Collections.sort(links);
            putUnlessEmpty(values, "(after)", String.join(", ", links));
            putUnlessEmpty(values, "(start)", step.start() == StartRule.BY_LINKS ? "" : Words.of(step.start()));
            putUnlessEmpty(values, "(condition)", step.condition());
            addViews(values, "(reads ", step.reads());
            addViews(values, "(writes ", step.writes());
            if (step.work() instanceof ResolvedJob job && !job.files().isEmpty()) {
                NeededFiles.of(job, step.folder(), design.files())
                        .forEach((file, content) -> values.put(FILE + file + ")", digest(content)));
            }
            return values;
        }

        private void addViews(Map<String, String> values, String prefix, List<ViewUse> uses) {
            for (ViewUse use : uses) {
                Optional.ofNullable(design.views().get(use.view()))
                        .ifPresent(view -> values.put(prefix + use.text() + ")", view.location()));
            }
        }

        private void add(Snapshot.Element element, List<Address> trail, String way, Map<String, String> values) {
            Snapshot.Entry first = entries.putIfAbsent(element, new Snapshot.Entry(trail, values));
            if (first != null) {
                Map<String, Map<String, String>> known =
                        ways.computeIfAbsent(element, none -> new LinkedHashMap<>(Map.of("", first.values())));
                known.put(Names.unused(way, known::containsKey), values);
            }
        }

        private void addTheRest() {
            for (ResolvedWorkflow workflow : design.workflows().values()) {
                Map<String, String> values = new LinkedHashMap<>(Flat.of(workflow.oozie()));
                values.put("on-failure", Words.of(workflow.onFailure()));
                values.put("naming", Words.of(workflow.naming()));
                workflow.parameters().forEach((name, value) -> values.put("parameter " + name, value));
                putUnlessEmpty(values, "required parameters", String.join(", ", workflow.requiredParameters()));
                Snapshot.Element element = new Snapshot.Element(Snapshot.Noun.WORKFLOW, workflow.id());
                Optional.ofNullable(entries.get(element)).ifPresent(started -> values.putAll(started.values()));
                entries.put(element, new Snapshot.Entry(List.of(workflow.address()), values));
            }
            design.bundles()
                    .forEach(bundle -> put(
                            Snapshot.Noun.BUNDLE,
                            bundle.name(),
                            Address.of(Address.Kind.BUNDLE, bundle.name()),
                            Flat.of(bundle)));
            design.views().forEach((id, view) -> put(Snapshot.Noun.VIEW, id, view.address(), Flat.of(view.settings())));
            // It has no name, so that one grid can be held against another.
            put(
                    Snapshot.Noun.GRID,
                    "",
                    Address.of(Address.Kind.GRID, design.grid().name()),
                    Flat.of(design.grid().withName("").withDefinitionSet("")));
            design.imported()
                    .startFiles()
                    .forEach(file -> put(
                            Snapshot.Noun.FILE,
                            file.name(),
                            Address.of(Address.Kind.PROPERTY_FILE, file.name()),
                            file.properties().plain()));
            design.files()
                    .forEach((file, content) ->
                            put(Snapshot.Noun.FILE, file, Address.PROJECT, Map.of(FILE + file + ")", digest(content))));
        }

        private void put(Snapshot.Noun noun, String name, Address address, Map<String, String> values) {
            entries.put(new Snapshot.Element(noun, name), new Snapshot.Entry(List.of(address), values));
        }
    }

    /** What is started in several ways has the first way's values, and those of the others where they differ. */
    private static Map<String, String> merged(Map<String, Map<String, String>> byWay) {
        Map<String, String> first = byWay.get("");
        Map<String, String> merged = new LinkedHashMap<>(first);
        byWay.forEach((way, values) -> values.forEach((name, value) -> {
            if (!value.equals(first.get(name))) {
                merged.put(name + " [" + way + "]", value);
            }
        }));
        return merged;
    }

    /** Settings of one name, such as arguments, become one line. */
    private static Map<String, String> settings(List<Fact> facts) {
        Map<String, String> values = new LinkedHashMap<>();
        Map<String, List<String>> repeated = new HashMap<>();
        for (Fact fact : facts) {
            String earlier = fact.kind().isSetting() ? values.putIfAbsent(fact.name(), fact.value()) : null;
            if (earlier != null) {
                repeated.computeIfAbsent(fact.name(), none -> new ArrayList<>(List.of(earlier)))
                        .add(fact.value());
            }
        }
        repeated.forEach((name, words) -> values.put(name, Fact.line(words)));
        values.replaceAll((name, value) -> Unknown.asExpressions(value));
        return values;
    }

    private static void putUnlessEmpty(Map<String, String> values, String name, String value) {
        if (!value.isEmpty()) {
            values.put(name, value);
        }
    }
}
