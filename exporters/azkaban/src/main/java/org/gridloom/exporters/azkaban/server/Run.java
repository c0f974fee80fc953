package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** One execution of a flow at one moment. */
public record Run(long id, String project, String flow, Standing standing, List<JobRun> jobs) {
    /** Each embedded flow is followed by its jobs. */
    public List<JobRun> allJobs() {
        return jobs.stream().flatMap(JobRun::withInnerJobs).toList();
    }

    static Run of(JsonNode json) {
        return new Run(
                json.path("execid").asLong(),
                json.path("project").asText(),
                json.path("flow").asText(),
                Standing.of(json),
                JobRun.within(json));
    }
}
