package org.gridloom.model.resolve;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Resolves workflows from the roots down. Uses of a child that resolve alike share one result. */
final class WorkflowResolver {
    private final Project project;
    private final GridChoice choice;
    private final JobResolver jobs;
    private final Views views;
    private final PropertyFiles propertyFiles;
    private final Problems problems;
    private final Set<String> scopes;
    private final Map<Variant, String> ids = new HashMap<>();
    private final Set<String> takenIds = new HashSet<>();
    private final Map<String, ResolvedWorkflow> resolved = new LinkedHashMap<>();
    private final Map<String, Wiring.ViewTraffic> traffic = new HashMap<>();
    private final Map<String, Long> sizes = new HashMap<>();
    private final Deque<String> ancestors = new ArrayDeque<>();
    private final UnaryOperator<String> unusedId;
    private long stepsResolved;

    /** An override, and where it is written. */
    private record Change(Overlay overlay, Address address) {}

    /**
     * One use of a workflow.
     *
     * @param changes by step path, strongest first
     * @param position the names that lead to it
     * @param inherited the properties of the workflows around it
     */
    private record Use(
            Workflow workflow,
            Definitions definitions,
            Map<String, List<Change>> changes,
            String position,
            Map<String, String> inherited) {}

    /** All that makes one use resolve differently from another. */
    private record Variant(
            String workflow,
            List<String> bindings,
            Map<String, List<Change>> changes,
            Map<String, String> ambient,
            Map<String, String> inherited,
            String scope) {}

    WorkflowResolver(
            Project project,
            GridChoice choice,
            JobResolver jobs,
            Views views,
            PropertyFiles propertyFiles,
            Problems problems) {
        this.project = project;
        this.choice = choice;
        this.jobs = jobs;
        this.views = views;
        this.propertyFiles = propertyFiles;
        this.problems = problems;
        this.unusedId = Names.unusedInTurn(name -> project.workflows().has(name) || !takenIds.add(name));
        this.scopes = Stream.of(project.propertySets(), project.templates())
                .flatMap(named -> named.names().stream())
                .map(RelativePath::parent)
                .collect(toSet());
    }

    /** The roots, each under its name, and the children that they run. */
    Map<String, ResolvedWorkflow> resolveAll(List<Root> roots, Definitions definitions) {
        roots.forEach(root -> takenIds.add(root.name()));
        Map<String, Use> uses = new LinkedHashMap<>();
        for (Root root : roots) {
            Map<String, List<Change>> changes = new HashMap<>();
            root.copy()
                    .ifPresent(copy -> copy.overrides()
                            .forEach((path, overlay) -> changes.put(
                                    path, List.of(new Change(overlay, Address.of(Address.Kind.COPY, copy.name()))))));
            Use use = new Use(
                    root.workflow(),
                    definitions
                            .bind(root.workflow().definitionSet())
                            .bind(root.copy().map(Copy::definitionSet).orElse("")),
                    below(changes, root.overridePrefix()),
                    root.name(),
                    Map.of());
            uses.put(root.name(), use);
            if (root.copy().isEmpty()) {
                ids.put(variant(use), root.name());
            }
        }
        uses.forEach(this::resolve);
        if (stepsResolved > Limits.STEPS
                || uses.keySet().stream().mapToLong(sizes::get).sum() > Limits.STEPS) {
            problems.error(
                    Address.PROJECT,
                    "with every child and repeat counted where it is used, there are more than " + Limits.STEPS
                            + " steps",
                    "split the project");
            return Map.of();
        }
        resolved.keySet()
                .retainAll(Dependencies.withAncestors(
                        uses.keySet(),
                        id -> resolved.get(id).steps().stream()
                                .flatMap(step -> step.work() instanceof Work.Child child
                                        ? Stream.of(child.workflow())
                                        : Stream.empty())
                                .toList()));
        return Collections.unmodifiableMap(resolved);
    }

    private Variant variant(Use use) {
        String scope = Stream.iterate(use.position(), RelativePath::parent)
                .filter(folder -> folder.isEmpty() || scopes.contains(folder))
                .findFirst()
                .orElseThrow();
        return new Variant(
                use.workflow().name(),
                use.definitions().bindings(),
                use.changes(),
                propertyFiles.in(use.position()),
                use.inherited(),
                scope);
    }

