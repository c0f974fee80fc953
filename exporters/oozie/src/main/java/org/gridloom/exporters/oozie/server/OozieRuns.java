package org.gridloom.exporters.oozie.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.oozie.client.BundleJob;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;
import org.apache.oozie.client.Job;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.exporters.oozie.StartFiles;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;

/** Reads and controls a grid's jobs. */
record OozieRuns(GridConnection connection, Uploads uploads) {
    private static final int PAGE = 200;
    private static final int MOST_SEARCHED = 5_000;
    private static final int LATEST_RUNS = 100;
    private static final String ACTIVE = Stream.of(
                    "PREP",
                    "RUNNING",
                    "RUNNINGWITHERROR",
                    "SUSPENDED",
                    "PREPSUSPENDED",
                    "SUSPENDEDWITHERROR",
                    "PAUSED",
                    "PREPPAUSED",
                    "PAUSEDWITHERROR")
            .map(status -> "status=" + status)
            .collect(joining(";"));

    /** Names the project too, since Oozie's list of workflows gives no paths. */
    static String externalId(ResolvedProject design, String appRoot) {
        return StartFiles.projectFolder(design) + "/" + RelativePath.fileName(appRoot);
    }

    static Map<String, String> properties(String configuration) {
        try {
            return XmlReader.document(
                            Objects.requireNonNullElse(configuration, "<none/>").getBytes(UTF_8))
                    .properties(Xml::exactText);
        } catch (XmlReader.Malformed malformed) {
            throw new Failure(
                    "Oozie gave a job's properties in a form that cannot be read: " + malformed.getMessage(),
                    malformed);
        }
    }

    static Collection<String> secrets(String configuration) {
        return Field.withPrefix(properties(configuration), "secret_").values();
    }

    Collection<String> secretsOf(String id) {
        String configuration = connection.oozie(
                "cannot read " + id,
                oozie -> id.endsWith("-W")
                        ? oozie.getJobInfo(id, 1, 1).getConf()
                        : id.endsWith("-B")
                                ? oozie.getBundleJobInfo(id).getConf()
                                : oozie.getCoordJobInfo(id, null, 1, 0).getConf());
        return secrets(configuration);
    }

    /** A killed run, as failed if that is how it came to its end. */
    RunSummary outcome(RunSummary run) {
        return Timeline.hasFailed(job(run.id())) ? run.withState(RunState.FAILED) : run;
    }

    void requireOozie() {
        connection.require(connection.grid().resourceManager(), "resource-manager");
        connection.oozie("cannot reach Oozie at " + connection.grid().oozie(), OozieClient::getServerBuildVersion);
    }

    WorkflowJob job(String id) {
        return connection.oozie("cannot read run " + id, oozie -> oozie.getJobInfo(id, 1, Integer.MAX_VALUE));
    }

    RunStatus status(String id) {
        if (id.endsWith("-W")) {
            return new Timeline(this, uploads).of(job(id));
        }
        if (id.contains("-C@")) {
            CoordinatorAction action = action(id);
            return action.getExternalId() == null
                    ? new RunStatus(Summaries.of(action, ""), List.of(), List.of())
                    : status(action.getExternalId());
        }
        if (id.endsWith("-B")) {
            BundleJob bundle = connection.oozie("cannot read bundle " + id, oozie -> oozie.getBundleJobInfo(id));
            return new RunStatus(
                    Summaries.of(bundle),
                    List.of(),
                    bundle.getCoordinators().stream().map(Summaries::of).toList());
        }
        if (!id.endsWith("-C")) {
            throw new Failure("'" + id + "' is not the id of one of Oozie's jobs");
        }
        CoordinatorJob job = connection.oozie(
                "cannot read schedule " + id, oozie -> oozie.getCoordJobInfo(id, null, 1, LATEST_RUNS, "desc"));
        Uploads.Place place = uploads.placeOf(job.getAppPath());
        String schedule = place.manifest().scheduleAt(place.path()).orElse(job.getAppName());
        return new RunStatus(
                Summaries.of(job),
                List.of(),
                job.getActions().stream()
                        .map(action -> Summaries.of(action, schedule))
                        .toList());
    }

    CoordinatorAction action(String id) {
        return connection.oozie("cannot read run " + id, oozie -> oozie.getCoordActionInfo(id));
    }

    /** Schedules and bundles that are still active come first. */
    List<RunSummary> history(ResolvedProject design, boolean all, int skip, int count) {
        String folder = all ? "" : uploads.folderOf(design) + "/";
        List<CoordinatorJob> coordinators = paged((oozie, from) -> oozie.getCoordJobsInfo("", from, PAGE))
                .filter(job -> job.getAppPath().startsWith(folder))
                .toList();
        Set<String> parents = coordinators.stream().map(Job::getId).collect(toSet());
        Stream<RunSummary> schedules = Stream.concat(
                paged((oozie, from) -> oozie.getBundleJobsInfo("", from, PAGE))
                        .filter(job -> job.getAppPath().startsWith(folder))
                        .map(Summaries::of),
                coordinators.stream().map(Summaries::of));
        Stream<RunSummary> workflows = paged((oozie, from) -> oozie.getJobsInfo("", from, PAGE))
                .filter(job -> job.getParentId() == null
                        ? all || String.valueOf(job.getExternalId()).startsWith(externalId(design, ""))
                        : parents.contains(job.getParentId().replaceFirst("@.*", "")))
                .limit((long) skip + count)
                .map(job -> Summaries.of(job, job.getAppName(), Optional.empty()));
        // An id starts with a counter that restarts with the server, and then holds the time of that start.
        Comparator<RunSummary> newestFirst = Comparator.comparing(
                        (RunSummary run) -> run.id().replaceFirst("^(\\d+)-(\\d+)", "$2$1"))
                .reversed();
        return Stream.concat(schedules, workflows)
                .sorted(Comparator.comparing((RunSummary run) -> run.kind() == Address.Kind.WORKFLOW
                                || run.state().isOver())
                        .thenComparing(newestFirst))
                .skip(skip)
                .limit(count)
                .toList();
    }

