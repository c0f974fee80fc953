package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Writes one workflow: with its own transitions if it was imported and they still do, and otherwise as a {@link GuardedFlow}. */
final class WorkflowWriter {
    private final WorkflowSite site;
    private final ResolvedWorkflow workflow;
    private final Problems report;
    private final Needs needs = new Needs();

    WorkflowWriter(WorkflowSite site) {
        this.site = site;
        this.workflow = site.workflow();
        this.report = site.application().report();
    }

    WrittenWorkflow write() {
        workflow.steps().stream()
                .filter(step -> !step.condition().isEmpty())
                .forEach(step -> refuseCondition(step, report));
        OozieValues values = new OozieValues(OozieValues.Dialect.IMPORTED, needs, Map.of(), workflow.address(), report);
        Optional<List<Xml>> own = !site.isImported()
                ? Optional.empty()
                : TransitionWriter.write(workflow, new StepActions(site, needs), values, report)
                        .filter(nodes -> workflow.oozie().origin().lenient()
                                || nodes.stream()
                                                .mapToInt(node -> node.length(0))
                                                .sum()
                                        < Document.LONGEST);
        Map<String, ResolvedStep> steps = new LinkedHashMap<>();
        Map<String, String> children = new HashMap<>();
        WorkflowFrame frame = new WorkflowFrame(site, needs, steps);
        if (own.isPresent()) {
            workflow.drawn().forEach(step -> steps.put(step.name(), step));
            frame.writeMain(own.get());
        } else {
            NodeNames names = new NodeNames(workflow.steps());
            workflow.steps().forEach(step -> steps.put(names.of(step), step));
            String message = workflow.oozie().flow().killMessage();
            GuardedFlow flow = new GuardedFlow(
                    site,
                    new StepActions(site, needs),
                    frame,
                    names,
                    message.isEmpty() ? NodeWriter.USUAL_MESSAGE : values.text(message));
            reportChanges(steps);
            frame.writeMain(flow.write());
            flow.parts().forEach(part -> children.put(part, workflow.id()));
        }
        boolean usesShareLibrary = site.isImported();
        for (Map.Entry<String, ResolvedStep> node : steps.entrySet()) {
            Work work = node.getValue().work();
            if (work instanceof Work.Child child) {
                children.put(node.getKey(), child.workflow());
                usesShareLibrary |=
                        site.application().workflows().get(child.workflow()).usesShareLibrary();
            }
            usesShareLibrary |= work instanceof Work.External
                    || work instanceof Work.Carried
                    || (work instanceof ResolvedJob job
                            && (job.type().isOozieAction()
                                    || job.is(CoreTypes.HIVE)
                                    || job.is(CoreTypes.PIG)
                                    || job.is(CoreTypes.SPARK)));
        }
        steps.values().removeIf(step -> step.work() instanceof Work.MarkDone);
        return new WrittenWorkflow(
                site.path(), needs, Ordered.mapValues(steps, ResolvedStep::address), children, usesShareLibrary);
    }

    static void refuseCondition(ResolvedStep step, Problems report) {
        report.error(
                step.address().at("condition"), "Oozie cannot evaluate Azkaban's start conditions", "use a decision");
    }

    private void reportChanges(Map<String, ResolvedStep> steps) {
        steps.forEach((node, step) -> {
            if (!node.equals(step.name())) {
                report.note(step.address(), "Oozie knows this step as '" + node + "'");
            }
            if (step.start().watchesOutcomes() && workflow.naming() == Workflow.Naming.AS_WRITTEN) {
                report.note(
                        step.address().at("start"),
                        "on Oozie, a failure that its start rule watches fails the run, whatever follows; Azkaban may judge such a run otherwise");
            }
        });
        if (site.isImported()) {
            report.note(
                    workflow.address(),
                    "Oozie's own transitions no longer express it in one file, so its forks and decisions are written anew");
            Set<String> running =
                    workflow.steps().stream().map(ResolvedStep::name).collect(toSet());
            workflow.drawn().stream()
                    .filter(step -> !running.contains(step.name()))
                    .forEach(step -> report.note(step.address(), "it never runs, so it is left out"));
        }
    }
}
