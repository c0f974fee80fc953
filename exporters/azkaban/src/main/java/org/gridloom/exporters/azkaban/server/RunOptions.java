package org.gridloom.exporters.azkaban.server;

import java.time.LocalDateTime;
import java.util.Map;
import java.util.Set;
import org.gridloom.exporters.azkaban.RunDates;
import org.gridloom.model.design.Ordered;

/**
 * How a flow is run.
 *
 * @param parameters flow parameters, such as {@code secret.name}
 * @param disabledJobs the {@linkplain JobRun#id ids} of the jobs and embedded flows to skip
 */
public record RunOptions(
        Map<String, String> parameters, OnFailure onFailure, IfRunning ifRunning, Set<String> disabledJobs) {
    public static final RunOptions DEFAULT =
            new RunOptions(Map.of(), OnFailure.FINISH_RUNNING, IfRunning.RUN_ALONGSIDE, Set.of());

    /** What becomes of the other jobs when one fails. */
    public enum OnFailure {
        FINISH_RUNNING("finishCurrent"),
        KILL_RUNNING("cancelImmediately"),
        FINISH_POSSIBLE("finishPossible");

        final String word;

        OnFailure(String word) {
            this.word = word;
        }
    }

    /** What happens if the flow is running already. */
    public enum IfRunning {
        RUN_ALONGSIDE("ignore"),
        REFUSE("skip"),
        /** Each job waits until it has finished in the earlier run. */
        PIPELINE("pipeline");

        final String word;

        IfRunning(String word) {
            this.word = word;
        }
    }

    public RunOptions {
        parameters = Map.copyOf(parameters);
        disabledJobs = Set.copyOf(disabledJobs);
    }

    /** Adds to the parameters, and replaces those of the same name. */
    public RunOptions withParameters(Map<String, String> more) {
        return new RunOptions(Ordered.merged(parameters, more), onFailure, ifRunning, disabledJobs);
    }

    public RunOptions withBusinessDate(LocalDateTime date) {
        return withParameters(RunDates.parameters(date));
    }

    public RunOptions with(OnFailure policy) {
        return new RunOptions(parameters, policy, ifRunning, disabledJobs);
    }

    public RunOptions with(IfRunning policy) {
        return new RunOptions(parameters, onFailure, policy, disabledJobs);
    }

    public RunOptions withDisabledJobs(Set<String> ids) {
        return new RunOptions(parameters, onFailure, ifRunning, ids);
    }

    /** Leaves out the parameters' values, which may be secrets. */
    @Override
    public String toString() {
        return "RunOptions" + parameters.keySet() + " " + onFailure + " " + ifRunning + " without " + disabledJobs;
    }
}
