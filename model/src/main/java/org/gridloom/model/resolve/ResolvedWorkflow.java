package org.gridloom.model.resolve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;

/**
 * A workflow as it runs.
 *
 * @param id the workflow's name, extended where one use of it has definitions or overrides of its own
 * @param properties its own, which are among its jobs' ambient ones
 * @param steps each after all that it is linked from
 * @param targets the steps that finish it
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
        List<String> targets)
        implements ResolvedWorkflowBuilder.With {

    public Address address() {
        return Address.workflow(name);
    }
}
