package org.gridloom.model.edit;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;

/** Edits that change how a workflow's steps hang together. */
public final class Rewiring {
    private static final int ROW = 92;

    private Rewiring() {}

    /** Puts a step between the ends of a link. */
    public static Edit insert(String workflow, String step, Connection.Flow line) {
        return Edit.of(
                "Insert " + step,
                project -> CanvasEdits.delete(workflow, Set.of(), Set.of(line))
                        .andThen(CanvasEdits.connect(workflow, new Connection.Flow(line.link(), step)))
                        .andThen(CanvasEdits.connect(
                                workflow,
                                CanvasEdits.between(
                                        project.workflows().get(workflow), NodeId.step(step), line.target())))
                        .applyTo(project));
    }

    /** Gives a line other ends. It keeps its kind, or its instances, where the new ends allow that. */
    public static Connection redirected(Workflow workflow, Connection line, NodeId source, NodeId target) {
        Connection plain = CanvasEdits.between(workflow, source, target);
        if (line instanceof Connection.Flow before
                && plain instanceof Connection.Flow after
                && (source.equals(line.source())
                        || (before.link().kind() != Link.Kind.CASE
                                && after.link().kind() != Link.Kind.CASE))) {
            return new Connection.Flow(before.link().withFrom(source.name()), after.step());
        }
        return line instanceof Connection.Data before
                        && plain instanceof Connection.Data after
                        && before.use().view().equals(after.use().view())
                        && before.writes() == after.writes()
                ? new Connection.Data(before.use(), after.step(), after.writes())
                : plain;
    }

    /** What followed a removed step follows what came before it. Its failure links go with it. */
    public static Edit deleteAndReconnect(String workflow, Set<NodeId> nodes) {
        return Edit.ofWorkflow(
                        "Delete and reconnect",
                        workflow,
                        before -> before.withSteps(before.steps().map(step -> {
                            Predicate<Link> passes = link -> nodes.contains(NodeId.step(link.from()))
                                    && !link.kind().followsFailure()
                                    && before.steps().has(link.from());
                            Function<String, Stream<Link>> links = name -> before.steps().get(name).links().stream();
                            Set<String> passed = Dependencies.withAncestors(
                                    List.of(step.name()),
                                    name -> links.apply(name)
                                            .filter(passes)
                                            .map(Link::from)
                                            .toList());
                            return step.withLinks(Stream.concat(
                                            step.links().stream(),
                                            passed.stream().sorted().flatMap(links))
                                    .toList());
                        })))
                .andThen(CanvasEdits.delete(workflow, nodes, Set.of()));
    }

    /** Moves the steps into a new child, which starts once all that led to any of them is settled. */
    public static Edit collapse(String workflow, Set<NodeId> nodes, String name) {
        return Edit.of("Collapse into " + name, project -> {
            Workflow before = project.workflows().get(workflow);
            Predicate<String> isInside = step -> nodes.contains(NodeId.step(step));
            List<Step> inside = before.steps().stream()
                    .filter(step -> isInside.test(step.name()))
                    .toList();
            requireCollapsible(before, inside, isInside);
            Set<NodeId> moved = nodes.stream().filter(node -> !node.isView()).collect(toSet());
            List<Point> places = inside.stream()
                    .map(step -> before.positions().getOrDefault(NodeId.step(step.name()), new Point(0, 0)))
                    .toList();
            Point top = new Point(
                    (int) places.stream().mapToInt(Point::x).average().orElseThrow(),
                    places.stream().mapToInt(Point::y).min().orElseThrow());
            List<Link> inputs = inside.stream()
                    .flatMap(step -> step.links().stream())
                    .filter(link -> !isInside.test(link.from()))
                    .toList();
            String child = workflow + "/" + name;
            Project result = ElementEdits.add(Address.workflow(child))
                    .andThen(Edit.ofWorkflow(
                            "",
                            child,
                            inner -> inner.withNaming(before.naming())
                                    .withOnFailure(before.onFailure())
                                    .withOozie(WorkflowSettings.NONE
                                            .withGlobal(before.oozie().global())
                                            .withCredentials(before.oozie().credentials()))))
                    .applyTo(project);
            if (name.contains("/") || before.steps().has(name)) {
                throw new Failure("The name '" + name + "' cannot be used here.");
            }
            result = CanvasEdits.addStep(
                            workflow, Step.of(name, Action.Child.of(child)).withLinks(inputs), top)
                    .applyTo(result);
            result = Fragments.paste(result, child, Fragments.copy(project, workflow, moved, false), new Point(0, 0))
                    .project();
            return CanvasEdits.delete(workflow, moved, Set.of())
                    .applyTo(result.updateWorkflow(
                            workflow,
                            outer -> outer.withTargets(outer.targets().stream()
                                            .map(target -> isInside.test(target) ? name : target)
                                            .distinct()
                                            .toList())
                                    .withSteps(outer.steps()
                                            .map(step -> step.withLinks(step.links().stream()
                                                    .map(link ->
                                                            isInside.test(link.from()) ? link.withFrom(name) : link)
                                                    .toList())))));
        });
    }

