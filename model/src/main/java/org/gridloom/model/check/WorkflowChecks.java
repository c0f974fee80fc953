package org.gridloom.model.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.LinkKeys;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.AzkabanCondition;

/** Checks one workflow's names, links and references. */
final class WorkflowChecks {
    private static final String QUALIFIED_RULE = "use only letters, digits and -";

    private final Project project;
    private final Workflow workflow;
    private final Problems problems;
    private final Map<String, Step> steps = new LinkedHashMap<>();

    WorkflowChecks(Project project, Workflow workflow, Problems problems) {
        this.project = project;
        this.workflow = workflow;
        this.problems = problems;
        workflow.steps().forEach(step -> steps.put(step.name(), step));
    }

    void check() {
        Address address = Address.workflow(workflow.name());
        if (isQualified() && !Stream.of(workflow.name().split("/", -1)).allMatch(Names::isQualifiable)) {
            problems.error(address, "its name is not allowed", QUALIFIED_RULE);
        }
        if (steps.isEmpty()) {
            problems.warning(address, "it has no steps", "add a job");
        }
        refer(workflow.definitionSet(), project.definitionSets(), "definition set", address.at("definition-set"));
        workflow.targets().forEach(target -> refer(target, workflow.steps(), "step", address.at("targets")));
        for (Step step : steps.values()) {
            Address at = Address.step(workflow.name(), step.name());
            checkName(step, at);
            step.links().forEach(link -> checkLink(link, at));
            step.reads().forEach(use -> refer(use.view(), project.views(), "view", at.at("reads")));
            step.writes().forEach(use -> refer(use.view(), project.views(), "view", at.at("writes")));
            step.grids().forEach(grid -> refer(grid, project.allGrids(), "grid", at.at("only-on")));
            if (step.start().watchesOutcomes() && step.links().isEmpty()) {
                problems.error(at.at("start"), "its start rule has no steps to watch", "link it after them");
            }
            checkCondition(step, at.at("condition"));
            if (step.start() == StartRule.NEVER) {
                problems.warning(
                        at.at("start"),
                        "unreachable: it never starts" + (workflow.isImportedFromOozie() ? "" : ", so it is left out"),
                        "give it another start rule, or remove it");
            }
            if (isQualified()
                    && step.links().isEmpty()
                    && step.action() instanceof Job job
                    && job.type().equals(CoreTypes.NO_OP.key())
                    && step.reads().isEmpty()
                    && step.writes().isEmpty()) {
                problems.warning(at, "this no-op waits for nothing", "link it after a step, or remove it");
            }
            checkAction(step.action(), at);
        }
    }

    private boolean isQualified() {
        return workflow.naming() == Workflow.Naming.QUALIFIED;
    }

    private void checkName(Step step, Address address) {
        if (isQualified() && !Names.isQualifiable(step.name())) {
            problems.error(address, "its name is not allowed", QUALIFIED_RULE);
        } else if (isQualified() && step.name().equals(workflow.simpleName())) {
            problems.error(address, "it is named like its workflow", "rename it");
        } else if (!RelativePath.isSafe(step.name()) || step.name().contains("/")) {
            problems.error(address, "its name cannot be a file's", "rename it");
        }
        if (!step.folder().isEmpty() && !RelativePath.isSafe(step.folder())) {
            problems.error(
                    address.at("folder"), "its folder is not a path inside the project", "write it like etl/daily");
        }
    }

    private void checkCondition(Step step, Address address) {
        if (step.condition().isEmpty()) {
            return;
        }
        AzkabanCondition condition = new AzkabanCondition(step.condition());
        condition
                .strangeOperand()
                .ifPresent(operand -> problems.error(
                        address,
                        "Azkaban does not understand '" + operand + "' in a condition",
                        "compare ${job:key} with whole numbers and quoted text"));
        if (condition.macros() + (step.start().watchesOutcomes() ? 1 : 0) > 1) {
            problems.error(address, "it has more than one start rule", "keep one");
        }
        for (String job : condition.jobs()) {
            refer(job, workflow.steps(), "step", address);
            if (steps.containsKey(job)
                    && Dependencies.withAncestors(
                                    List.of(job),
                                    name -> steps.containsKey(name)
                                            ? steps.get(name).links().stream()
                                                    .map(Link::from)
                                                    .toList()
                                            : List.of())
                            .contains(step.name())) {
                problems.error(
                        address, "its condition reads '" + job + "', which has not run by then", "read an earlier job");
            }
        }
    }

    private void checkLink(Link link, Address step) {
        Address address = step.at(LinkKeys.of(link.kind()));
        Step source = steps.get(link.from());
        if (source == null) {
            problems.unknown(address, "step", link.from(), steps.keySet());
        } else if (source.action() instanceof Action.End || source.action() instanceof Action.Stop) {
            problems.error(address, "it follows '" + link.from() + "', which ends the run", "remove the link");
        } else if (source.action() instanceof Action.Decision decision) {
            if (link.kind() != Link.Kind.CASE) {
                problems.error(
                        address,
                        "its link from decision '" + link.from() + "' names no case",
                        "choose one of " + String.join(", ", decision.outcomes()));
            } else if (!decision.outcomes().contains(link.caseName())) {
                problems.unknown(address, "case", link.caseName(), decision.outcomes());
            }
        } else if (link.kind() == Link.Kind.CASE) {
            problems.error(
                    address, "'" + link.from() + "' is not a decision, so it has no cases", "link it on success");
        }
    }

    private void checkAction(Action action, Address address) {
        if (action instanceof Job job) {
            StructureChecks.referFrom(job, workflow.name(), project, address, problems);
        } else if (action instanceof Action.Child child) {
            checkChild(child, address);
        } else if (action instanceof Action.External external && external.path().isBlank()) {
            problems.error(address.at("external"), "it has no path", "give the workflow's folder on the cluster");
        } else if (action instanceof Action.Decision decision) {
            if (Set.copyOf(decision.outcomes()).size() < decision.outcomes().size()) {
                problems.error(
                        address.at("decision"),
                        "a case is named twice, or is named '" + Action.Decision.OTHERWISE + "'",
                        "rename it");
            }
            decision.cases().stream()
                    .filter(option -> option.condition().isBlank())
                    .forEach(option -> problems.error(
                            address.at("decision", option.name()),
                            "case '" + option.name() + "' has no condition",
                            "fill it in"));
        }
    }

    private void checkChild(Action.Child child, Address address) {
        refer(child.definitionSet(), project.definitionSets(), "definition set", address.at("definition-set"));
        Optional<Workflow> inner = project.workflows().find(child.workflow());
        if (inner.isEmpty()) {
            problems.unknown(
                    address.at("workflow"),
                    "workflow",
                    child.workflow(),
                    project.workflows().names());
            return;
        }
        inner.get().requiredParameters().stream()
                .filter(name -> !child.parameters().containsKey(name) && !workflow.isImportedFromOozie())
                .filter(name -> !workflow.parameters().containsKey(name)
                        && !workflow.requiredParameters().contains(name))
                .forEach(name -> problems.error(
                        address.at("parameters"),
                        "workflow '" + child.workflow() + "' requires parameter '" + name + "'",
                        "pass it"));
        child.overrides()
                .forEach((path, overlay) ->
                        OverlayChecks.check(project, inner, path, overlay, address.at("overrides", path), problems));
    }

    private void refer(String name, ByName<?> elements, String noun, Address address) {
        StructureChecks.refer(name, "", elements, noun, address, problems);
    }
}
