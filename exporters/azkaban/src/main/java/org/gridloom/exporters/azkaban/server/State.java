package org.gridloom.exporters.azkaban.server;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** How a run or a job stands, in Azkaban's own words. */
public enum State {
    READY,
    QUEUED,
    DISPATCHING,
    PREPARING,
    RUNNING,
    PAUSED,
    KILLING,
    /** A job has failed, and others still run. */
    FAILED_FINISHING,
    /** Will be skipped when its turn comes. */
    DISABLED,
    SUCCEEDED,
    /** Failed, but the job is set to count as a success. */
    FAILED_SUCCEEDED,
    SKIPPED,
    FAILED,
    KILLED,
    /** Never started, because of a failure or a kill. */
    CANCELLED,
    EXECUTION_STOPPED,
    /** A state of a later version. */
    UNKNOWN;

    private static final Set<State> FINAL =
            EnumSet.of(SUCCEEDED, FAILED_SUCCEEDED, SKIPPED, FAILED, KILLED, CANCELLED, EXECUTION_STOPPED);
    private static final Set<State> NOT_TO_REPEAT = EnumSet.of(SUCCEEDED, FAILED_SUCCEEDED, SKIPPED, DISABLED);

    public boolean isFinal() {
        return FINAL.contains(this);
    }

    boolean needsRerun() {
        return !NOT_TO_REPEAT.contains(this);
    }

    static State named(String name) {
        return Stream.of(values())
                .filter(state -> state.name().equals(name))
                .findFirst()
                .orElse(UNKNOWN);
    }
}
