package org.gridloom.exporters.oozie.flow;

import java.util.List;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;

/**
 * A step, as far as control flow is concerned.
 *
 * @param cases a decision's outcomes, the default last
 */
public record FlowStep(String name, Kind kind, List<String> cases, List<Link> links, StartRule start) {
    public enum Kind {
        ACTION,
        DECISION,
        KILL,
        END
    }

    public static FlowStep of(Step step) {
        Action action = step.action();
        return new FlowStep(
                step.name(),
                action instanceof Action.Decision
                        ? Kind.DECISION
                        : action instanceof Action.Stop
                                ? Kind.KILL
                                : action instanceof Action.End ? Kind.END : Kind.ACTION,
                action instanceof Action.Decision decision ? decision.outcomes() : List.of(),
                step.links(),
                step.start());
    }

    public static FlowStep of(ResolvedStep step) {
        Work work = step.work();
        return new FlowStep(
                step.name(),
                work instanceof Work.Decision
                        ? Kind.DECISION
                        : work instanceof Work.Ending ending ? (ending.succeeds() ? Kind.END : Kind.KILL) : Kind.ACTION,
                work instanceof Work.Decision decision ? new Action.Decision(decision.cases()).outcomes() : List.of(),
                step.links(),
                step.start());
    }

    /** The number of transitions that leave it. */
    int exits() {
        return kind == Kind.ACTION ? 2 : cases.size();
    }

    /** Which of them the link stands for; -1 if none. */
    int exitOf(Link link) {
        return kind == Kind.DECISION
                ? cases.indexOf(link.caseName())
                : kind != Kind.ACTION
                        ? -1
                        : link.kind() == Link.Kind.SUCCESS ? 0 : link.kind().followsFailure() ? 1 : -1;
    }
}
