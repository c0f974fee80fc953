package org.gridloom.exporters.oozie.server;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.exporters.api.Causes;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.exporters.oozie.Manifest;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;

/** Reads a workflow job's actions, and its children's, as the design's steps. */
final class Timeline {
    /** The code in it is 1, whatever the job's own was. */
    private static final Pattern LAUNCHERS_EXIT =
            Pattern.compile("Main Class \\[org\\.apache\\.oozie\\..*], exit code \\[1]");

    private final OozieRuns runs;
    private final Uploads uploads;
    private final List<StepRun> steps = new ArrayList<>();

    Timeline(OozieRuns runs, Uploads uploads) {
        this.runs = runs;
        this.uploads = uploads;
    }

    static Optional<String> childOf(WorkflowAction action) {
        return Optional.ofNullable(action.getExternalId())
                .filter(id -> action.getType().equals("sub-workflow") && id.endsWith("-W"));
    }

    static RunState state(WorkflowAction action) {
        return switch (action.getStatus()) {
            case OK -> RunState.SUCCEEDED;
            // Oozie suspends a job whose action it could not start or end, and waits for a person.
            case ERROR, FAILED, START_MANUAL, END_MANUAL -> RunState.FAILED;
            case KILLED -> RunState.KILLED;
            default -> RunState.RUNNING;
        };
    }

    /** A failed step leads to a kill node, so Oozie calls that run killed too. */
    static boolean hasFailed(WorkflowJob job) {
        return job.getActions().stream()
                .anyMatch(action -> job.getStatus() == WorkflowJob.Status.KILLED
                        ? (action.getType().equals(":KILL:") && !isLeftOver(action, job))
                                || state(action) == RunState.FAILED
                        : job.getStatus() == WorkflowJob.Status.SUSPENDED
                                && action.getStatus().name().endsWith("_MANUAL"));
    }

    RunStatus of(WorkflowJob job) {
        Uploads.Place place = uploads.placeOf(job.getAppPath());
        Optional<String> workflow = place.manifest()
                .workflowAt(place.path())
                .or(() -> place.manifest().workflowAt(RelativePath.parent(place.path())));
        collect(job, workflow, place.manifest(), 0, OozieRuns.secrets(job.getConf()));
        RunSummary run = Summaries.of(
                job,
                workflow.orElse(job.getAppName()),
                Optional.ofNullable(job.getParentId())
                        .filter(parent -> parent.contains("-C@"))
                        .map(parent -> runs.action(parent).getNominalTime().toInstant()));
        RunState state = hasFailed(job) ? RunState.FAILED : run.state();
        steps.replaceAll(step -> state.isOver() && step.state() == RunState.RUNNING
                ? new StepRun(step.step(), step.depth(), RunState.KILLED, step.start(), run.end(), "", step.handle())
                : step);
        return new RunStatus(run.withState(state), steps, List.of());
    }

    /** A rerun keeps the kill node at which the earlier attempt ended, and a child's failure until it gets there again. */
    private static boolean isLeftOver(WorkflowAction action, WorkflowJob job) {
        if (job.getRun() == 0) {
            return false;
        }
        Instant restart = Summaries.time(job.getStartTime()).orElse(Instant.MIN);
        if (action.getType().equals(":KILL:")) {
            return job.getStatus() != WorkflowJob.Status.KILLED
                    || Summaries.time(action.getStartTime()).orElse(Instant.MAX).isBefore(restart);
        }
        return childOf(action).isPresent()
                && action.getStatus() != WorkflowAction.Status.OK
                && (job.getStatus() == WorkflowJob.Status.PREP
                        || action.getStatus() == WorkflowAction.Status.PREP
                        || (job.getStatus() == WorkflowJob.Status.RUNNING
                                && state(action) != RunState.RUNNING
                                && !Summaries.time(action.getEndTime())
                                        .orElse(Instant.MAX)
                                        .isAfter(restart)));
    }

    /** Without a manifest, every node is a step of the workflow that Oozie names. */
    private void collect(
            WorkflowJob job, Optional<String> workflow, Manifest manifest, int depth, Collection<String> secrets) {
        List<WorkflowAction> actions = job.getActions().stream()
                .filter(action -> !isLeftOver(action, job))
                .sorted(Comparator.comparing(
                        action -> Summaries.time(action.getStartTime()).orElse(Instant.MAX)))
                .toList();
        boolean hasFailedAction = actions.stream().anyMatch(action -> state(action) == RunState.FAILED);
        for (WorkflowAction action : actions) {
            boolean isKill = action.getType().equals(":KILL:");
            RunState state = isKill && !hasFailedAction ? RunState.FAILED : state(action);
            Optional<String> inner = workflow.flatMap(id -> manifest.child(id, action.getName()));
            Optional<Address> own = workflow.isPresent()
                    ? manifest.step(workflow.get(), action.getName())
                    : Optional.of(Address.step(job.getAppName(), action.getName()))
                            .filter(any -> !action.getType().startsWith(":"));
            // A node that Gridloom added is shown only if it failed itself.
            Optional<Address> step =
                    own.or(() -> Optional.of(Address.step(workflow.orElse(job.getAppName()), action.getName()))
                            .filter(any -> state == RunState.FAILED && inner.isEmpty()));
            String error = state != RunState.FAILED
                    ? ""
                    : Optional.ofNullable(action.getErrorMessage())
                            .filter(LAUNCHERS_EXIT.asMatchPredicate().negate())
                            .orElse(childOf(action).isPresent() ? "its workflow failed" : "it failed");
            step.ifPresent(address -> steps.add(new StepRun(
                    address,
                    depth,
                    state,
                    Summaries.time(action.getStartTime()),
                    Summaries.time(action.getEndTime()),
                    Causes.hiding(error, secrets),
                    action.getId())));
            childOf(action)
                    .filter(any -> depth < Limits.NESTING)
                    .ifPresent(child ->
                            collect(runs.job(child), inner, manifest, depth + (step.isPresent() ? 1 : 0), secrets));
        }
    }
}
