package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * Steps and their links.
 *
 * @param name a path: {@code europe/sales} is {@code sales} in the namespace or workflow {@code europe}
 * @param template whether it runs only where a child step uses it
 * @param properties inherited by its jobs and children, like those of a property file
 * @param parameters default values
 * @param requiredParameters parameters that have no default
 * @param targets the steps that finish the workflow, by default all last steps; what leads to none of them is left out
 * @param notes texts on its canvas, by name
 */
@RecordBuilder
public record Workflow(
        String name,
        String description,
        Naming naming,
        FailurePolicy onFailure,
        boolean template,
        String definitionSet,
        Map<String, String> properties,
        Map<String, String> parameters,
        List<String> requiredParameters,
        List<String> targets,
        ByName<Step> steps,
        Map<String, String> notes,
        PMap<NodeId, Point> positions,
        WorkflowSettings oozie)
        implements Named, WorkflowBuilder.With {

    /** How steps are named in an export. */
    public enum Naming {
        /** Prefixed with their workflows' names, as the Hadoop DSL does. */
        QUALIFIED,
        AS_WRITTEN
    }

    /** What a failure that nothing handles does to the other branches. */
    public enum FailurePolicy {
        STOP,
        FINISH_POSSIBLE
    }

    public Workflow {
        properties = Ordered.copyOf(properties);
        parameters = Ordered.copyOf(parameters);
        requiredParameters = List.copyOf(requiredParameters);
        targets = List.copyOf(targets);
        notes = Ordered.copyOf(notes);
    }

    public static Workflow named(String name) {
        return new Workflow(
                name,
                "",
                Naming.QUALIFIED,
                FailurePolicy.STOP,
                false,
                "",
                Map.of(),
                Map.of(),
                List.of(),
                List.of(),
                ByName.empty(),
                Map.of(),
                HashTreePMap.empty(),
                WorkflowSettings.NONE);
    }

    public boolean isImportedFromOozie() {
        return oozie.origin().isImported();
    }

    public String simpleName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public Workflow withStep(Step step) {
        return withSteps(steps.with(step));
    }

    public Workflow updateStep(String step, UnaryOperator<Step> change) {
        return withSteps(steps.update(step, change));
    }

    public List<String> childWorkflows() {
        List<String> children = new ArrayList<>();
        for (Step step : steps) {
            if (step.action() instanceof Action.Child child) {
                children.add(child.workflow());
            }
        }
        return children;
    }
}
