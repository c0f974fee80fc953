package org.gridloom.exporters.api;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.problem.Address;

/**
 * A run at one moment.
 *
 * @param timeline the steps that have started, each child's after the step that runs it
 * @param parts a schedule's latest runs, or a bundle's schedules
 */
public record RunStatus(RunSummary run, List<StepRun> timeline, List<RunSummary> parts) {
    public String id() {
        return run.id();
    }

    public RunState state() {
        return run.state();
    }

    /** Of a step that ran several times, the worst. */
    public Map<Address, RunState> steps() {
        Map<Address, RunState> states = new LinkedHashMap<>();
        timeline.forEach(step -> states.merge(
                step.step(), step.state(), (earlier, later) -> earlier == RunState.SUCCEEDED ? later : earlier));
        return states;
    }

    /** The steps that really failed, the earliest first: not those that failed with their child. */
    public List<StepRun> failures() {
        List<StepRun> failed = new ArrayList<>();
        for (int index = 0; index < timeline.size(); index++) {
            StepRun step = timeline.get(index);
            if (step.state() == RunState.FAILED
                    && timeline.stream()
                            .skip(index + 1L)
                            .takeWhile(inner -> inner.depth() > step.depth())
                            .noneMatch(inner -> inner.state() == RunState.FAILED)) {
                failed.add(step);
            }
        }
        failed.sort(Comparator.comparing(step -> step.end().orElse(Instant.MAX)));
        return failed;
    }
}
