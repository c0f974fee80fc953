package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.oozie.fluentjob.api.action.Node;
import org.apache.oozie.fluentjob.api.action.ShellActionBuilder;
import org.apache.oozie.fluentjob.api.dag.ExplicitNode;
import org.apache.oozie.fluentjob.api.dag.Graph;
import org.apache.oozie.fluentjob.api.dag.NodeBase;
import org.apache.oozie.fluentjob.api.workflow.WorkflowBuilder;

/** The forks and joins that Oozie's fluent job API makes of a graph. */
record FluentForks(NodeBase start) {
    /** Throws whatever the API throws. */
    static FluentForks of(JobGraph graph) {
        List<Node> actions = new ArrayList<>();
        for (int job = 0; job < graph.size(); job++) {
            ShellActionBuilder action =
                    ShellActionBuilder.create().withName(JobGraph.name(job)).withExecutable("true");
            graph.parents().get(job).forEach(parent -> action.withParent(actions.get(parent)));
            actions.add(action.build());
        }
        WorkflowBuilder workflow = new WorkflowBuilder().withName("jobs");
        actions.forEach(workflow::withDagContainingNode);
        return new FluentForks(new Graph(workflow.build()).getStart());
    }

    double runTime(double[] durations) {
        return timeFrom(start, durations, new IdentityHashMap<>());
    }

    private static double timeFrom(NodeBase node, double[] durations, Map<NodeBase, Double> known) {
        if (!known.containsKey(node)) {
            double rest = 0;
            for (NodeBase child : node.getChildren()) {
                rest = Math.max(rest, timeFrom(child, durations, known));
            }
            known.put(node, rest + (node instanceof ExplicitNode ? durations[JobGraph.job(node.getName())] : 0));
        }
        return known.get(node);
    }
}
