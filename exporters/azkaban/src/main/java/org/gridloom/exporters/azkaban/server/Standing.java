package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Optional;

/** The state and the times of a run or a job. */
public record Standing(State state, Optional<Instant> started, Optional<Instant> ended) {
    /** A run is called killed as soon as that is asked for, so the state alone does not tell. */
    public boolean isOver() {
        return state.isFinal() && ended.isPresent();
    }

    static Standing of(JsonNode json) {
        return new Standing(
                State.named(json.path("status").asText()), time(json.path("startTime")), time(json.path("endTime")));
    }

    private static Optional<Instant> time(JsonNode millis) {
        return Optional.of(millis.asLong()).filter(value -> value > 0).map(Instant::ofEpochMilli);
    }
}
