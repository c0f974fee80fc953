package org.gridloom.exporters.azkaban.server;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Trust;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;

/**
 * An Azkaban web server, as one user sees it. Threads may share it. Every call blocks, fails with a {@link Failure},
 * and is cancelled by interrupting its thread.
 */
public final class AzkabanServer {
    private final URI address;
    private final Connection connection;
    private final Projects projects;
    private final Runs runs;
    private final Starter starter;
    private final Schedules schedules;

    private AzkabanServer(URI address, String user, String password, Duration timeout, SSLContext trust) {
        this.address = address;
        this.connection = new Connection(address, user, password, new Transport(timeout, trust));
        this.projects = new Projects(connection);
        this.runs = new Runs(connection);
        this.starter = new Starter(connection, projects, runs, timeout);
        this.schedules = new Schedules(connection, projects);
    }

    /** The timeout holds for each request; for an upload, it counts from the last byte sent. */
    public static AzkabanServer logIn(Grid grid, String password, Duration timeout) {
        AzkabanServer server = new AzkabanServer(
                parse(grid.access().azkaban()),
                grid.user().isEmpty() ? System.getProperty("user.name") : grid.user(),
                password,
                timeout,
                Trust.context(grid));
        return server.attempt("use Azkaban", () -> {
            server.connection.logIn();
            return server;
        });
    }

    /** Replaces all of the project's files, and creates the project if it is missing. */
    public void upload(String project, FileTree export, Progress progress) {
        attempt("upload project " + project, () -> {
            projects.upload(project, export, progress);
            return project;
        });
    }

    public boolean hasProject(String project) {
        return attempt("look for project " + project, () -> projects.exists(project));
    }

    /** The flow parameters that a run was given, secrets included. */
    Map<String, String> parameters(long runId) {
        return attempt("read run " + runId, () -> runs.options(runId).parameters());
    }

    public List<String> flows(String project) {
        return attempt("list the flows of " + project, () -> projects.flows(project));
    }

    /** Returns the run's id. If the reply is lost, the run is looked for, and the request is never sent again. */
    public long execute(String project, String flow, RunOptions options) {
        return attempt("start " + project + "/" + flow, () -> starter.start(project, flow, options));
    }

    public Run run(long runId) {
        return attempt("read run " + runId, () -> runs.run(runId));
    }

    /**
     * The options that repeat a failed or killed run, without the jobs that it finished and with its business date.
     *
     * @param serverZone gives that date for a run that took it from its own start
     */
    public RunOptions rerunOptions(long runId, ZoneId serverZone) {
        return attempt("repeat run " + runId, () -> runs.rerunOptions(runId, serverZone));
    }

    /** The newest first. */
    public List<PastRun> history(String project, String flow, int skip, int count) {
        return attempt("list the runs of " + project + "/" + flow, () -> projects.history(project, flow, skip, count));
    }

    /** The log of the job's latest attempt, from a byte offset. */
    public LogPart jobLog(long runId, String jobId, int offset) {
        return attempt(
                "read the log of " + jobId + " in run " + runId,
                () -> runs.log(runId, "fetchExecJobLogs", Map.of("jobId", jobId), offset));
    }

    public LogPart flowLog(long runId, int offset) {
        return attempt("read the log of run " + runId, () -> runs.log(runId, "fetchExecFlowLogs", Map.of(), offset));
    }

    public void cancel(long runId) {
        steer("cancel", runId);
    }

    /** Running jobs go on, but no new one starts. */
    public void pause(long runId) {
        steer("pause", runId);
    }

    public void resume(long runId) {
        steer("resume", runId);
    }

    /** Replaces the flow's schedule, if it has one. */
    public Schedule schedule(String project, String flow, Recurrence recurrence, RunOptions options) {
        return attempt("schedule " + project + "/" + flow, () -> schedules.set(project, flow, recurrence, options));
    }

    public Optional<Schedule> scheduleOf(String project, String flow) {
        return attempt("read the schedule of " + project + "/" + flow, () -> schedules.find(project, flow));
    }

    /** False if the flow had no schedule. */
    public boolean unschedule(String project, String flow) {
        return attempt("unschedule " + project + "/" + flow, () -> schedules.remove(project, flow));
    }

    private void steer(String verb, long runId) {
        attempt(verb + " run " + runId, () -> {
            runs.steer(runId, verb + "Flow");
            return runId;
        });
    }

    private <T> T attempt(String purpose, Supplier<T> call) {
        try {
            return call.get();
        } catch (CallFailed failed) {
            throw new Failure("cannot " + purpose + " at " + address + ": " + failed.getMessage());
        }
    }

    /** A refusal does not repeat the address, which may hold a password. */
    private static URI parse(String address) {
        String refusal = "Azkaban's address must be like https://host:8443, with no user, password or query";
        try {
            URI uri = new URI(address.endsWith("/") ? address : address + "/");
            if (!address.matches("(?i)https?://[^@?#]+") || uri.getHost() == null || uri.getPort() > 0xFFFF) {
                throw new Failure(refusal);
            }
            return uri;
        } catch (URISyntaxException malformed) {
            throw new Failure(refusal);
        }
    }
}