    private void resolve(String id, Use outer) {
        if (resolved.containsKey(id) || stepsResolved > Limits.STEPS) {
            return;
        }
        Workflow workflow = outer.workflow();
        Address address = Address.workflow(workflow.name());
        Values values = new Values(outer.definitions(), Optional.of(views), List.of(), problems);
        Map<String, String> properties = values.table(workflow.properties(), address, "properties");
        Use use = new Use(
                workflow,
                outer.definitions(),
                outer.changes(),
                outer.position(),
                Ordered.merged(outer.inherited(), properties));
        List<Repeats.Instance> instances = Repeats.expand(
                workflow.name(),
                workflow.steps().stream().map(step -> changed(step, use)).toList(),
                use.definitions(),
                problems);
        stepsResolved += instances.size();
        Set<String> absent = new HashSet<>();
        ancestors.push(workflow.name());
        List<ResolvedStep> drawn = stepsResolved > Limits.STEPS
                ? List.of()
                : instances.stream()
                        .map(instance -> resolve(instance, use, absent))
                        .toList();
        ancestors.pop();

        Wiring wiring = new Wiring(drawn, problems);
        Map<String, List<Repeats.Instance>> bySource = workflow.targets().isEmpty()
                ? Map.of()
                : instances.stream().collect(Collectors.groupingBy(Repeats.Instance::source));
        List<String> targets = workflow.targets().stream()
                .flatMap(target -> bySource.getOrDefault(target, List.of()).stream())
                .map(instance -> instance.step().name())
                .collect(Collectors.toCollection(ArrayList::new));
        wiring.dropNeverStarted();
        wiring.orderByViews(views.byId(), this::trafficOf);
        wiring.dropUntargeted(targets);
        wiring.bypass(absent, targets);
        List<ResolvedStep> steps = wiring.inOrder();
        resolved.put(
                id,
                new ResolvedWorkflow(
                        id,
                        workflow.name(),
                        workflow.description(),
                        workflow.naming(),
                        workflow.onFailure(),
                        properties,
                        values.table(workflow.parameters(), address, "parameters"),
                        workflow.requiredParameters(),
                        steps,
                        Wiring.finishers(targets, steps),
                        workflow.oozie().withTexts(text -> values.text(text, address.at("oozie"))),
                        workflow.isImportedFromOozie() ? drawn : List.of()));
        traffic.put(
                id,
                new Wiring.ViewTraffic(
                        steps.stream()
                                .flatMap(step -> trafficOf(step).reads().stream())
                                .distinct()
                                .toList(),
                        steps.stream()
                                .flatMap(step -> trafficOf(step).writes().stream())
                                .distinct()
                                .toList()));
        sizes.put(
                id,
                Math.min(
                        Limits.STEPS + 1L,
                        steps.stream()
                                .mapToLong(step -> step.work() instanceof Work.Child child
                                        ? 1 + sizes.get(child.workflow())
                                        : step.work() instanceof Work.MarkDone ? 0 : 1)
                                .sum()));
    }

    private static Step changed(Step step, Use use) {
        List<Change> changes = use.changes().getOrDefault(step.name(), List.of());
        Step result = step;
        for (int index = changes.size() - 1; index >= 0; index--) {
            result = changes.get(index).overlay().applyTo(result);
        }
        return result;
    }

    private static Map<String, List<Change>> below(Map<String, List<Change>> changes, String prefix) {
        Map<String, List<Change>> inner = new HashMap<>();
        changes.forEach((path, list) -> {
            if (path.startsWith(prefix)) {
                inner.put(path.substring(prefix.length()), new ArrayList<>(list));
            }
        });
        return inner;
    }

    private Wiring.ViewTraffic trafficOf(ResolvedStep step) {
        if (!(step.work() instanceof Work.Child child)) {
            return new Wiring.ViewTraffic(step.reads(), step.writes());
        }
        Wiring.ViewTraffic inner = traffic.get(child.workflow());
        return new Wiring.ViewTraffic(
                Stream.concat(step.reads().stream(), inner.reads().stream()).toList(),
                Stream.concat(step.writes().stream(), inner.writes().stream()).toList());
    }

