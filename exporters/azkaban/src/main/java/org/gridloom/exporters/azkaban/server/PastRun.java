package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A run as a flow's history lists it. */
public record PastRun(long id, Standing standing) {
    static List<PastRun> listedIn(JsonNode page) {
        return page.path("executions")
                .valueStream()
                .map(run -> new PastRun(run.path("execId").asLong(), Standing.of(run)))
                .toList();
    }
}
