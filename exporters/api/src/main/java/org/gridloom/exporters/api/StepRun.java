package org.gridloom.exporters.api;

import java.time.Instant;
import java.util.Optional;
import org.gridloom.model.problem.Address;

/**
 * One step of a run.
 *
 * @param depth how many child workflows it lies in
 * @param handle what its cluster knows it by
 */
public record StepRun(
        Address step,
        int depth,
        RunState state,
        Optional<Instant> start,
        Optional<Instant> end,
        String error,
        String handle) {}
