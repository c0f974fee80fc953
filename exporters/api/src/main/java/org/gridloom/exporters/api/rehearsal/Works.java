package org.gridloom.exporters.api.rehearsal;

import java.util.List;
import org.gridloom.model.design.Action;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.Work;

/** What a rehearsal needs to know of the kinds of step. */
public final class Works {
    private Works() {}

    /** Whether it does something outside the scheduler, which could go wrong. */
    public static boolean canFail(Work work) {
        return !(work instanceof Work.Decision || work instanceof Work.Ending);
    }

    /** None unless it is a decision. */
    public static List<String> cases(Work work) {
        return work instanceof Work.Decision decision ? new Action.Decision(decision.cases()).outcomes() : List.of();
    }

    public static String label(Work work) {
        if (work instanceof ResolvedJob job) {
            return job.type().key();
        } else if (work instanceof Work.Child child) {
            return "workflow " + child.workflow();
        } else if (work instanceof Work.Ending ending) {
            return ending.succeeds() ? "end" : "stop";
        }
        return work instanceof Work.Decision
                ? "decision"
                : work instanceof Work.MarkDone
                        ? "done flag"
                        : work instanceof Work.External ? "external workflow" : "carried through";
    }
}
