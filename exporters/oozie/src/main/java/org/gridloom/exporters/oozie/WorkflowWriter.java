package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Guards;

/** Writes one workflow as one {@code workflow.xml}, or as several if Oozie would refuse its length. */
final class WorkflowWriter {
    private static final int LONGEST_DEFINITION = 100_000;
    /** Oozie stores the first node of each enclosing branch in one column of this size, and hangs if it overflows. */
    private static final int EXECUTION_PATH = 1024;

    private static final int WAITS_NAMED = 5;

    private final ResolvedWorkflow workflow;
    private final String folder;
    private final FileTree tree;
    private final Problems report;
    private final Map<String, OozieWorkflow> written;
    private final Needs needs = new Needs();
    private final NodeNames names;
    private final Guards guards;
    private final StepActions actions;
    private final Map<String, String> children = new HashMap<>();
    private int parts;

    WorkflowWriter(
            ResolvedProject design,
            ResolvedWorkflow workflow,
            String folder,
            Map<String, OozieWorkflow> written,
            FileTree tree,
            Problems report) {
        this.workflow = workflow;
        this.folder = folder;
        this.written = written;
        this.tree = tree;
        this.report = report;
        this.names = new NodeNames(workflow.steps());
        this.guards = new Guards(workflow);
        this.actions = new StepActions(design, workflow, written, needs, report);
    }

    OozieWorkflow write() {
        List<ResolvedStep> placed = workflow.steps().stream()
                .filter(step -> !(step.work() instanceof Work.Ending))
                .toList();
        boolean usesShareLibrary = false;
        for (ResolvedStep step : workflow.steps()) {
            if (!step.condition().isEmpty()) {
                report.error(
                        step.address().at("condition"),
                        "Oozie cannot evaluate Azkaban's start conditions",
                        "use a decision");
            }
            if (!names.of(step).equals(step.name())) {
                report.note(step.address(), "Oozie knows this step as '" + names.of(step) + "'");
            }
            if (step.work() instanceof Work.Child child) {
                children.put(names.of(step), child.workflow());
                usesShareLibrary |= written.get(child.workflow()).usesShareLibrary();
            }
            usesShareLibrary |= step.work() instanceof Work.External
                    || step.work() instanceof Work.Carried
                    || (step.work() instanceof ResolvedJob job
                            && Stream.of(CoreTypes.HIVE, CoreTypes.PIG, CoreTypes.SPARK)
                                    .anyMatch(job::is));
        }
        int longestName =
                placed.stream().mapToInt(step -> names.of(step).length()).max().orElse(0);
        Block block = ForkPlanner.plan(placed, EXECUTION_PATH / (Math.max(longestName, 12) + 8) - 1, this::reportWaits);
        Map<String, Integer> lengths = new HashMap<>();
        boolean splittable = workflow.onFailure() == Workflow.FailurePolicy.STOP
                && workflow.steps().stream().allMatch(ResolvedStep::isPlain);
        for (ResolvedStep step : splittable ? placed : List.<ResolvedStep>of()) {
            String action = actions.action(step, names.of(step)).document();
            lengths.put(step.name(), action.length() * 11 / 10 + step.note().length());
            // Such functions see only the actions of their own file.
            splittable &= !action.contains("wf:action");
        }
        if (splittable) {
            block = new Splitter(step -> lengths.get(step.name()), this::writePart).fit(block);
        }
        if (parts > 0) {
            report.note(
                    workflow.address(),
                    "it is too long for one Oozie workflow, so " + Words.count(parts, "part")
                            + " of it became sub-workflows");
        }
        List<Xml> nodes = new NodeWriter(actions, guards, names).write(block, workflow.steps());
        writeFile(folder, workflow.id(), parameters(), nodes);
        return new OozieWorkflow(folder, needs, names.steps(), children, usesShareLibrary);
    }

    private Block.Part writePart(Block block) {
        parts++;
        String name = names.fresh("part-" + parts);
        String partFolder = folder + "/_" + name;
        children.put(name, workflow.id());
        writeFile(
                partFolder,
                workflow.id() + " " + name,
                new Xml("parameters"),
                new NodeWriter(actions, guards, names).write(block, List.of()));
        return new Block.Part(name, partFolder);
    }

    /** Declaring what is needed makes Oozie refuse a start without it, where it would otherwise fail midway. */
    private Xml parameters() {
        OozieValues values = new OozieValues(needs, Map.of(), workflow.address(), report);
        Map<String, String> defaults = Ordered.mapValues(workflow.parameters(), values::propertyValue);
        workflow.requiredParameters()
                .forEach(name -> needs.variable(name, workflow.address().at("requires")));
        needs.satisfy(defaults.keySet());
        Stream.concat(defaults.keySet().stream(), workflow.requiredParameters().stream())
                .filter(El.RESERVED::contains)
                .forEach(name -> report.error(
                        workflow.address().at("parameters", name),
                        "Oozie reserves the name " + name,
                        "rename the parameter"));
        Xml parameters = Xml.properties("parameters", defaults);
        needs.names().forEach(name -> parameters.add(new Xml("property").add("name", name)));
        return parameters;
    }

    private void writeFile(String path, String name, Xml parameters, List<Xml> nodes) {
        Xml app = new Xml("workflow-app")
                .attribute("xmlns", "uri:oozie:workflow:0.5")
                .attribute("name", El.literal(name));
        if (!workflow.description().isBlank()) {
            app.add(Xml.comment(workflow.description()));
        }
        app.addUnlessEmpty(parameters)
                .add(new Xml("global")
                        .add("job-tracker", El.wrap(Needs.RESOURCE_MANAGER))
                        .add("name-node", El.wrap(Needs.NAME_NODE)));
        nodes.forEach(app::add);
        String text = app.document();
        if (text.length() > LONGEST_DEFINITION) {
            report.error(
                    workflow.address(),
                    "as an Oozie workflow it has " + text.length() + " characters, and Oozie takes "
                            + LONGEST_DEFINITION,
                    "move some steps into child workflows");
        }
        tree.add(path + "/workflow.xml", text, workflow.address());
    }

    private void reportWaits(ForkPlanner.AddedWait wait) {
        for (ResolvedStep step : wait.later()) {
            Set<String> sources = Set.copyOf(step.sources());
            List<String> added = wait.earlier().stream()
                    .map(ResolvedStep::name)
                    .filter(name -> !sources.contains(name))
                    .limit(WAITS_NAMED + 1)
                    .toList();
            if (!added.isEmpty()) {
                report.note(
                        step.address(),
                        "since Oozie's forks must nest, '" + step.name() + "' also waits for "
                                + added.stream().limit(WAITS_NAMED).collect(joining(", "))
                                + (added.size() > WAITS_NAMED ? " and others" : ""));
            }
        }
    }
}
