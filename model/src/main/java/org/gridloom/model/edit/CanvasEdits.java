package org.gridloom.model.edit;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;

/** The edits that the gestures on a workflow's canvas make. */
public final class CanvasEdits {
    private CanvasEdits() {}

    public static String freeStepName(Project project, String workflow, String wanted) {
        Workflow parent = project.workflows().get(workflow);
        return Names.unused(wanted, name -> isTaken(project, parent, name));
    }

    static boolean isTaken(Project project, Workflow parent, String stepName) {
        return parent.steps().has(stepName)
                || stepName.equals(parent.simpleName())
                || project.workflows().has(parent.name() + "/" + stepName);
    }

    public static Edit addStep(String workflow, Step step, Point at) {
        return Edit.ofWorkflow(
                "Add " + step.name(),
                workflow,
                before -> before.withStep(step).withPositions(before.positions().plus(NodeId.step(step.name()), at)));
    }

    /** Adds a step and the empty workflow that it runs, which belongs to the parent. */
    public static Edit addOwnChild(String workflow, String name, Point at) {
        String child = workflow + "/" + name;
        return addStep(workflow, Step.of(name, Action.Child.of(child)), at)
                .andThen(Edit.of(
                        "",
                        project -> project.withWorkflow(Workflow.named(child)
                                .withNaming(project.workflows().get(workflow).naming()))));
    }

    /** Shows the view on the canvas, and creates it if the project has none of that name. */
    public static Edit placeView(String workflow, String view, Point at) {
        return Edit.of(
                        "Add " + view,
                        project -> project.views().has(view)
                                ? project
                                : project.withViews(project.views().with(View.named(view))))
                .andThen(place("", workflow, Map.of(NodeId.view(view), at)));
    }

    /** An empty text leaves the note in place, so that typing can go on. */
    public static Edit putNote(String workflow, String name, String text) {
        return Edit.ofWorkflow(
                "Change note", workflow, before -> before.withNotes(Ordered.with(before.notes(), name, text)));
    }

    /** Disables the steps or, if all of them are, enables them. */
    public static Edit toggleDisabled(String workflow, Set<NodeId> nodes) {
        return Edit.ofWorkflow("Disable or enable", workflow, before -> {
            Predicate<Step> isChosen = step -> nodes.contains(NodeId.step(step.name()));
            boolean disables = !before.steps().stream().filter(isChosen).allMatch(Step::disabled);
            return before.withSteps(
                    before.steps().map(step -> isChosen.test(step) ? step.withDisabled(disables) : step));
        });
    }

    public static Edit place(String label, String workflow, Map<NodeId, Point> positions) {
        return Edit.ofWorkflow(
                label,
                workflow,
                before -> before.withPositions(before.positions().plusAll(positions)));
    }

    /** The line that a drag from one node to another draws. From a decision, it takes the first case that has none yet. */
    public static Connection between(Workflow workflow, NodeId source, NodeId target) {
        if (source.isNote() || target.isNote()) {
            throw new Failure("A note has no links.");
        }
        if (!source.isStep() && !target.isStep()) {
            throw new Failure("Views cannot be linked to each other; put a job between them.");
        }
        if (!source.isStep()) {
            Connection current = new Connection.Data(ViewUse.current(source.name()), target.name(), false);
            // What a step helps to write, it can read only from the run before.
            return closesCycle(workflow, current)
                    ? new Connection.Data(new ViewUse(source.name(), -1, -1), target.name(), false)
                    : current;
        }
        Action action = workflow.steps().get(source.name()).action();
        if (action instanceof Action.End || action instanceof Action.Stop) {
            throw new Failure("Nothing can follow '" + source.name() + "', which ends the run.");
        }
        if (!target.isStep()) {
            return new Connection.Data(ViewUse.current(target.name()), source.name(), true);
        }
        if (!(action instanceof Action.Decision decision)) {
            return new Connection.Flow(Link.after(source.name()), target.name());
        }
        Set<Link> drawn =
                workflow.steps().stream().flatMap(step -> step.links().stream()).collect(toSet());
        return new Connection.Flow(
                decision.outcomes().stream()
                        .map(outcome -> Link.onCase(source.name(), outcome))
                        .filter(link -> !drawn.contains(link))
                        .findFirst()
                        .orElse(Link.onCase(source.name(), Action.Decision.OTHERWISE)),
                target.name());
    }

    public static Edit connect(String workflow, Connection connection) {
        return Edit.ofWorkflow("Link", workflow, before -> {
            if (closesCycle(before, connection)) {
                throw new Failure("That link would make '" + connection.step() + "' wait for itself.");
            }
            return before.updateStep(
                    connection.step(),
                    step -> holding(step, Stream.concat(Connection.heldBy(step).stream(), Stream.of(connection))));
        });
    }