    void control(String id, Cluster.Control control) {
        connection.oozie("cannot " + Words.of(control) + " " + id, oozie -> {
            switch (control) {
                case SUSPEND -> oozie.suspend(id);
                case RESUME -> oozie.resume(id);
                case KILL -> {
                    if (id.contains("@")) {
                        oozie.kill(id.replaceFirst("@.*", ""), "action", id.replaceFirst(".*@", ""));
                    } else {
                        oozie.kill(id);
                    }
                }
            }
            return id;
        });
    }

    List<CoordinatorJob> activeCoordinators(String folder) {
        return paged((oozie, from) -> oozie.getCoordJobsInfo(ACTIVE, from, PAGE))
                .filter(job -> job.getAppPath().startsWith(folder + "/"))
                // The list lacks their bundles.
                .map(job -> connection.oozie(
                        "cannot read schedule " + job.getId(), oozie -> oozie.getCoordJobInfo(job.getId(), null, 1, 0)))
                .toList();
    }

    /** The time of its earliest run that has not finished; if all have, just after the last. */
    Instant firstOpenTime(CoordinatorJob job) {
        BiFunction<String, String, Optional<Instant>> first = (filter, order) -> connection
                .oozie(
                        "cannot read schedule " + job.getId(),
                        oozie -> oozie.getCoordJobInfo(job.getId(), filter, 1, 1, order))
                .getActions()
                .stream()
                .findFirst()
                .map(action -> action.getNominalTime().toInstant());
        return first.apply("status=WAITING;status=READY;status=SUBMITTED;status=RUNNING;status=SUSPENDED", "asc")
                .or(() -> first.apply(null, "desc").map(last -> last.plusSeconds(60)))
                .orElse(job.getStartTime().toInstant());
    }

    Optional<String> findByExternalId(String externalId) {
        return connection
                .oozie("cannot search the runs", oozie -> oozie.getJobsInfo("user=" + connection.user(), 1, PAGE))
                .stream()
                .filter(job -> externalId.equals(job.getExternalId()))
                .map(WorkflowJob::getId)
                .findFirst();
    }

    Optional<String> findByPath(String appRoot, boolean isBundle) {
        String filter = "user=" + connection.user();
        return connection
                .<List<? extends Job>>oozie(
                        "cannot search the schedules",
                        oozie -> isBundle
                                ? oozie.getBundleJobsInfo(filter, 1, PAGE)
                                : oozie.getCoordJobsInfo(filter, 1, PAGE))
                .stream()
                .filter(job -> job.getAppPath().startsWith(appRoot + "/"))
                .map(Job::getId)
                .findFirst();
    }

    /** Whether a decision ended or steered the run after its failure, in it or in a child. Oozie's rerun of the failed nodes would repeat that choice. */
    boolean restsOnDecisions(WorkflowJob job) {
        List<WorkflowAction> failed = job.getActions().stream()
                .filter(action -> Timeline.state(action) == RunState.FAILED
                        && !action.getType().startsWith(":"))
                .toList();
        Instant firstFailure = failed.stream()
                .map(WorkflowAction::getEndTime)
                .filter(Objects::nonNull)
                .map(Date::toInstant)
                .min(Comparator.naturalOrder())
                .orElse(Instant.MIN);
        boolean endedByItself = !failed.isEmpty()
                || job.getActions().stream().anyMatch(action -> action.getType().equals(":KILL:"));
        return (endedByItself
                        && job.getActions().stream()
                                .anyMatch(action -> action.getType().equals("switch")
                                        && action.getEndTime() != null
                                        && !action.getEndTime().toInstant().isBefore(firstFailure)))
                || failed.stream()
                        .flatMap(action -> Timeline.childOf(action).stream())
                        .map(this::job)
                        .anyMatch(this::restsOnDecisions);
    }

    private interface Page<T> {
        List<T> from(OozieClient oozie, int first) throws OozieClientException;
    }

    /** Asks for each page only when it is needed. */
    private <T> Stream<T> paged(Page<T> page) {
        Function<Integer, List<T>> read = from -> connection.oozie(
                "cannot list the runs at " + connection.grid().oozie(), oozie -> page.from(oozie, from));
        return Stream.iterate(
                        Map.entry(1, read.apply(1)),
                        last -> !last.getValue().isEmpty(),
                        last -> Map.entry(
                                last.getKey() + PAGE,
                                last.getValue().size() < PAGE || last.getKey() > MOST_SEARCHED
                                        ? List.<T>of()
                                        : read.apply(last.getKey() + PAGE)))
                .flatMap(last -> last.getValue().stream());
    }
}
