package org.gridloom.exporters.azkaban;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Writes workflows as job files. Qualified names and the jobs that frame a child follow the Hadoop DSL. */
final class JobFileWriter {
    private final ResolvedProject design;
    private final FileTree tree;
    private final AzkabanValues values;
    private final Attachments attachments;
    private final Problems report;
    private final Map<String, Address> written = new HashMap<>();
    private final Set<String> writtenUnqualified = new HashSet<>();

    /**
     * One use of a workflow.
     *
     * @param path the names that lead to it, joined by {@code /}
     * @param passed parameters that are written into each of its jobs
     * @param defaults parameters that its jobs inherit from property files
     */
    private record Scope(
            ResolvedWorkflow workflow, String path, Map<String, String> passed, Map<String, String> defaults) {
        boolean isQualified() {
            return workflow.naming() == Workflow.Naming.QUALIFIED;
        }

        String prefix() {
            return path.replace('/', '_');
        }

        String nameOf(String step) {
            return isQualified() ? prefix() + "_" + step : step;
        }
    }

    JobFileWriter(
            ResolvedProject design, FileTree tree, AzkabanValues values, Attachments attachments, Problems report) {
        this.design = design;
        this.tree = tree;
        this.values = values;
        this.attachments = attachments;
        this.report = report;
    }

    void writeRoot(ResolvedWorkflow root) {
        write(new Scope(root, root.id(), Map.of(), Map.of()), List.of());
    }

    /** Returns the names of the jobs that finish the workflow. */
    private List<String> write(Scope outer, List<String> firstDependencies) {
        Scope scope = withDefaults(outer);
        ResolvedWorkflow workflow = scope.workflow();
        Map<String, String> finishers = new HashMap<>();
        workflow.steps().forEach(step -> finishers.put(step.name(), finisher(step, scope)));
        List<String> targets = workflow.targets().stream().map(finishers::get).toList();
        if (!scope.isQualified() && !writtenUnqualified.add(workflow.id())) {
            return targets;
        }
        if (workflow.onFailure() == Workflow.FailurePolicy.FINISH_POSSIBLE) {
            report.note(
                    workflow.address(),
                    "job files hold no failure policy; execute the flow with \"finish all possible\"");
        }
        for (ResolvedStep step : workflow.steps()) {
            if (!step.isPlain()) {
                report.error(
                        step.address(),
                        "Azkaban job files know only dependencies, not decisions, failure links, endings or start conditions",
                        "export to Oozie, or remove these");
            }
            writeStep(
                    step,
                    scope,
                    step.links().isEmpty()
                            ? firstDependencies
                            : step.sources().stream().map(finishers::get).toList());
        }
        if (scope.isQualified()) {
            writeJob(
                    scope.path(),
                    scope.prefix(),
                    "noop",
                    targets.isEmpty() ? firstDependencies : targets,
                    Map.of(),
                    workflow.description(),
                    workflow.address());
        }
        return targets;
    }

    /** Defaults go into a property file, where a flow parameter can override them. */
    private Scope withDefaults(Scope scope) {
        ResolvedWorkflow workflow = scope.workflow();
        Map<String, String> own = values.table(workflow.parameters(), workflow.naming(), workflow.address());
        own.keySet()
                .removeIf(name ->
                        scope.passed().containsKey(name) || scope.defaults().containsKey(name));
        if (own.isEmpty()) {
            return scope;
        }
        if (!scope.isQualified()) {
            own.putAll(scope.passed());
            return new Scope(workflow, scope.path(), own, scope.defaults());
        }
        tree.add(
                scope.path() + "/" + scope.prefix() + "__parameters.properties",
                new PropertiesText().putAll(own).text(),
                workflow.address());
        own.putAll(scope.defaults());
        return new Scope(workflow, scope.path(), scope.passed(), own);
    }

    private String finisher(ResolvedStep step, Scope scope) {
        return scope.nameOf(step.name())
                + (scope.isQualified() && step.work() instanceof Work.Child child && isEmbedded(child, scope)
                        ? "__flow"
                        : "");
    }

    private boolean isEmbedded(Work.Child child, Scope scope) {
        return child.grouped()
                || !scope.isQualified()
                || design.workflow(child.workflow()).naming() != Workflow.Naming.QUALIFIED;
    }

    private void writeStep(ResolvedStep step, Scope scope, List<String> dependencies) {
        if (step.work() instanceof ResolvedJob job) {
            writeJob(job, step, scope, dependencies);
        } else if (step.work() instanceof Work.MarkDone mark) {
            writeJob(ViewJobs.marking(mark, scope.workflow()), step, scope, dependencies);
        } else if (step.work() instanceof Work.Child child) {
            writeChild(child, step, scope, dependencies);
        } else if (step.work() instanceof Work.External) {
            report.error(
                    step.address(),
                    "Azkaban cannot run a workflow that lies on the cluster",
                    "make it a child workflow, or export to Oozie");
        } else if (step.work() instanceof Work.Carried carried) {
            report.error(
                    step.address(),
                    "this step is written for " + carried.system() + ", and Azkaban cannot run it",
                    "replace it with a job");
        }
    }

