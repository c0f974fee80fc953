package org.gridloom.exporters.azkaban.server;

/** Why a call failed, in words that hold no secret. */
final class CallFailed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean mayHaveActed;

    private CallFailed(String reason, boolean mayHaveActed) {
        super(reason);
        this.mayHaveActed = mayHaveActed;
    }

    /** The server refused the request, or never got it. */
    static CallFailed refused(String reason) {
        return new CallFailed(reason, false);
    }

    static CallFailed outcomeUnknown(String reason) {
        return new CallFailed(reason, true);
    }

    boolean mayHaveActed() {
        return mayHaveActed;
    }
}
