package org.gridloom.app.operations;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.rehearsal.PlainScheduler;
import org.gridloom.exporters.api.rehearsal.Rehearsal;
import org.gridloom.exporters.api.rehearsal.Rehearser;
import org.gridloom.exporters.api.rehearsal.Scheduler;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.api.rehearsal.WhatIf;
import org.gridloom.exporters.api.views.Transformation;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.exporters.oozie.rehearsal.OozieScheduler;
import org.gridloom.exporters.oozie.twins.ActionsAsJobs;
import org.gridloom.model.check.RunChecks;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.resolve.Work;

/** A design made ready for rehearsals on one grid. Nothing is contacted. */
public final class Rehearsing {
    private final Problems problems = new Problems();
    private final Scheduler scheduler;

    /** The schedulers whose rules are known. */
    public enum Target {
        OOZIE,
        AZKABAN
    }

    /**
     * Without a target it takes the grid's scheduler. Where the grid has none, it takes the one that the design came
     * from, and else Oozie if that can run the design.
     */
    public Rehearsing(Project project, GridChoice choice, Optional<Target> target, Map<String, String> parameters) {
        ResolvedProject design = Resolver.resolveUnchecked(project, choice, problems);
        design.roots().forEach(root -> RunChecks.checkVariables(design, root, problems));
        Optional<Target> settled = target.or(() -> usual(design));
        Problems report = new Problems();
        Optional<Scheduler> oozie = settled.equals(Optional.of(Target.AZKABAN)) || problems.hasErrors()
                ? Optional.empty()
                : Optional.<Scheduler>of(
                                new OozieScheduler(asSubmitted(CdfOnSpark.convert(design, report)), parameters, report))
                        .filter(any -> settled.isPresent() || !report.hasErrors());
        if (oozie.isPresent()) {
            report.list().forEach(problems::add);
        }
        this.scheduler = oozie.orElseGet(() -> new PlainScheduler(
                settled.isEmpty() || problems.hasErrors()
                        ? design
                        : ActionsAsJobs.convert(CdfOnSpark.convert(design, problems), problems),
                parameters));
    }

    /** While there are any, nothing can be rehearsed. */
    public List<Problem> errors() {
        return problems.list().stream().filter(Problem::isError).toList();
    }

    public List<Start> starts() {
        return scheduler.starts();
    }

    public Rehearsal rehearse(Start start, LocalDateTime businessDate, WhatIf whatIf) {
        return Rehearser.rehearse(scheduler, start, businessDate, whatIf);
    }

    /** The workflows that run by themselves. */
    public List<String> roots() {
        return scheduler.design().roots();
    }

    /** Every step that a start can reach, by its path. */
    public Map<String, ResolvedStep> steps(Start start) {
        Map<String, ResolvedStep> steps = new LinkedHashMap<>();
        if (!start.workflow().isEmpty()) {
            addSteps(start.workflow(), "", steps);
        }
        return steps;
    }

    private void addSteps(String workflow, String path, Map<String, ResolvedStep> steps) {
        for (ResolvedStep step : scheduler.design().workflow(workflow).steps()) {
            steps.put(RelativePath.join(path, step.name()), step);
            if (step.work() instanceof Work.Child child) {
                addSteps(child.workflow(), RelativePath.join(path, step.name()), steps);
            }
        }
    }

    /** Submit has each view's writer leave a checksum, which an export does not. */
    private static ResolvedProject asSubmitted(ResolvedProject design) {
        return design.grid().name().isEmpty() ? design : Transformation.recording(design, design);
    }

    private static Optional<Target> usual(ResolvedProject design) {
        if (Clusters.isAzkaban(design.grid())) {
            return Optional.of(Target.AZKABAN);
        }
        if (design.importedFromOozie() || !design.grid().oozie().isEmpty()) {
            return Optional.of(Target.OOZIE);
        }
        return Optional.of(Target.AZKABAN)
                .filter(any -> !design.grid().isSandbox()
                        && design.workflows().values().stream()
                                .anyMatch(workflow -> workflow.naming() == Workflow.Naming.AS_WRITTEN));
    }
}
