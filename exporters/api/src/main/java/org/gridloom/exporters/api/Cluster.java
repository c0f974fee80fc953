package org.gridloom.exporters.api;

import java.util.List;
import org.gridloom.model.resolve.ResolvedProject;

/** A scheduler that runs designs. Every call has a timeout, and fails with a {@link org.gridloom.model.problem.Failure}. */
public interface Cluster {
    /** What can be done to a run that is under way. */
    enum Control {
        SUSPEND,
        RESUME,
        KILL
    }

    /** One part of a connection test, with what was found or why it failed. */
    record Probe(String part, boolean works, String detail) {}

    /** Works out what the request would change, and changes nothing yet. */
    Plan plan(ResolvedProject design, Request request);

    RunStatus status(String runId);

    /** Newest first: the design's runs and schedules or, with {@code all}, everyone's. */
    List<RunSummary> history(ResolvedProject design, boolean all, int skip, int count);

    void control(String runId, Control control);

    /** The scheduler's own log of the run. */
    String log(String runId);

    /** The settings that the step ran with, and its own output. */
    String details(StepRun step);

    List<Probe> test(ResolvedProject design);
}