    private void writeJob(ResolvedJob job, ResolvedStep step, Scope scope, List<String> dependencies) {
        String folder = scope.isQualified() ? scope.path() : step.folder();
        Map<String, String> keys =
                values.table(job.properties(), scope.workflow().naming(), step.address());
        if (!job.is(Catalogue.NO_OP)) {
            scope.passed().forEach(keys::putIfAbsent);
        }
        if (keys.remove("dependencies") != null) {
            report.error(
                    step.address().at("properties", "dependencies"),
                    "the property 'dependencies' would bypass the links",
                    "draw links in its place");
        }
        String type = Objects.requireNonNullElse(
                keys.remove("type"),
                job.is(Catalogue.GENERIC)
                        ? job.text(Fields.SCHEDULER_TYPE)
                        : job.type().schedulerType());
        writeJob(folder, scope.nameOf(step.name()), type, dependencies, keys, step.note(), step.address());
        attachments.placeFor(job, step, folder);
    }

    private void writeChild(Work.Child child, ResolvedStep step, Scope scope, List<String> dependencies) {
        ResolvedWorkflow workflow = design.workflow(child.workflow());
        Map<String, String> given =
                values.table(child.parameters(), scope.workflow().naming(), step.address());
        boolean embedded = isEmbedded(child, scope);
        String path = scope.path() + "/" + step.name();
        String folder = scope.isQualified() ? path : step.folder();
        String flowName = path.replace('/', '_');
        if (workflow.naming() == Workflow.Naming.QUALIFIED) {
            writeJob(
                    path,
                    flowName + "__start",
                    "noop",
                    embedded ? List.of() : dependencies,
                    Map.of(),
                    embedded ? "" : step.note(),
                    step.address());
            write(
                    new Scope(workflow, path, pass(given, scope, step.address()), scope.defaults()),
                    List.of(flowName + "__start"));
            given.clear();
        } else {
            List<String> targets = write(new Scope(workflow, workflow.id(), Map.of(), given), List.of());
            if (targets.size() == 1) {
                flowName = targets.get(0);
            } else {
                writeJob(folder, flowName, "noop", targets, Map.of(), "", step.address());
            }
        }
        if (embedded) {
            given.put("flow.name", flowName);
            writeJob(folder, finisher(step, scope), "flow", dependencies, given, step.note(), step.address());
        }
    }

    /** A child's jobs get one flat set of keys, so a passed value that names a key being replaced takes its outer value now. */
    private Map<String, String> pass(Map<String, String> given, Scope scope, Address address) {
        Map<String, String> replaced = new HashMap<>(given);
        replaced.entrySet().removeIf(parameter -> parameter.getValue().equals("${" + parameter.getKey() + "}"));
        Map<String, String> passed = new TreeMap<>(scope.passed());
        replaced.forEach((name, value) -> passed.put(name, Placeholders.rewrite(value, piece -> {
            if (!(piece instanceof Piece.Foreign variable) || !replaced.containsKey(variable.expression())) {
                return piece.plain();
            }
            String outer = scope.passed()
                    .getOrDefault(variable.expression(), scope.defaults().get(variable.expression()));
            if (outer == null) {
                report.error(
                        address.at("parameters", name),
                        "in Azkaban, " + piece.source() + " would mean the child's own parameter",
                        "give the two different names");
            }
            return Objects.requireNonNullElse(outer, "");
        })));
        return passed;
    }

    private void writeJob(
            String folder,
            String name,
            String type,
            List<String> dependencies,
            Map<String, String> keys,
            String note,
            Address address) {
        Address other = written.putIfAbsent(name, address);
        if (other != null) {
            report.error(
                    address,
                    "its Azkaban job would be named '" + name + "', like that of " + other.describe(),
                    "rename one, since job names are unique in a project");
            return;
        }
        if (name.startsWith(".")
                || dependencies.stream()
                        .anyMatch(dependency -> dependency.contains(",") || !dependency.equals(dependency.strip()))) {
            report.error(
                    address,
                    "Azkaban cannot read a job name that starts with a dot, holds a comma, or has spaces around it",
                    "rename the step");
        }
        PropertiesText text = new PropertiesText().comment(note).put("type", type);
        if (!dependencies.isEmpty() || design.propertyFiles().in(folder).containsKey("dependencies")) {
            text.put("dependencies", String.join(",", dependencies));
        }
        tree.add(RelativePath.join(folder, name + ".job"), text.putAll(keys).text(), address);
    }
}
