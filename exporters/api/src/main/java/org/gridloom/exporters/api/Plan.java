package org.gridloom.exporters.api;

import java.util.List;

/**
 * What a request would do on a grid.
 *
 * @param changes lines for the user
 * @param needsConsent whether it deletes data, stops what is running, or catches up on past dates
 */
public record Plan(List<String> changes, boolean needsConsent, Starter starter) {
    /** Carries a plan out and returns the run's id. An interrupt cancels the upload. */
    public interface Starter {
        String start(Progress progress);
    }
}
