package org.gridloom.exporters.oozie.server;

import java.util.List;
import java.util.function.Function;
import org.gridloom.exporters.api.Causes;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.exporters.oozie.Launch;
import org.gridloom.exporters.oozie.ScheduleLaunch;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** A grid's Oozie. */
public final class OozieCluster implements Cluster {
    private final GridConnection connection;
    private final Uploads uploads;
    private final OozieRuns runs;

    public OozieCluster(GridConnection connection) {
        this.connection = connection;
        this.uploads = new Uploads(connection);
        this.runs = new OozieRuns(connection, uploads);
    }

    /** What keeps the request from running, found without contacting the grid. */
    public static void check(ResolvedProject design, Request request, Problems report) {
        if (request.order() instanceof Request.Once once) {
            Launch.of(design, request, once, report);
        } else if (!(request.order() instanceof Request.Rerun)) {
            ScheduleLaunch.of(design, request, report);
        }
    }

    static <T> T checked(Function<Problems, T> preparation) {
        Problems report = new Problems();
        T prepared = preparation.apply(report);
        report.list().stream().filter(Problem::isError).findFirst().ifPresent(error -> {
            throw new Failure(error.address().describe() + ": " + error.text());
        });
        return prepared;
    }

    @Override
    public Plan plan(ResolvedProject design, Request request) {
        runs.requireOozie();
        if (request.order() instanceof Request.Once once) {
            return new RunPlans(connection, uploads, runs).once(design, request, once);
        }
        if (request.order() instanceof Request.Rerun rerun) {
            return new RunPlans(connection, uploads, runs).rerun(design, request, rerun);
        }
        ScheduleLaunch launch = checked(report -> ScheduleLaunch.of(design, request, report));
        SchedulePlans schedules = new SchedulePlans(connection, uploads, runs, design, launch);
        return request.order() instanceof Request.Backfill backfill
                ? new BackfillPlans(schedules, launch, new GridStorage(connection)).plan(design, backfill)
                : schedules.schedule();
    }

    @Override
    public RunStatus status(String runId) {
        return runs.status(runId);
    }

    @Override
    public List<RunSummary> history(ResolvedProject design, boolean all, int skip, int count) {
        // The list says killed for a run that failed too.
        return runs.history(design, all, skip, count).stream()
                .map(run -> run.id().endsWith("-W") && run.state() == RunState.KILLED ? runs.outcome(run) : run)
                .toList();
    }

    @Override
    public void control(String runId, Control control) {
        runs.control(runId, control);
    }

    @Override
    public String log(String runId) {
        String job = runId.replaceFirst("@.*", "");
        return Causes.hiding(
                connection.oozie("cannot read the log of " + job, oozie -> oozie.getJobLog(job)), runs.secretsOf(job));
    }

    @Override
    public String details(StepRun step) {
        return new StepDetails(connection, runs).of(step);
    }

    @Override
    public List<Probe> test(ResolvedProject design) {
        return new ConnectionProbes(connection, uploads).run(design);
    }
}
