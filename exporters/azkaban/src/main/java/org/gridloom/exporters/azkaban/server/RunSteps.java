package org.gridloom.exporters.azkaban.server;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.exporters.azkaban.Deployment;
import org.gridloom.exporters.azkaban.RunDates;
import org.gridloom.model.problem.Address;

/** Reads a run's jobs as the design's steps. */
final class RunSteps {
    private final Run run;
    private final Map<String, JobRun> unclaimed = new LinkedHashMap<>();

    RunSteps(Run run) {
        this.run = run;
        run.allJobs().forEach(job -> unclaimed.put(job.id(), job));
    }

    static RunState state(Standing standing) {
        if (!standing.isOver()) {
            return standing.state() == State.PAUSED
                    ? RunState.SUSPENDED
                    : standing.started().isEmpty() ? RunState.WAITING : RunState.RUNNING;
        }
        return switch (standing.state()) {
            case FAILED -> RunState.FAILED;
            case KILLED, CANCELLED, EXECUTION_STOPPED -> RunState.KILLED;
            default -> RunState.SUCCEEDED;
        };
    }

    /** A job that the design no longer has keeps Azkaban's name. */
    List<StepRun> of(List<Deployment.Part> parts) {
        List<StepRun> steps = new ArrayList<>(steps(parts, 0));
        unclaimed.values().stream()
                .filter(job -> job.jobs().isEmpty()
                        && !job.type().equals("noop")
                        && (!job.id().endsWith(RunDates.JOB) || job.standing().state() == State.FAILED))
                .forEach(job -> steps.addAll(step(Address.step(run.flow(), job.id()), job, 0)));
        return steps;
    }

    private List<StepRun> steps(List<Deployment.Part> parts, int depth) {
        return parts.stream()
                .map(part -> Optional.ofNullable(unclaimed.remove(part.job()))
                        .map(job -> part.inner()
                                .map(inner -> child(part.step(), job, steps(inner, depth + 1), depth))
                                .orElseGet(() -> step(part.step(), job, depth)))
                        .orElse(List.of()))
                .filter(steps -> !steps.isEmpty())
                .sorted(Comparator.comparing(steps -> steps.get(0).start().orElse(Instant.MAX)))
                .flatMap(List::stream)
                .toList();
    }

    /** None unless it has started. */
    private List<StepRun> step(Address address, JobRun job, int depth) {
        Standing standing = job.standing();
        return standing.started().isEmpty()
                        || Set.of(State.SKIPPED, State.DISABLED, State.CANCELLED)
                                .contains(standing.state())
                ? List.of()
                : List.of(new StepRun(
                        address,
                        depth,
                        state(standing),
                        standing.started(),
                        standing.ended(),
                        state(standing) == RunState.FAILED ? "it failed" : "",
                        run.id() + " " + job.id()));
    }

    /** A child's jobs may lie among its parent's, and then no job stands for the child as a whole. */
    private List<StepRun> child(Address address, JobRun finisher, List<StepRun> inner, int depth) {
        if (inner.isEmpty()) {
            return inner;
        }
        boolean hasFailed = inner.stream().anyMatch(step -> step.state() == RunState.FAILED);
        RunState state = hasFailed
                ? RunState.FAILED
                : finisher.standing().isOver()
                        ? state(finisher.standing())
                        : run.standing().isOver() ? RunState.KILLED : RunState.RUNNING;
        Optional<Instant> end = inner.stream()
                .flatMap(step -> step.end().stream())
                .max(Comparator.naturalOrder())
                .filter(any -> state.isOver());
        return Stream.concat(
                        Stream.of(new StepRun(
                                address,
                                depth,
                                state,
                                inner.get(0).start(),
                                end,
                                hasFailed ? "its workflow failed" : "",
                                run.id() + " " + finisher.id())),
                        inner.stream())
                .toList();
    }
}
