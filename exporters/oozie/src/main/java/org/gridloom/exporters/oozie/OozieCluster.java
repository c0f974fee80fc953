package org.gridloom.exporters.oozie;

import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** Runs workflows on a grid's Oozie, with simple authentication. */
public final class OozieCluster implements Cluster {
    private final Grid grid;
    private final String user;
    private final OozieClient client;
    private final GridFiles files;
    private final Map<String, Started> started = new ConcurrentHashMap<>();

    private record Started(Map<String, WrittenWorkflow> workflows, String root, Collection<String> secrets) {}

    public OozieCluster(Grid grid, Duration timeout) {
        Map.of("oozie", grid.oozie(), "file-system", grid.fileSystem(), "resource-manager", grid.resourceManager())
                .entrySet()
                .stream()
                .filter(setting -> setting.getValue().isBlank())
                .map(Map.Entry::getKey)
                .sorted()
                .reduce((some, next) -> some + ", " + next)
                .ifPresent(missing -> {
                    throw new Failure(
                            "grid " + grid.name() + ": it does not say where the cluster is; fill in " + missing);
                });
        this.grid = grid;
        this.user = grid.user().isEmpty() ? System.getProperty("user.name") : grid.user();
        this.client = new CarefulOozieClient(grid.oozie(), timeout);
        this.files = new GridFiles(grid.fileSystem(), user, timeout);
    }

    /** What keeps the workflow from running on Oozie, found without contacting it. Schedules play no part. */
    public static void check(ResolvedProject design, Request request, Problems report) {
        Launch.prepare(design, request, report);
    }

    @Override
    public String start(ResolvedProject design, Request request, Progress progress) {
        Problems report = new Problems();
        Launch launch = Launch.prepare(design, request, report);
        report.list().stream().filter(Problem::isError).findFirst().ifPresent(error -> {
            throw new Failure(error.address().describe() + ": " + error.text());
        });

        progress.report("Contacting Oozie", 0);
        call("cannot reach Oozie at " + grid.oozie(), client::getServerBuildVersion);
        String appRoot = files.upload(
                launch.application().tree(),
                grid.deployPath().isEmpty() ? StartFiles.projectFolder(design) : grid.deployPath(),
                progress);

        Properties properties = launch.properties(grid, user, appRoot);
        Map<String, String> secrets = launch.secrets();
        progress.report("Starting the workflow", 1);
        String id = call("Oozie did not confirm the start", () -> {
            try {
                return client.run(properties);
            } catch (OozieClientException failed) {
                if (!OozieClientException.IO_ERROR.equals(failed.getErrorCode())) {
                    throw new Failure("Oozie refused the workflow: " + hide(reason(failed), secrets.values()), failed);
                }
                throw new Failure(
                        "Oozie's reply was lost (" + reason(failed)
                                + "), so the run may have started; look for a job with the path " + appRoot
                                + " before submitting again",
                        failed);
            }
        });
        started.put(id, new Started(launch.application().workflows(), request.workflow(), secrets.values()));
        return id;
    }

    @Override
    public RunStatus status(String runId) {
        Started run = started.get(runId);
        Map<Address, RunStatus.State> steps = new LinkedHashMap<>();
        Map<Address, String> failures = new LinkedHashMap<>();
        WorkflowJob job = collect(runId, run.root(), run, steps, failures);
        RunStatus.State state = switch (job.getStatus()) {
            case PREP, RUNNING -> RunStatus.State.RUNNING;
            case SUCCEEDED -> RunStatus.State.SUCCEEDED;
            case SUSPENDED -> failures.isEmpty() ? RunStatus.State.RUNNING : RunStatus.State.FAILED;
            case FAILED -> RunStatus.State.FAILED;
            // A failed step leads to a kill node, so Oozie calls that run killed too.
            case KILLED -> failures.isEmpty() ? RunStatus.State.KILLED : RunStatus.State.FAILED;
        };
        if (state != RunStatus.State.RUNNING) {
            steps.replaceAll((step, last) -> last == RunStatus.State.RUNNING ? RunStatus.State.KILLED : last);
        }
        return new RunStatus(runId, state, steps, failures);
    }

    @Override
    public void kill(String runId) {
        call("cannot stop run " + runId, () -> {
            client.kill(runId);
            return runId;
        });
    }

    @Override
    public List<String> firstLines(String path, int count) {
        return files.firstLines(path, count);
    }

    private WorkflowJob collect(
            String jobId,
            String workflowId,
            Started run,
            Map<Address, RunStatus.State> steps,
            Map<Address, String> failures) {
        WorkflowJob job =
                call("cannot read the state of run " + jobId, () -> client.getJobInfo(jobId, 1, Integer.MAX_VALUE));
        WrittenWorkflow workflow = run.workflows().get(workflowId);
        for (WorkflowAction action : job.getActions()) {
            String child = workflow.children().get(action.getName());
            if (child != null
                    && action.getExternalId() != null
                    && action.getExternalId().endsWith("-W")) {
                collect(action.getExternalId(), child, run, steps, failures);
            }
            Address step = workflow.steps().get(action.getName());
            boolean isKill = action.getType().equals(":KILL:");
            RunStatus.State state = isKill && step != null ? RunStatus.State.FAILED : state(action);
            if (step != null) {
                steps.merge(step, state, (earlier, later) -> earlier == RunStatus.State.SUCCEEDED ? later : earlier);
            }
            if (state == RunStatus.State.FAILED) {
                String message = Objects.requireNonNullElse(
                        action.getErrorMessage(), child == null ? "it failed" : "its workflow failed");
                failures.putIfAbsent(
                        step == null ? Address.workflow(workflowId) : step,
                        hide(step == null ? action.getName() + ": " + message : message, run.secrets()));
            }
        }
        return job;
    }

    private static RunStatus.State state(WorkflowAction action) {
        return switch (action.getStatus()) {
            case OK -> RunStatus.State.SUCCEEDED;
            // Oozie suspends a job whose action it could not start or end, and waits for a person.
            case ERROR, FAILED, START_MANUAL, END_MANUAL -> RunStatus.State.FAILED;
            case KILLED -> RunStatus.State.KILLED;
            default -> RunStatus.State.RUNNING;
        };
    }

    private <T> T call(String attempt, Callable<T> call) {
        try {
            return call.call();
        } catch (Failure explained) {
            throw explained;
        } catch (Exception failed) {
            throw new Failure(attempt + ": " + reason(failed), failed);
        }
    }

    /** The first line of the innermost cause, which is the one that says what happened. */
    static String reason(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String message = Objects.requireNonNullElse(
                        cause.getMessage(), cause.getClass().getSimpleName())
                .lines()
                .findFirst()
                .orElse("");
        return cause instanceof UnknownHostException ? "unknown host " + message : message;
    }

    private static String hide(String message, Collection<String> secrets) {
        return secrets.stream()
                .filter(secret -> !secret.isEmpty())
                .reduce(message, (text, secret) -> text.replace(secret, "***"));
    }
}