    public static Edit replace(String workflow, Connection old, Connection changed) {
        return Edit.ofWorkflow(
                "Change link",
                workflow,
                before -> before.updateStep(
                        old.step(),
                        step -> holding(
                                step,
                                Connection.heldBy(step).stream().map(held -> held.equals(old) ? changed : held))));
    }

    /** Removes nodes with their lines. A child that belongs to a removed step goes too; a view stays in the project. */
    public static Edit delete(String workflow, Set<NodeId> nodes, Set<Connection> connections) {
        List<String> steps =
                nodes.stream().filter(NodeId::isStep).map(NodeId::name).toList();
        return Edit.of("Delete", project -> {
            Workflow before = project.workflows().get(workflow);
            Map<String, String> notes = new LinkedHashMap<>(before.notes());
            notes.keySet().removeIf(name -> nodes.contains(NodeId.note(name)));
            Workflow after = before.withSteps(before.steps().without(steps).map(step -> {
                        List<Connection> held = new ArrayList<>(Connection.heldBy(step));
                        boolean loses = held.removeIf(line -> connections.contains(line)
                                || nodes.contains(line.source())
                                || nodes.contains(line.target()));
                        return loses ? holding(step, held.stream()) : step;
                    }))
                    .withTargets(before.targets().stream()
                            .filter(target -> !nodes.contains(NodeId.step(target)))
                            .toList())
                    .withNotes(notes)
                    .withPositions(before.positions().minusAll(nodes));
            return withoutUnused(
                    project.withWorkflow(after),
                    before.childWorkflows().stream()
                            .filter(child -> RelativePath.parent(child).equals(workflow))
                            .toList());
        });
    }

    /** Replaces a decision's cases. A case that keeps its place under a new name keeps its links. */
    public static Edit setCases(String workflow, String decision, List<Action.Decision.Case> cases) {
        return Edit.ofWorkflow("Change cases", workflow, before -> {
            List<String> was = ((Action.Decision) before.steps().get(decision).action()).outcomes();
            List<String> now = new Action.Decision(cases).outcomes();
            UnaryOperator<Link> follow = link -> link.from().equals(decision)
                            && was.size() == now.size()
                            && was.contains(link.caseName())
                            && !now.contains(link.caseName())
                    ? Link.onCase(decision, now.get(was.indexOf(link.caseName())))
                    : link;
            return before.withSteps(before.steps()
                    .map(step -> step.name().equals(decision)
                            ? step.withAction(new Action.Decision(cases))
                            : step.withLinks(step.links().stream().map(follow).toList())));
        });
    }

    /** Removing one child may leave another unused. */
    private static Project withoutUnused(Project project, List<String> children) {
        Set<String> unused =
                children.stream().filter(project.workflows()::has).collect(Collectors.toCollection(HashSet::new));
        if (!unused.isEmpty()) {
            project.workflows().forEach(other -> other.childWorkflows().forEach(unused::remove));
            project.schedules().forEach(schedule -> unused.remove(schedule.workflow()));
            project.copies().forEach(copy -> unused.remove(copy.of()));
        }
        Project result = project;
        for (String child : unused) {
            result = ElementEdits.remove(Address.workflow(child)).applyTo(result);
        }
        return unused.isEmpty() ? project : withoutUnused(result, children);
    }

    private static boolean closesCycle(Workflow workflow, Connection added) {
        Predicate<Connection> orders = line -> !(line instanceof Connection.Data data)
                || data.use().overlaps(ViewUse.current(data.use().view()));
        Map<NodeId, List<NodeId>> sources = workflow.steps().stream()
                .flatMap(step -> Connection.heldBy(step).stream())
                .filter(orders)
                .collect(Collectors.groupingBy(
                        Connection::target, Collectors.mapping(Connection::source, Collectors.toList())));
        return orders.test(added)
                && Dependencies.withAncestors(List.of(added.source()), node -> sources.getOrDefault(node, List.of()))
                        .contains(added.target());
    }

    private static Step holding(Step step, Stream<Connection> connections) {
        List<Link> links = new ArrayList<>();
        List<ViewUse> reads = new ArrayList<>();
        List<ViewUse> writes = new ArrayList<>();
        connections.distinct().forEach(connection -> {
            if (connection instanceof Connection.Data data) {
                (data.writes() ? writes : reads).add(data.use());
            } else if (connection instanceof Connection.Flow flow) {
                links.add(flow.link());
            }
        });
        return step.with().links(links).reads(reads).writes(writes).build();
    }
}
