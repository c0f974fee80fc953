package org.gridloom.exporters.api.views;

import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.gridloom.model.design.Words;

/**
 * How one instance of a view stands on a grid.
 *
 * @param view its id in the resolved design
 * @param written when it was last written, if it has data
 * @param inputs the instances that it is computed from
 */
public record ViewState(
        String view,
        LocalDateTime date,
        String path,
        Kind kind,
        String reason,
        Optional<Instant> written,
        List<ViewState> inputs) {
    public enum Kind {
        MATERIALIZED,
        NODATA,
        STALE,
        /** It is not made of files that can be looked at. */
        UNKNOWN
    }

    public String text() {
        return Words.of(kind) + (reason.isEmpty() ? "" : ": " + reason);
    }
}
