package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Failure;

/** The calls about a project and its flows. */
final class Projects {
    private static final String FLOWS = "fetchprojectflows";

    private final Connection connection;

    Projects(Connection connection) {
        this.connection = connection;
    }

    void upload(String project, FileTree export, Progress progress) {
        try (ZipUpload zip = new ZipUpload()) {
            Call call = zip.pack(project, export, progress);
            createIfMissing(project);
            progress.report(
                    "Uploaded"
                            + send(call)
                                    .map(warning -> ", with a warning: " + warning)
                                    .orElse(""),
                    1);
        } catch (IOException failed) {
            throw Failure.of("cannot pack the export", failed);
        }
    }

    long id(String project) {
        return read(project, FLOWS, Map.of(), "projectId").path("projectId").asLong();
    }

    List<String> flows(String project) {
        return read(project, FLOWS, Map.of(), "flows")
                .path("flows")
                .valueStream()
                .map(flow -> flow.path("flowId").asText())
                .sorted()
                .toList();
    }

    JsonNode jobs(String project, String flow) {
        return read(project, "fetchflowgraph", Map.of("flow", flow), "nodes").path("nodes");
    }

    void requireFlow(String project, String flow) {
        List<String> flows = flows(project);
        if (!flows.contains(flow)) {
            throw CallFailed.refused("the project has no such flow, only " + flows);
        }
    }

    List<PastRun> history(String project, String flow, int skip, int count) {
        Map<String, String> page =
                Map.of("flow", flow, "start", Integer.toString(skip), "length", Integer.toString(count));
        return PastRun.listedIn(read(project, "fetchFlowExecutions", page, "executions"));
    }

    /** Returns what the server has to remark. */
    private Optional<String> send(Call upload) {
        try {
            Reply reply = connection.send(upload);
            reply.acceptedWith("version");
            return reply.words("warn");
        } catch (CallFailed failed) {
            throw failed.mayHaveActed()
                    ? CallFailed.outcomeUnknown(
                            failed.getMessage() + "; the server has either the old files or all the new ones")
                    : failed;
        }
    }

    private void createIfMissing(String project) {
        // Asking first serves users who may upload to a project but not create one.
        if (exists(project)) {
            return;
        }
        Map<String, String> fields = Map.of("action", "create", "name", project, "description", "Made with Gridloom");
        try {
            connection.send(Call.post("manager", fields)).acceptedWith("status");
        } catch (CallFailed failed) {
            if (!exists(project)) {
                throw failed;
            }
        }
    }

    boolean exists(String project) {
        Reply reply = ask(project, FLOWS, Map.of());
        // The id also comes with a refusal to list the flows.
        return reply.has("projectId")
                || (!reply.lacksProject() && reply.accepted().has("flows"));
    }

    private JsonNode read(String project, String action, Map<String, String> fields, String resultKey) {
        Reply reply = ask(project, action, fields);
        if (reply.lacksProject()) {
            throw CallFailed.refused("there is no project '" + project + "'; upload it first");
        }
        return reply.acceptedWith(resultKey);
    }

    private Reply ask(String project, String action, Map<String, String> fields) {
        return connection.send(Call.get("manager", Ordered.merged(fields, Map.of("ajax", action, "project", project))));
    }
}
