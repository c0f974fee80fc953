package org.gridloom.exporters.azkaban;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;

/**
 * One use of a workflow, with its values in Azkaban's terms. Job files, Flow 2.0 and the Hadoop DSL are all written from this.
 *
 * @param path the names that lead to it, joined by {@code /}
 * @param defaults its properties and default parameters, which its jobs inherit and a flow parameter can override
 */
public record Flow(ResolvedWorkflow workflow, String path, Map<String, String> defaults, List<Node> nodes) {
    /**
     * A job or a child.
     *
     * @param keys a job's properties; for a child that keeps its names, its parameters
     */
    public record Node(
            ResolvedStep step,
            String type,
            Map<String, String> keys,
            Optional<ResolvedJob> job,
            Optional<Flow> child) {}

    public boolean isQualified() {
        return workflow.naming() == Workflow.Naming.QUALIFIED;
    }
}
