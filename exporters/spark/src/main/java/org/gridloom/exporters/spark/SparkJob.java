package org.gridloom.exporters.spark;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;

/** A step that spark-submit can start without a scheduler. */
public record SparkJob(ResolvedWorkflow workflow, ResolvedStep step) {
    private static final int MOST_LISTED = 10;

    public static boolean canLaunch(JobType type) {
        return Stream.of(CoreTypes.SPARK, CoreTypes.CDF, OozieTypes.SPARK, KiteTypes.STREAMING)
                .anyMatch(known -> known.key().equals(type.key()));
    }

    public static boolean runsLocally(Grid grid) {
        return grid.isSandbox() || grid.sparkHome().isBlank();
    }

    /** The name is a step's, or {@code workflow/step}. */
    public static SparkJob find(ResolvedProject design, String name) {
        List<SparkJob> all = design.workflows().values().stream()
                .flatMap(workflow -> workflow.steps().stream()
                        .filter(step -> step.work() instanceof ResolvedJob job && canLaunch(job.type()))
                        .map(step -> new SparkJob(workflow, step)))
                .toList();
        List<SparkJob> exact =
                all.stream().filter(job -> job.name().equals(name)).toList();
        List<SparkJob> found = exact.isEmpty()
                ? all.stream().filter(job -> job.answersTo(name)).toList()
                : exact;
        if (found.size() > 1) {
            throw new Failure("several jobs are called '" + name + "'; choose " + listed(found));
        }
        return found.stream()
                .findFirst()
                .orElseThrow(() -> new Failure("there is no Spark job, CDF app or Kite streaming job '" + name
                        + "' on this grid; the project has " + (all.isEmpty() ? "none" : listed(all))));
    }

    public String name() {
        return workflow.id() + "/" + step.name();
    }

    /** Reports what keeps it from running. */
    public SparkCommand command(ResolvedProject design, LaunchInputs inputs, Problems report) {
        ResolvedStep unlinked = step.with()
                .links(List.of())
                .start(StartRule.BY_LINKS)
                .condition("")
                .build();
        ResolvedProject alone = CdfOnSpark.convert(
                design.with()
                        .workflows(Map.of(workflow.id(), workflow.withSteps(List.of(unlinked))))
                        .roots(List.of(workflow.id()))
                        .schedules(List.of())
                        .build(),
                report);
        JobValues values = new JobValues(
                Variables.of(design, this, inputs), inputs, work().type().isOozieAction(), step.address(), report);
        return new CommandWriter(alone, alone.workflow(workflow.id()).steps().get(0), values, report)
                .write(work().type());
    }

    ResolvedJob work() {
        return (ResolvedJob) step.work();
    }

    /** Repeats and uses of a template run under longer names than they are drawn with. */
    private boolean answersTo(String name) {
        return Stream.of(step.name(), step.address().step())
                .anyMatch(own -> name.equals(own) || name.equals(workflow.name() + "/" + own));
    }

    private static String listed(List<SparkJob> jobs) {
        return jobs.stream().limit(MOST_LISTED).map(SparkJob::name).collect(joining(", "))
                + (jobs.size() > MOST_LISTED ? " and more" : "");
    }
}
