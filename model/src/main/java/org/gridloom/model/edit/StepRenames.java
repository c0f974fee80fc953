package org.gridloom.model.edit;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.text.AzkabanCondition;
import org.gridloom.model.text.NodeMentions;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.pcollections.PMap;

/**
 * Gives some of a workflow's steps new names in one pass, and makes every reference follow.
 *
 * @param names the new name by the old; none of the new ones is in use
 */
record StepRenames(Map<String, String> names) {
    /** What was kept of an imported file names nodes as in {@code action:load}. */
    private static final Pattern KEPT_NODE = Pattern.compile("(?<=(?:action|decision|kill|path):)[^ /]+");

    Project in(Project project, String workflowName) {
        Project result = Everywhere.overrides(project, (from, overrides) -> {
                    Map<String, Overlay> renamed = new LinkedHashMap<>();
                    overrides.forEach((path, overlay) -> {
                        String full = RelativePath.join(from, path);
                        boolean isSibling =
                                owner(project, RelativePath.parent(full)).equals(workflowName);
                        renamed.put(
                                overridePath(project, full, workflowName).substring(from.length() + 1),
                                isSibling
                                        ? overlay.withAfter(overlay.after()
                                                .map(sources -> sources.stream()
                                                        .map(this::follow)
                                                        .toList()))
                                        : overlay);
                    });
                    return renamed;
                })
                .updateWorkflow(
                        workflowName,
                        workflow -> workflow.withSteps(workflow.steps()
                                        .map(step -> inConditions(step)
                                                .withName(follow(step.name()))
                                                .withLinks(step.links().stream()
                                                        .map(link -> link.withFrom(follow(link.from())))
                                                        .toList())))
                                .withTargets(workflow.targets().stream()
                                        .map(this::follow)
                                        .toList())
                                .withPositions(positions(workflow)))
                .updateWorkflow(workflowName, this::inExpressions);
        for (Map.Entry<String, String> step : names.entrySet()) {
            Renames ownChild = new Renames(workflowName + "/" + step.getKey(), workflowName + "/" + step.getValue());
            if (project.workflows().get(workflowName).steps().get(step.getKey()).action() instanceof Action.Child child
                    && child.workflow().equals(ownChild.old())
                    && !project.workflows().has(ownChild.name())
                    && Names.fitsWorkflowFile(ownChild.name())) {
                result = ownChild.workflow(result);
            }
        }
        return result;
    }

    /** The workflow that a path of namespaces, a workflow and then child steps leads to. */
    private static String owner(Project project, String path) {
        if (path.isEmpty()) {
            return path;
        }
        String outer = owner(project, RelativePath.parent(path));
        Optional<Action> action = project.workflows()
                .find(outer)
                .flatMap(workflow -> workflow.steps().find(RelativePath.fileName(path)))
                .map(Step::action);
        return action.orElse(null) instanceof Action.Child child ? child.workflow() : path;
    }

    private String overridePath(Project project, String path, String workflowName) {
        String outer = RelativePath.parent(path);
        if (outer.isEmpty()) {
            return path;
        }
        return overridePath(project, outer, workflowName) + "/"
                + (owner(project, outer).equals(workflowName)
                        ? follow(RelativePath.fileName(path))
                        : RelativePath.fileName(path));
    }

    private Workflow inExpressions(Workflow workflow) {
        UnaryOperator<String> text = value -> NodeMentions.rename(value, this::follow);
        Workflow renamed = Everywhere.texts(workflow, text);
        UnaryOperator<String> labels = written ->
                KEPT_NODE.matcher(written).replaceAll(node -> Matcher.quoteReplacement(follow(node.group())));
        Origin origin = renamed.oozie().origin();
        Map<String, String> kept = new LinkedHashMap<>();
        origin.kept()
                .forEach((place, xml) ->
                        kept.put(labels.apply(place), place.endsWith("#order") ? labels.apply(xml) : xml));
        return renamed.withOozie(renamed.oozie()
                        .withOrigin(origin.withKept(kept))
                        .withFlow(renamed.oozie().flow().withSteps(this::follow)))
                .withSteps(renamed.steps()
                        .map(step -> step.action() instanceof Action.Carried carried
                                ? step.withAction(new Action.Carried(carried.system(), text.apply(carried.source())))
                                : step));
    }

    private Step inConditions(Step step) {
        UnaryOperator<String> follow = condition -> new AzkabanCondition(condition).withJobsRenamed(this::follow);
        // A case may hold Gridloom's placeholders, and ${run:date} is no output of a step named run.
        UnaryOperator<String> inCase = condition -> Placeholders.rewrite(
                condition, piece -> piece instanceof Piece.Foreign ? follow.apply(piece.source()) : piece.source());
        return step.withCondition(follow.apply(step.condition()))
                .withAction(
                        step.action() instanceof Action.Decision decision
                                ? new Action.Decision(decision.cases().stream()
                                        .map(option -> new Action.Decision.Case(
                                                option.name(), inCase.apply(option.condition())))
                                        .toList())
                                : step.action());
    }

    private PMap<NodeId, Point> positions(Workflow workflow) {
        PMap<NodeId, Point> positions = workflow.positions();
        for (Map.Entry<String, String> step : names.entrySet()) {
            NodeId old = NodeId.step(step.getKey());
            Point point = workflow.positions().get(old);
            positions = point == null ? positions : positions.minus(old).plus(NodeId.step(step.getValue()), point);
        }
        return positions;
    }

    private String follow(String step) {
        return names.getOrDefault(step, step);
    }
}
