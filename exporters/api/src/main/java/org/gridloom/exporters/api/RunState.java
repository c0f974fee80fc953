package org.gridloom.exporters.api;

public enum RunState {
    /** For its data, or for its turn. */
    WAITING,
    RUNNING,
    SUSPENDED,
    SUCCEEDED,
    FAILED,
    KILLED;

    public boolean isOver() {
        return this == SUCCEEDED || this == FAILED || this == KILLED;
    }
}
