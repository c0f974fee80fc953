package org.gridloom.exporters.api;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gridloom.model.resolve.ResolvedProject;

/** A scheduler that runs designs. Every call has a timeout, and fails with a {@link org.gridloom.model.problem.Failure}. */
public interface Cluster {
    /**
     * What to run.
     *
     * @param workflow the id of one of the design's roots
     * @param parameters values for the workflow's parameters
     * @param secrets finds a secret's value by its name
     */
    record Request(
            String workflow,
            LocalDateTime businessDate,
            Map<String, String> parameters,
            Function<String, Optional<String>> secrets) {}

    /** Uploads the design to a new folder, starts the workflow once, and returns the run's id. */
    String start(ResolvedProject design, Request request, Progress progress);

    /** How a run that this object started stands now. */
    RunStatus status(String runId);

    void kill(String runId);

    /** The first lines of the data in a file or folder; none if there is no such path. */
    List<String> firstLines(String path, int count);
}