    /** Puts a child's steps in the place of the step that runs it. */
    public static Edit expand(String workflow, String name) {
        return Edit.of("Expand " + name, project -> {
            Workflow before = project.workflows().get(workflow);
            Step step = before.steps().get(name);
            Workflow child = expandable(project, before, step);
            Point at = before.positions().getOrDefault(NodeId.step(name), new Point(0, 0));
            IntSummaryStatistics rows =
                    child.positions().values().stream().mapToInt(Point::y).summaryStatistics();
            int height = rows.getCount() == 0 ? 0 : rows.getMax() - rows.getMin();
            Set<NodeId> all = Stream.concat(
                            child.steps().names().stream().map(NodeId::step),
                            child.notes().keySet().stream().map(NodeId::note))
                    .collect(toSet());
            Map<NodeId, Point> lowered = new HashMap<>(before.positions());
            lowered.replaceAll((node, point) -> point.movedBy(0, point.y() > at.y() + ROW / 2 ? height : 0));
            Fragments.Pasted pasted = Fragments.paste(
                    CanvasEdits.place("", workflow, lowered)
                            .andThen(CanvasEdits.delete(workflow, Set.of(NodeId.step(name)), Set.of()))
                            .applyTo(project),
                    workflow,
                    Fragments.copy(project, child.name(), all, false),
                    new Point(
                            at.x()
                                    - (int) child.positions().values().stream()
                                            .mapToInt(Point::x)
                                            .average()
                                            .orElse(0),
                            at.y() - (rows.getCount() == 0 ? 0 : rows.getMin())));
            return pasted.project()
                    .updateWorkflow(workflow, outer -> spliced(outer, before, step, child, pasted.nodes()));
        });
    }

