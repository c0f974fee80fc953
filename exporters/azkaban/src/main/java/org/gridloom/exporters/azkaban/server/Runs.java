package org.gridloom.exporters.azkaban.server;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.exporters.azkaban.RunDates;
import org.gridloom.model.design.Ordered;

/** The calls about a run that exists. */
final class Runs {
    private static final String PATH = "executor";
    private static final int LOG_PART_BYTES = 1 << 18;

    private final Connection connection;

    Runs(Connection connection) {
        this.connection = connection;
    }

    Run run(long id) {
        return Run.of(read(id, "fetchexecflow", Map.of(), "execid"));
    }

    RunOptions options(long id) {
        return OptionFields.read(read(id, "flowInfo", Map.of(), "flowParam"));
    }

    RunOptions rerunOptions(long id, ZoneId serverZone) {
        Run run = run(id);
        if (!run.standing().isOver()) {
            throw CallFailed.refused("it is still under way; wait for its end, or cancel it");
        }
        if (!run.standing().state().needsRerun()) {
            throw CallFailed.refused("it has succeeded, so no job is left to run");
        }
        RunOptions earlier = options(id);
        Map<String, String> parameters = new HashMap<>(earlier.parameters());
        parameters.remove(Starter.REQUEST_ID);
        run.standing()
                .started()
                .map(start -> RunDates.parameters(LocalDateTime.ofInstant(start, serverZone)))
                .ifPresent(defaults -> defaults.forEach(parameters::putIfAbsent));
        return new RunOptions(
                parameters,
                earlier.onFailure(),
                earlier.ifRunning(),
                done(run.jobs()).collect(toSet()));
    }

    LogPart log(long id, String action, Map<String, String> fields, int offset) {
        Map<String, String> range =
                Map.of("offset", Integer.toString(offset), "length", Integer.toString(LOG_PART_BYTES));
        JsonNode part = read(id, action, Ordered.merged(fields, range), "data");
        return new LogPart(
                part.path("data").asText(),
                part.path("offset").asInt() + part.path("length").asInt());
    }

    void steer(long id, String action) {
        Reply reply = send(Call.post(PATH, about(id, action)));
        reply.accepted();
        // The one refusal that comes under a key of its own.
        reply.words("resume").ifPresent(reason -> {
            throw CallFailed.refused(reason);
        });
    }

    private static Stream<String> done(List<JobRun> jobs) {
        return jobs.stream()
                .flatMap(job -> job.standing().state().needsRerun() ? done(job.jobs()) : Stream.of(job.id()));
    }

    private JsonNode read(long id, String action, Map<String, String> fields, String resultKey) {
        return send(Call.get(PATH, Ordered.merged(fields, about(id, action)))).acceptedWith(resultKey);
    }

    private Reply send(Call call) {
        Reply reply = connection.send(call);
        if (reply.lacksRun()) {
            throw CallFailed.refused("the server has no such run");
        }
        return reply;
    }

    private static Map<String, String> about(long id, String action) {
        return Map.of("ajax", action, "execid", Long.toString(id));
    }
}
