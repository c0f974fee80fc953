package org.gridloom.exporters.spark;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.RunDate;

/** The variables that a scheduler would give a job, as far as they are known without one. */
final class Variables {
    private static final Map<String, String> START_FORMATS =
            Map.of("year", "yyyy", "month", "MM", "day", "dd", "hour", "HH", "minute", "mm", "second", "ss");

    private Variables() {}

    private record Call(ResolvedWorkflow parent, Map<String, String> parameters) {}

    /** Weakest first: the scheduler's own, the workflow's, the grid's, the user's, and the job's properties. */
    static Map<String, String> of(ResolvedProject design, SparkJob job, LaunchInputs inputs) {
        Map<String, String> variables = new HashMap<>();
        START_FORMATS.forEach((part, format) ->
                variables.put("azkaban.flow.start." + part, RunDate.of(format).source()));
        String user = design.grid().user().isEmpty()
                ? System.getProperty("user.name")
                : design.grid().user();
        List.of("user.name", "wf:user()", "azkaban.flow.submituser").forEach(name -> variables.put(name, user));
        List.of("wf:name()", "azkaban.flow.flowid")
                .forEach(name -> variables.put(name, job.workflow().name()));
        variables.put("azkaban.job.id", job.step().name());
        variables.putAll(parameters(design, job.workflow()));
        // An imported start file names the cluster that it was written for, not the one that was chosen.
        variables.put(
                "nameNode",
                SparkJob.runsLocally(design.grid()) ? "file://" : design.grid().fileSystem());
        variables.putAll(inputs.parameters());
        variables.putAll(job.work().effective());
        return variables;
    }

    /** A child that runs in one place alone gets what its parent would pass. */
    private static Map<String, String> parameters(ResolvedProject design, ResolvedWorkflow workflow) {
        Map<String, String> parameters = new HashMap<>(workflow.parameters());
        parameters.putAll(workflow.oozie().defaults());
        parameters.putAll(workflow.oozie().jobProperties());
        design.imported().startFiles().stream()
                .filter(file -> workflow.isImportedFromOozie()
                        && RelativePath.parent(file.name())
                                .equals(RelativePath.parent(
                                        workflow.oozie().origin().file())))
                .min(Comparator.comparing(file -> !file.name().endsWith("job.properties")))
                .ifPresent(file -> parameters.putAll(file.properties().plain()));
        List<Call> calls = design.workflows().values().stream()
                .flatMap(parent -> parent.steps().stream().<Call>mapMulti((step, found) -> {
                    if (step.work() instanceof Work.Child child
                            && child.workflow().equals(workflow.id())) {
                        found.accept(new Call(parent, child.parameters()));
                    }
                }))
                .toList();
        if (calls.size() == 1) {
            parameters.putAll(parameters(design, calls.get(0).parent()));
            calls.get(0).parameters().entrySet().stream()
                    .filter(passed -> !passed.getValue().equals("${" + passed.getKey() + "}"))
                    .forEach(passed -> parameters.put(passed.getKey(), passed.getValue()));
        }
        return parameters;
    }
}
