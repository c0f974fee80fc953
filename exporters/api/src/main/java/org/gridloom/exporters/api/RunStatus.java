package org.gridloom.exporters.api;

import java.util.Map;
import org.gridloom.model.problem.Address;

/**
 * A run at one moment.
 *
 * @param steps the steps that have started, those of child workflows included
 * @param failures why each failed step failed, the innermost first
 */
public record RunStatus(String id, State state, Map<Address, State> steps, Map<Address, String> failures) {
    public enum State {
        RUNNING,
        SUCCEEDED,
        FAILED,
        KILLED
    }

    public boolean isOver() {
        return state != State.RUNNING;
    }
}