    private ResolvedStep resolve(Repeats.Instance instance, Use use, Set<String> absent) {
        Step step = instance.step();
        Address address = Address.step(use.workflow().name(), instance.source());
        Values values = new Values(
                instance.definitions(),
                Optional.of(views),
                Stream.concat(step.reads().stream(), step.writes().stream()).toList(),
                problems);
        if (Presence.isAbsent(step, choice.grid(), values, address, problems)) {
            absent.add(step.name());
        }
        if (absent.contains(step.name())
                || (step.start() == StartRule.NEVER && !use.workflow().isImportedFromOozie())) {
            Work nothing =
                    step.action() instanceof Action.Decision ? new Work.Decision(List.of()) : ResolvedJob.NOTHING;
            return ResolvedStep.of(step.name(), address, nothing, step.links(), step.folder())
                    .withStart(step.start())
                    .withCondition(step.condition());
        }
        return new ResolvedStep(
                step.name(),
                address,
                work(instance, use, values, address),
                step.links(),
                step.start(),
                step.condition(),
                views.identify(step.reads(), instance.definitions()),
                views.identify(step.writes(), instance.definitions()),
                step.folder(),
                step.note(),
                step.oozie().withTexts(text -> values.text(text, address.at("oozie"))));
    }

    private Work work(Repeats.Instance instance, Use use, Values values, Address address) {
        Action action = instance.step().action();
        if (action instanceof Job job) {
            List<JobResolver.Layer> layers = new ArrayList<>();
            use.changes()
                    .getOrDefault(instance.source(), List.of())
                    .forEach(change ->
                            layers.add(new JobResolver.Layer(change.overlay().job(), change.address())));
            layers.add(new JobResolver.Layer(job, address));
            String folder = instance.step().folder();
            Map<String, String> ambient = Ordered.merged(
                    propertyFiles.in(use.workflow().naming() == Workflow.Naming.QUALIFIED ? use.position() : folder),
                    use.inherited());
            return jobs.resolve(layers, values, new JobResolver.Site(use.workflow(), use.position(), ambient, folder));
        } else if (action instanceof Action.Child child) {
            return child(child, instance, use, values, address);
        } else if (action instanceof Action.External external) {
            return new Work.External(
                    values.text(external.path(), address.at("external")),
                    values.table(external.parameters(), address, "parameters"));
        } else if (action instanceof Action.Decision decision) {

            return new Work.Decision(decision.cases().stream()
                    .map(option -> new Action.Decision.Case(
                            option.name(), values.text(option.condition(), address.at("decision", option.name()))))
                    .toList());
        } else if (action instanceof Action.Stop stop) {
            return new Work.Ending(false, values.text(stop.message(), address.at("stop")));
        } else if (action instanceof Action.Carried carried) {
            return new Work.Carried(carried.system(), carried.source());
        }
        return new Work.Ending(true, "");
    }

    private Work child(Action.Child child, Repeats.Instance instance, Use parent, Values values, Address address) {
        Optional<Workflow> workflow = project.workflows().find(child.workflow());
        // An unknown child and one that runs itself are reported by the structure checks.
        if (workflow.isEmpty() || ancestors.contains(child.workflow()) || stepsResolved > Limits.STEPS) {
            return ResolvedJob.NOTHING;
        }
        if (ancestors.size() >= Limits.NESTING) {
            problems.error(
                    address, "child workflows nest more than " + Limits.NESTING + " deep", "flatten some of them");
            return ResolvedJob.NOTHING;
        }
        Map<String, List<Change>> changes = below(parent.changes(), instance.source() + "/");
        child.overrides()
                .forEach((path, overlay) ->
                        changes.computeIfAbsent(path, none -> new ArrayList<>()).add(new Change(overlay, address)));
        Use use = new Use(
                workflow.get(),
                instance.definitions().bind(workflow.get().definitionSet()).bind(child.definitionSet()),
                changes,
                RelativePath.join(parent.position(), instance.step().name()),
                parent.inherited());
        String id = ids.computeIfAbsent(
                variant(use),
                variant -> takenIds.add(child.workflow())
                        ? child.workflow()
                        : unusedId.apply(child.workflow() + "-"
                                + instance.step()
                                        .name()
                                        .replaceFirst(
                                                "^"
                                                        + Pattern.quote(
                                                                workflow.get().simpleName()) + "-(?=.)",
                                                "")));
        resolve(id, use);
        return new Work.Child(id, values.table(child.parameters(), address, "parameters"), child.grouped());
    }
}
