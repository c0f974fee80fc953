package org.gridloom.model.resolve;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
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
    private final Map<Variant, String> ids = new HashMap<>();
    private final Map<String, ResolvedWorkflow> resolved = new LinkedHashMap<>();
    private final Map<String, Wiring.ViewTraffic> traffic = new HashMap<>();
    private final Map<String, Long> sizes = new HashMap<>();
    private final Deque<String> ancestors = new ArrayDeque<>();
    private long stepsResolved;

    /**
     * One use of a workflow.
     *
     * @param overrides by step path, strongest first
     */
    private record Use(
            Workflow workflow,
            Definitions definitions,
            Map<String, List<JobResolver.Layer>> overrides,
            String folder) {}

    private record Variant(
            String workflow,
            List<String> boundSets,
            Map<String, List<JobResolver.Layer>> overrides,
            Map<String, String> ambient) {}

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
    }

    Map<String, ResolvedWorkflow> all() {
        return Collections.unmodifiableMap(resolved);
    }

    /** Returns the ids. Each root's id is its name. */
    List<String> resolveRoots(Definitions definitions) {
        List<Workflow> roots = project.roots();
        Function<Workflow, Use> asRoot =
                root -> new Use(root, definitions.bind(root.definitionSet()), Map.of(), root.name());
        roots.forEach(root -> ids.put(variant(asRoot.apply(root)), root.name()));
        List<String> rootIds =
                roots.stream().map(root -> resolve(asRoot.apply(root))).toList();
        if (stepsResolved > Limits.STEPS
                || rootIds.stream().mapToLong(sizes::get).sum() > Limits.STEPS) {
            problems.error(
                    Address.PROJECT,
                    "with every child counted where it is used, there are more than " + Limits.STEPS + " steps",
                    "split the project");
        }
        return rootIds;
    }

    private Variant variant(Use use) {
        return new Variant(
                use.workflow().name(), use.definitions().boundSets(), use.overrides(), propertyFiles.in(use.folder()));
    }

    private String resolve(Use use) {
        Workflow workflow = use.workflow();
        String id = ids.computeIfAbsent(
                variant(use),
                variant -> Names.unused(
                        workflow.name(),
                        name -> ids.containsValue(name)
                                || (!name.equals(workflow.name())
                                        && project.workflows().has(name))));
        if (resolved.containsKey(id)) {
            return id;
        }
        ancestors.push(workflow.name());
        stepsResolved += workflow.steps().size();
        Set<String> absent =
                workflow.steps().stream().filter(this::isAbsent).map(Step::name).collect(toSet());
        List<ResolvedStep> steps = stepsResolved > Limits.STEPS
                ? List.of()
                : workflow.steps().stream().map(step -> resolve(step, use)).toList();
        ancestors.pop();

        Wiring wiring = new Wiring(steps, problems);
        List<String> targets = new ArrayList<>(workflow.targets());
        wiring.dropNeverStarted();
        wiring.orderByViews(views.byId(), this::trafficOf);
        wiring.bypass(absent, targets);
        steps = wiring.inOrder();
        Values values = new Values(use.definitions(), Optional.of(views), List.of(), problems);
        resolved.put(
                id,
                new ResolvedWorkflow(
                        id,
                        workflow.name(),
                        workflow.description(),
                        workflow.naming(),
                        workflow.onFailure(),
                        values.table(workflow.parameters(), Address.workflow(workflow.name()), "parameters"),
                        workflow.requiredParameters(),
                        steps,
                        targets(targets, steps)));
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
        return id;
    }

    /** The declared targets, and then every last step that they leave out. */
    private static List<String> targets(List<String> declared, List<ResolvedStep> steps) {
        Set<String> last = new LinkedHashSet<>();
        steps.forEach(step -> last.add(step.name()));
        Set<String> targets = new LinkedHashSet<>(declared);
        targets.retainAll(last);
        steps.forEach(step -> step.links().forEach(link -> last.remove(link.from())));
        targets.addAll(last);
        return List.copyOf(targets);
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

    private boolean isAbsent(Step step) {
        return step.isAbsentOn(choice.grid());
    }

    private ResolvedStep resolve(Step step, Use use) {
        Address address = Address.step(use.workflow().name(), step.name());
        if (isAbsent(step) || step.start() == StartRule.NEVER) {
            Work nothing =
                    step.action() instanceof Action.Decision ? new Work.Decision(List.of()) : ResolvedJob.NOTHING;
            return new ResolvedStep(
                    step.name(),
                    address,
                    nothing,
                    step.links(),
                    step.start(),
                    step.condition(),
                    List.of(),
                    List.of(),
                    step.folder(),
                    "");
        }
        Values values = new Values(
                use.definitions(),
                Optional.of(views),
                Stream.concat(step.reads().stream(), step.writes().stream()).toList(),
                problems);
        return new ResolvedStep(
                step.name(),
                address,
                work(step, use, values, address),
                step.links(),
                step.start(),
                step.condition(),
                views.identify(step.reads(), use.definitions()),
                views.identify(step.writes(), use.definitions()),
                step.folder(),
                step.note());
    }

    private Work work(Step step, Use use, Values values, Address address) {
        Action action = step.action();
        if (action instanceof Job job) {
            List<JobResolver.Layer> layers = new ArrayList<>(use.overrides().getOrDefault(step.name(), List.of()));
            layers.add(new JobResolver.Layer(job, address));
            return jobs.resolve(
                    layers,
                    values,
                    propertyFiles.in(
                            use.workflow().naming() == Workflow.Naming.QUALIFIED ? use.folder() : step.folder()),
                    step.folder());
        } else if (action instanceof Action.Child child) {
            return child(child, step, use, values, address);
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

    private Work child(Action.Child child, Step step, Use parent, Values values, Address address) {
        Optional<Workflow> workflow = project.workflows().find(child.workflow());
        // An unknown child and one that runs itself are reported by the structure checks.
        if (workflow.isEmpty() || ancestors.contains(child.workflow())) {
            return ResolvedJob.NOTHING;
        }
        if (ancestors.size() >= Limits.NESTING) {
            problems.error(
                    address, "child workflows nest more than " + Limits.NESTING + " deep", "flatten some of them");
            return ResolvedJob.NOTHING;
        }
        Map<String, List<JobResolver.Layer>> overrides = new HashMap<>();
        String prefix = step.name() + "/";
        parent.overrides().forEach((path, layers) -> {
            if (path.startsWith(prefix)) {
                overrides.put(path.substring(prefix.length()), new ArrayList<>(layers));
            }
        });
        child.overrides()
                .forEach((path, job) -> overrides
                        .computeIfAbsent(path, absent -> new ArrayList<>())
                        .add(new JobResolver.Layer(job, address)));
        Definitions definitions =
                parent.definitions().bind(workflow.get().definitionSet()).bind(child.definitionSet());
        String id = resolve(
                new Use(workflow.get(), definitions, overrides, RelativePath.join(parent.folder(), step.name())));
        return new Work.Child(id, values.table(child.parameters(), address, "parameters"), child.grouped());
    }
}
