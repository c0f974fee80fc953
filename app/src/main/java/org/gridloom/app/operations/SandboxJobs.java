package org.gridloom.app.operations;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.exporters.spark.LocalSpark;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;

/** The jobs that a design would run in the sandbox; none if it is resolved for another grid. */
final class SandboxJobs {
    private static final String WAY_OUT = "submit to another grid, or disable the step";
    private static final List<JobType> ABSENT = List.of(
            CoreTypes.HIVE,
            CoreTypes.PIG,
            OozieTypes.HIVE,
            OozieTypes.HIVE2,
            OozieTypes.PIG,
            OozieTypes.SQOOP,
            OozieTypes.DISTCP,
            OozieTypes.MAP_REDUCE,
            OozieTypes.GIT,
            OozieTypes.SSH,
            OozieTypes.EMAIL);

    private final Map<Address, ResolvedJob> jobs = new LinkedHashMap<>();

    SandboxJobs(ResolvedProject running) {
        if (running.grid().isSandbox()) {
            running.roots().stream()
                    .flatMap(root -> running.withChildren(root).stream())
                    .flatMap(workflow -> workflow.steps().stream())
                    .filter(step -> step.work() instanceof ResolvedJob)
                    .forEach(step -> jobs.put(step.address(), (ResolvedJob) step.work()));
        }
    }

    /** Reports those that the sandbox cannot run. */
    void check(Problems report) {
        jobs.forEach((step, job) -> {
            if (ABSENT.stream().anyMatch(job::is)) {
                report.error(step, "the sandbox has no " + job.type().label(), WAY_OUT);
            } else if (isSpark(job)
                    && !LocalSpark.canRun(
                            job.text(job.type().field("application").orElseThrow()))) {
                report.error(step, "the sandbox's Spark has no Python or R", WAY_OUT);
            }
        });
    }

    boolean needSpark() {
        return jobs.values().stream().anyMatch(SandboxJobs::isSpark);
    }

    private static boolean isSpark(ResolvedJob job) {
        return job.is(CoreTypes.SPARK) || job.is(OozieTypes.SPARK);
    }
}
