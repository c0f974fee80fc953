package org.gridloom.exporters.oozie.server;

import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.oozie.client.BundleJob;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.Job;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.model.problem.Address;

/** Oozie's jobs in Gridloom's terms. */
final class Summaries {
    private Summaries() {}

    static RunSummary of(WorkflowJob job, String name, Optional<Instant> due) {
        return new RunSummary(
                job.getId(),
                Address.Kind.WORKFLOW,
                name,
                state(job.getStatus().name()),
                time(job.getStartTime()).or(() -> time(job.getCreatedTime())),
                time(job.getEndTime()),
                due,
                List.of());
    }

    /** A coordinator or a bundle. */
    static RunSummary of(Job job) {
        return new RunSummary(
                job.getId(),
                job instanceof BundleJob ? Address.Kind.BUNDLE : Address.Kind.SCHEDULE,
                job.getAppName(),
                state(job.getStatus().name()),
                time(job.getStartTime()),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    static RunSummary of(CoordinatorAction action, String name) {
        RunState state = action.getStatus() == CoordinatorAction.Status.KILLED && action.getExternalId() != null
                ? RunState.FAILED
                : state(action.getStatus().name());
        return new RunSummary(
                Objects.requireNonNullElse(action.getExternalId(), action.getId()),
                Address.Kind.WORKFLOW,
                name,
                state,
                time(action.getCreatedTime()),
                time(action.getLastModifiedTime()).filter(any -> state.isOver()),
                time(action.getNominalTime()),
                Stream.of(action.getMissingDependencies(), action.getPushMissingDependencies())
                        .filter(Objects::nonNull)
                        .flatMap(paths -> Stream.of(paths.split("#|!!", -1)))
                        .filter(path -> !path.isBlank())
                        .toList());
    }

    static Optional<Instant> time(Date date) {
        return Optional.ofNullable(date).map(Date::toInstant);
    }

    private static RunState state(String status) {
        return switch (status) {
            case "PREP", "PREMATER", "WAITING", "READY" -> RunState.WAITING;
            case "SUCCEEDED" -> RunState.SUCCEEDED;
            case "FAILED", "DONEWITHERROR", "TIMEDOUT" -> RunState.FAILED;
            case "KILLED", "IGNORED", "SKIPPED" -> RunState.KILLED;
            default ->
                status.contains("SUSPENDED") || status.contains("PAUSED") ? RunState.SUSPENDED : RunState.RUNNING;
        };
    }
}