    /** Gives the step's links to the child's first steps, and leads those that left it from the child's last ones. */
    private static Workflow spliced(
            Workflow outer, Workflow before, Step step, Workflow child, Map<NodeId, NodeId> pasted) {
        Set<String> followed = child.steps().stream()
                .flatMap(inner -> inner.links().stream())
                .map(Link::from)
                .collect(toSet());
        Function<Predicate<Step>, Set<String>> named = test -> child.steps().stream()
                .filter(test)
                .map(inner -> pasted.get(NodeId.step(inner.name())).name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Set<String> first = named.apply(inner -> inner.links().isEmpty());
        Set<String> last = named.apply(inner -> !followed.contains(inner.name()));
        Set<String> each = named.apply(inner -> true);
        Function<Link, Stream<Link>> led = link -> link.from().equals(step.name())
                ? (link.kind().followsFailure() ? each : last).stream().map(link::withFrom)
                : Stream.of(link);
        return outer.withTargets(before.targets().stream()
                        .flatMap(target -> target.equals(step.name()) ? last.stream() : Stream.of(target))
                        .toList())
                .withSteps(outer.steps().map(own -> {
                    if (each.contains(own.name())) {
                        return first.contains(own.name()) ? own.withLinks(step.links()) : own;
                    }
                    return own.withLinks(before.steps().get(own.name()).links().stream()
                            .flatMap(led)
                            .toList());
                }));
    }

    private static void requireCollapsible(Workflow workflow, List<Step> inside, Predicate<String> isInside) {
        Function<String, List<String>> sources = name -> workflow.steps().find(name).stream()
                .flatMap(step -> step.links().stream())
                .map(Link::from)
                .toList();
        List<String> inputs = inside.stream()
                .flatMap(step -> sources.apply(step.name()).stream())
                .filter(isInside.negate())
                .toList();
        if (inside.isEmpty()
                || Dependencies.withAncestors(inputs, sources).stream().anyMatch(isInside)) {
            throw new Failure(
                    inside.isEmpty()
                            ? "Select the steps first."
                            : "A step outside the selection lies between two inside; select it too.");
        }
        if (inside.stream().anyMatch(step -> step.action() instanceof Action.End)) {
            throw new Failure("In a child, an end step would end only the child; leave it out.");
        }
        if (workflow.steps().stream()
                .filter(step -> !isInside.test(step.name()))
                .flatMap(step -> step.links().stream())
                .anyMatch(link -> link.kind() == Link.Kind.CASE && isInside.test(link.from()))) {
            throw new Failure("A decision's case leads out of the selection; select its branches too.");
        }
        // A step that only a case or a failure starts would otherwise start with the child.
        List<Set<Link>> entries = inside.stream()
                .map(step -> step.links().stream()
                        .filter(link -> !isInside.test(link.from()))
                        .collect(toSet()))
                .toList();
        if (entries.stream().flatMap(Set::stream).anyMatch(link -> link.kind() != Link.Kind.SUCCESS)
                && IntStream.range(0, inside.size())
                                .filter(index -> !entries.get(index).isEmpty()
                                        || inside.get(index).links().isEmpty())
                                .mapToObj(entries::get)
                                .distinct()
                                .count()
                        > 1) {
            throw new Failure("These steps start on different cases or failures, and a child starts only once.");
        }
    }

    private static Workflow expandable(Project project, Workflow parent, Step step) {
        Workflow child = Optional.of(step.action())
                .filter(Action.Child.class::isInstance)
                .flatMap(action -> project.workflows().find(((Action.Child) action).workflow()))
                .filter(own -> !own.steps().isEmpty() && !own.name().equals(parent.name()))
                .orElseThrow(() -> new Failure("Select a child workflow that has steps."));
        if (!step.equals(Step.of(step.name(), Action.Child.of(child.name()))
                        .withLinks(step.links())
                        .withNote(step.note()))
                || !child.parameters().isEmpty()
                || !child.properties().isEmpty()
                || !child.definitionSet().isEmpty()
                || !child.targets().isEmpty()
                || !child.oozie().global().equals(parent.oozie().global())
                || !child.oozie().credentials().equals(parent.oozie().credentials())
                || !child.oozie().defaults().isEmpty()
                || project.propertyFiles().names().stream().anyMatch(file -> file.startsWith(child.name() + "/"))) {
            throw new Failure("'" + step.name()
                    + "' has parameters or settings of its own, which its steps would lose; remove them first.");
        }
        if (child.steps().stream()
                        .anyMatch(inner -> inner.action() instanceof Action.End
                                || inner.links().stream().anyMatch(link -> link.kind() != Link.Kind.SUCCESS))
                && parent.steps().stream()
                        .flatMap(other -> other.links().stream())
                        .anyMatch(link -> link.from().equals(step.name()))) {
            throw new Failure("'" + step.name() + "' branches, so links could not say when it is done.");
        }
        return child;
    }
}
