package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A job, or an embedded flow, within a run.
 *
 * @param id the job's name, after those of the embedded flows around it: {@code outer:inner}
 *
 * @param jobs those of an embedded flow, by id
 */
public record JobRun(String id, String type, Standing standing, List<JobRun> jobs) {
    static List<JobRun> within(JsonNode flow) {
        return flow.path("nodes")
                .valueStream()
                .map(node -> new JobRun(
                        node.path("nestedId").asText(), node.path("type").asText(), Standing.of(node), within(node)))
                .sorted(Comparator.comparing(JobRun::id))
                .toList();
    }

    Stream<JobRun> withInnerJobs() {
        return Stream.concat(Stream.of(this), jobs.stream().flatMap(JobRun::withInnerJobs));
    }
}
