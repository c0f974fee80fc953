package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;

/**
 * A page of a flow's runs, the newest first.
 *
 * @param total the runs on all pages
 */
public record History(int total, List<Entry> runs) {
    public record Entry(long id, String user, Instant submitted, Standing standing) {}

    static History of(JsonNode json) {
        return new History(
                json.path("total").asInt(),
                json.path("executions")
                        .valueStream()
                        .map(run -> new Entry(
                                run.path("execId").asLong(),
                                run.path("submitUser").asText(),
                                Instant.ofEpochMilli(run.path("submitTime").asLong()),
                                Standing.of(run)))
                        .toList());
    }
}
