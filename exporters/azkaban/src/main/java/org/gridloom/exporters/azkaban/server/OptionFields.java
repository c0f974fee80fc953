package org.gridloom.exporters.azkaban.server;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.azkaban.RunDates;
import org.gridloom.exporters.azkaban.server.RunOptions.IfRunning;
import org.gridloom.exporters.azkaban.server.RunOptions.OnFailure;

/** Options in the server's form, for a run or a schedule. */
final class OptionFields {
    private final Projects projects;

    OptionFields(Projects projects) {
        this.projects = projects;
    }

    Map<String, String> of(String project, String flow, RunOptions options) {
        projects.requireFlow(project, flow);
        Map<String, String> fields = new TreeMap<>();
        fields.put("flow", flow);
        options.parameters().forEach((name, value) -> fields.put("flowOverride[" + name + "]", value));
        fields.put("failureAction", options.onFailure().word);
        fields.put("concurrentOption", options.ifRunning().word);
        if (options.ifRunning() == IfRunning.PIPELINE) {
            fields.put("pipelineLevel", "1");
        }
        if (!options.disabledJobs().isEmpty()) {
            fields.put(
                    "disabled", disabled(project, flow, options.disabledJobs()).toString());
        }
        return fields;
    }

    /** The parameters and policies that the server says a run had. */
    static RunOptions read(JsonNode info) {
        Map<String, String> parameters = new TreeMap<>();
        info.path("flowParam").forEachEntry((name, value) -> parameters.put(name, value.asText()));
        RunOptions defaults = RunOptions.DEFAULT;
        return defaults.withParameters(parameters)
                .with(Stream.of(OnFailure.values())
                        .filter(policy ->
                                policy.word.equals(info.path("failureAction").asText()))
                        .findFirst()
                        .orElse(defaults.onFailure()))
                .with(Stream.of(IfRunning.values())
                        .filter(policy -> policy.word.equals(
                                info.path("concurrentOptions").asText()))
                        .findFirst()
                        .orElse(defaults.ifRunning()));
    }

    /** Checks each name, since the server passes over a wrong one and would run the job that was meant. */
    private ArrayNode disabled(String project, String flow, Collection<String> ids) {
        Map<String, JsonNode> jobs = new TreeMap<>();
        projects.jobs(project, flow).forEach(job -> jobs.put(job.path("id").asText(), job));
        Map<String, List<String>> innerIdsByJob = ids.stream()
                .map(id -> id.split(":", 2))
                .collect(groupingBy(
                        path -> path[0], TreeMap::new, mapping(path -> path.length == 1 ? "" : path[1], toList())));
        // A skipped job gives no output, and the other jobs need this one's.
        innerIdsByJob.remove(RunDates.JOB);
        ArrayNode disabled = JsonNodeFactory.instance.arrayNode();
        innerIdsByJob.forEach((name, innerIds) -> {
            if (!jobs.containsKey(name)) {
                throw CallFailed.refused("flow " + flow + " has no job '" + name + "' to disable");
            }
            if (innerIds.contains("")) {
                disabled.add(name);
            } else if (jobs.get(name).has("flowId")) {
                String embedded = jobs.get(name).path("flowId").asText();
                disabled.addObject().put("id", name).set("children", disabled(project, embedded, innerIds));
            } else {
                throw CallFailed.refused("job '" + name + "' is no embedded flow, so it has no jobs to disable");
            }
        });
        return disabled;
    }
}
