package org.gridloom.exporters.azkaban;

import azkaban.flow.ConditionOnJobStatus;
import azkaban.flow.Flow;
import azkaban.flow.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.run.Interpreter;

/** Runs a flow that Azkaban's loader has read, by the rules of its FlowRunner, which is not published. */
final class Flow2Run {
    private enum Status {
        SUCCEEDED,
        FAILED,
        CANCELLED
    }

    private final Flow flow;
    private final Map<String, Set<String>> graph;
    private final Interpreter.Scenario scenario;
    private final Map<String, Status> statuses = new HashMap<>();

    /** A condition is like {@code 'step' == 'case'}, and holds if that decision chooses that case. */
    Flow2Run(RealAzkaban azkaban, String name, Interpreter.Scenario scenario) {
        this.flow = azkaban.flows().get(name);
        this.graph = azkaban.graph(name);
        this.scenario = scenario;
        Dependencies.order(Ordered.mapValues(graph, List::copyOf))
                .forEach(job -> statuses.put(job, run(flow.getNode(job))));
    }

    boolean ran(String job) {
        return statuses.get(job) != Status.CANCELLED;
    }

    /** A failure ends the flow at once unless every follower has a start rule. */
    boolean isCutShort() {
        return graph.keySet().stream()
                .anyMatch(job -> statuses.get(job) == Status.FAILED
                        && (followers(job).findAny().isEmpty()
                                || followers(job)
                                        .anyMatch(
                                                next -> rule(flow.getNode(next)) == ConditionOnJobStatus.ALL_SUCCESS)));
    }

    boolean succeeded() {
        return !isCutShort()
                && graph.keySet().stream()
                        .filter(job -> followers(job).findAny().isEmpty())
                        .allMatch(last -> statuses.get(last) == Status.SUCCEEDED);
    }

    private Status run(Node node) {
        Set<String> sources = graph.get(node.getId());
        long successes = sources.stream()
                .filter(source -> statuses.get(source) == Status.SUCCEEDED)
                .count();
        boolean starts = switch (rule(node)) {
            case ALL_SUCCESS -> successes == sources.size();
            case ALL_FAILED -> successes == 0;
            case ALL_DONE -> true;
            case ONE_SUCCESS -> successes > 0;
            case ONE_FAILED -> successes < sources.size();
        };
        Matcher test =
                Pattern.compile("'(\\w+)' == '(\\w+)'").matcher(Objects.requireNonNullElse(node.getCondition(), ""));
        if (!starts || (test.find() && !test.group(2).equals(scenario.cases().get(test.group(1))))) {
            return Status.CANCELLED;
        }
        return scenario.failing().contains(node.getId()) ? Status.FAILED : Status.SUCCEEDED;
    }

    private Stream<String> followers(String job) {
        return graph.keySet().stream().filter(next -> graph.get(next).contains(job));
    }

    private static ConditionOnJobStatus rule(Node node) {
        return Objects.requireNonNullElse(node.getConditionOnJobStatus(), ConditionOnJobStatus.ALL_SUCCESS);
    }
}
