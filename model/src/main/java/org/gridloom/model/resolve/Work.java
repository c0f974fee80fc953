package org.gridloom.model.resolve;

import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Action;

/** What a resolved step does. */
public sealed interface Work
        permits ResolvedJob, Work.Child, Work.External, Work.Decision, Work.Ending, Work.MarkDone, Work.Carried {
    /** Runs the resolved workflow with this id. */
    record Child(String workflow, Map<String, String> parameters, boolean grouped) implements Work {}

    record External(String path, Map<String, String> parameters) implements Work {}

    record Decision(List<Action.Decision.Case> cases) implements Work {}

    /** An end step, or a stop step with its message. */
    record Ending(boolean succeeds, String message) implements Work {}

    /** Writes the done flags of a view's instances. */
    record MarkDone(List<String> flags) implements Work {}

    record Carried(String system, String source) implements Work {}
}
