package org.gridloom.exporters.azkaban;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Ordered;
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

/** Turns a design into {@link Flow flows}. */
public final class Lowering {
    public static final String RUN_DATE_NOTE =
            "The business date. To rerun another day, override run.date with a flow parameter.";

    private final ResolvedProject design;
    private final UnaryOperator<ResolvedWorkflow> controlFlow;
    private final AzkabanValues values;
    private final Problems report;
    private final Map<String, ResolvedWorkflow> prepared = new HashMap<>();

    /**
     * What a workflow's use gets from around it.
     *
     * @param passed parameters that are written into each of its jobs
     * @param defaults parameters that its jobs inherit
     */
    private record Scope(String path, Map<String, String> passed, Map<String, String> defaults) {}

    /** The function gives each workflow in a form that the format can hold, or reports why it cannot. */
    public Lowering(ResolvedProject design, UnaryOperator<ResolvedWorkflow> controlFlow, Problems report) {
        this.design = design;
        this.controlFlow = controlFlow;
        this.values = new AzkabanValues(report);
        this.report = report;
    }

    public List<Flow> roots() {
        if (design.roots().isEmpty()) {
            report.error(Address.PROJECT, "there is no workflow to export", "add one");
        }
        return design.roots().stream()
                .map(root -> flow(
                        controlFlow.apply(ViewJobs.withWaits(design, design.workflow(root))),
                        new Scope(root, Map.of(), Map.of())))
                .toList();
    }

    /** Property files, or a schedule's parameters, in Azkaban's terms. */
    public Map<String, String> translate(Map<String, String> properties, Address address) {
        return values.table(properties, Workflow.Naming.AS_WRITTEN, address);
    }

    /** The job's keys, and those of its ambient properties that it would not inherit from the given ones. */
    public Map<String, String> keysWithout(Flow.Node node, Map<String, String> inherited) {
        Map<String, String> ambient = node.job().map(ResolvedJob::ambient).orElse(Map.of());
        if (ambient.isEmpty() || ambient.equals(inherited)) {
            return node.keys();
        }
        Map<String, String> missing = difference(ambient, inherited);
        missing.keySet().removeAll(Set.of("type", "dependencies"));
        return new TreeMap<>(Ordered.merged(translate(missing, node.step().address()), node.keys()));
    }

    public static Map<String, String> difference(Map<String, String> wanted, Map<String, String> inherited) {
        Map<String, String> missing = new TreeMap<>(wanted);
        missing.entrySet().removeIf(entry -> entry.getValue().equals(inherited.get(entry.getKey())));
        return missing;
    }

    /** Ask once all else has been translated; empty if nothing uses the business date. */
    public Map<String, String> runDateProperties() {
        return runDates().properties();
    }

    Set<String> secrets() {
        return values.secrets();
    }

    RunDates runDates() {
        return values.dates();
    }

    private Flow flow(ResolvedWorkflow workflow, Scope outer) {
        if (workflow.onFailure() == Workflow.FailurePolicy.FINISH_POSSIBLE) {
            report.note(
                    workflow.address(),
                    "Azkaban's files hold no failure policy; execute the flow with \"finish all possible\"");
        }
        Map<String, String> defaults = values.table(workflow.parameters(), workflow.naming(), workflow.address());
        defaults.keySet()
                .removeIf(name ->
                        outer.passed().containsKey(name) || outer.defaults().containsKey(name));
        Scope scope = new Scope(outer.path(), outer.passed(), Ordered.merged(defaults, outer.defaults()));
        return new Flow(
                workflow,
                scope.path(),
                Ordered.merged(values.table(workflow.properties(), workflow.naming(), workflow.address()), defaults),
                workflow.steps().stream()
                        .map(step -> node(step, workflow, scope))
                        .toList());
    }

    private Flow.Node node(ResolvedStep step, ResolvedWorkflow workflow, Scope scope) {
        Work work = step.work();
        if (work instanceof Work.Child child) {
            ResolvedWorkflow inner =
                    prepared.computeIfAbsent(child.workflow(), id -> controlFlow.apply(design.workflow(id)));
            Map<String, String> given = values.table(child.parameters(), workflow.naming(), step.address());
            String path = scope.path() + "/" + step.name();
            boolean qualified = inner.naming() == Workflow.Naming.QUALIFIED;
            return new Flow.Node(
                    step,
                    "flow",
                    qualified ? Map.of() : given,
                    Optional.empty(),
                    Optional.of(flow(
                            inner,
                            qualified
                                    ? new Scope(path, pass(given, scope, step.address()), scope.defaults())
                                    : new Scope(path, Map.of(), Ordered.merged(scope.defaults(), given)))));
        }
        if (work instanceof Work.External) {
            report.error(
                    step.address(),
                    "Azkaban cannot run a workflow that lies on the cluster",
                    "make it a child workflow, or export to Oozie");
        } else if (work instanceof Work.Carried carried) {
            report.error(
                    step.address(),
                    "this step is written for " + carried.system() + ", and Azkaban cannot run it",
                    "replace it with a job");
        }
        ResolvedJob job = work instanceof ResolvedJob own
                ? own
                : work instanceof Work.MarkDone mark ? ViewJobs.marking(mark, workflow) : ResolvedJob.NOTHING;
        Map<String, String> keys = values.table(job.properties(), workflow.naming(), step.address());
        if (!job.is(CoreTypes.NO_OP)) {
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
                job.is(CoreTypes.GENERIC)
                        ? job.text(Fields.SCHEDULER_TYPE)
                        : job.type().schedulerType());
        return new Flow.Node(step, type, keys, Optional.of(job), Optional.empty());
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
}
