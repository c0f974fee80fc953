package org.gridloom.model.resolve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.problem.Address;

/**
 * A workflow as it runs.
 *
 * @param id the workflow's name, extended where one use of it has definitions or overrides of its own
 * @param properties its own, which are among its jobs' ambient ones
 * @param steps each after all that it is linked from
 * @param targets the steps that finish it
 * @param drawn if it was imported from Oozie, its steps as they are drawn, unreachable ones included
 */
@RecordBuilder
public record ResolvedWorkflow(
        String id,
        String name,
        String description,
        Workflow.Naming naming,
        Workflow.FailurePolicy onFailure,
        Map<String, String> properties,
        Map<String, String> parameters,
        List<String> requiredParameters,
        List<ResolvedStep> steps,
        List<String> targets,
        WorkflowSettings oozie,
        List<ResolvedStep> drawn)
        implements ResolvedWorkflowBuilder.With {
    public boolean isImportedFromOozie() {
        return oozie.origin().isImported();
    }

    /** For a step's name, those of the steps that are linked from it. */
    public Function<String, List<String>> followers() {
        Map<String, List<String>> followers = new HashMap<>();
        steps.forEach(step -> step.sources()
                .forEach(source -> followers
                        .computeIfAbsent(source, none -> new ArrayList<>())
                        .add(step.name())));
        return name -> followers.getOrDefault(name, List.of());
    }

    public Address address() {
        return Address.workflow(name);
    }
}
