package org.gridloom.exporters.api;

import java.time.LocalDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gridloom.model.problem.Address;
import org.gridloom.model.run.Slice;

/**
 * What to run on a grid.
 *
 * @param secrets finds a secret's value by its name
 */
public record Request(Order order, Map<String, String> parameters, Function<String, Optional<String>> secrets) {
    public sealed interface Order {}

    /** A workflow or a part of it, once. */
    public record Once(String workflow, LocalDateTime businessDate, Slice slice) implements Order {}

    /** A schedule or a bundle, from now on. */
    public record Scheduled(Address subject) implements Order {}

    /**
     * A schedule's runs between two of its local times, both included; for a workflow, one run a day.
     *
     * @param clean whether the instances that those runs write are deleted first
     */
    public record Backfill(Address subject, LocalDateTime first, LocalDateTime last, int concurrency, boolean clean)
            implements Order {}

    /**
     * A run that failed, from its failure on.
     *
     * @param updated whether it gets the design as it is now, and not as it was deployed
     */
    public record Rerun(String runId, boolean updated) implements Order {}
}
