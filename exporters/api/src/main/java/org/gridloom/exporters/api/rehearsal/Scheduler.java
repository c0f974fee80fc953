package org.gridloom.exporters.api.rehearsal;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Works out, without contacting anything, what a scheduler would make of a design. */
public interface Scheduler {
    String name();

    ResolvedProject design();

    List<Start> starts();

    /** Without a date, what depends on it stays an expression, and the facts are settings only. */
    Opening open(Start start, Optional<LocalDateTime> businessDate);

    /**
     * A run as it begins.
     *
     * @param businessDate that of the schedule's run, which need not be the one that was asked for
     * @param stage none if its workflow is not in the project
     */
    record Opening(Optional<LocalDateTime> businessDate, List<Fact> facts, Optional<Stage> stage) {}

    /** One use of a workflow, with the values that it was given. */
    interface Stage {
        ResolvedWorkflow workflow();

        List<Fact> facts(ResolvedStep step);

        /** One of the step's values in the design, as the step gets it. */
        String text(ResolvedStep step, String value);

        /** {@code true} if the condition of one of the decision's cases holds. */
        String condition(ResolvedStep decision, String condition);

        Stage child(ResolvedStep step, Work.Child child);

        /** Later steps may ask which one failed. */
        default void failed(ResolvedStep step) {}

        /** What the scheduler itself does once the whole run is over. */
        default List<Fact> ending(boolean succeeded) {
            return List.of();
        }
    }
}
