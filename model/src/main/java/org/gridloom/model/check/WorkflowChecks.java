package org.gridloom.model.check;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.LinkKeys;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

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
            checkJob(job, address);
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

    private void checkJob(Job job, Address address) {
        refer(job.template(), project.templates(), "template", address.at("template"));
        refer(job.propertySet(), project.propertySets(), "property set", address.at("property-set"));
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
                .filter(name -> !child.parameters().containsKey(name))
                .filter(name -> !workflow.parameters().containsKey(name)
                        && !workflow.requiredParameters().contains(name))
                .forEach(name -> problems.error(
                        address.at("parameters"),
                        "workflow '" + child.workflow() + "' requires parameter '" + name + "'",
                        "pass it"));
        child.overrides().forEach((path, job) -> {
            checkJob(job, address);
            if (!leadsToJob(inner.get(), path)) {
                problems.error(
                        address.at("overrides", path),
                        "workflow '" + child.workflow() + "' has no job '" + path + "'",
                        "correct the path, or remove the override");
            }
        });
    }

    private boolean leadsToJob(Workflow from, String path) {
        String[] parts = path.split("/", 2);
        return from.steps()
                .find(parts[0])
                .map(Step::action)
                .filter(action -> parts.length == 1
                        ? action instanceof Job
                        : action instanceof Action.Child child
                                && project.workflows()
                                        .find(child.workflow())
                                        .filter(next -> leadsToJob(next, parts[1]))
                                        .isPresent())
                .isPresent();
    }

    private void refer(String name, ByName<?> elements, String noun, Address address) {
        StructureChecks.refer(name, elements, noun, address, problems);
    }
}
