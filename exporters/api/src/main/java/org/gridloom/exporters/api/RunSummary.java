package org.gridloom.exporters.api;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.gridloom.model.problem.Address;

/**
 * A run of a workflow, or a schedule or bundle that is or was running.
 *
 * @param name its own; for one of a schedule's runs, the schedule's
 * @param due the time for which a schedule started it
 * @param missing the paths that it waits for
 */
@RecordBuilder
public record RunSummary(
        String id,
        Address.Kind kind,
        String name,
        RunState state,
        Optional<Instant> start,
        Optional<Instant> end,
        Optional<Instant> due,
        List<String> missing)
        implements RunSummaryBuilder.With {}
