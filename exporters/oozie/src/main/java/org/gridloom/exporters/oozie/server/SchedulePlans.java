package org.gridloom.exporters.oozie.server;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.oozie.client.CoordinatorJob;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.oozie.Coordinator;
import org.gridloom.exporters.oozie.Manifest;
import org.gridloom.exporters.oozie.ScheduleLaunch;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.text.OozieTimes;

/** Plans the start of a schedule or bundle. One that runs already is updated or, where Oozie cannot do that, replaced. */
final class SchedulePlans {
    private static final int MOST_COUNTED = 100_000;

    private final GridConnection connection;
    private final Uploads uploads;
    private final OozieRuns runs;
    private final ResolvedProject design;
    private final ScheduleLaunch launch;
    private final List<String> changes = new ArrayList<>();

    SchedulePlans(
            GridConnection connection, Uploads uploads, OozieRuns runs, ResolvedProject design, ScheduleLaunch launch) {
        this.connection = connection;
        this.uploads = uploads;
        this.runs = runs;
        this.design = design;
        this.launch = launch;
    }

    Plan schedule() {
        List<Coordinator> wanted = launch.coordinators();
        List<CoordinatorJob> running = running();
        if (running.isEmpty()) {
            long past = wanted.stream()
                    .mapToLong(coordinator -> describe("Starts " + coordinator.name(), coordinator))
                    .sum();
            return new Plan(changes, past > 0, progress -> start(wanted, () -> {}, progress));
        }
        Map<Coordinator, CoordinatorJob> same = new LinkedHashMap<>();
        wanted.forEach(coordinator -> twin(coordinator, running)
                .filter(job -> manifestOf(job)
                        .timingOf(coordinator.name())
                        .or(() -> manifestOf(job).timingOf(job.getAppName()))
                        .equals(Optional.of(coordinator.timing())))
                .ifPresent(job -> same.put(coordinator, job)));
        boolean updates = same.size() == wanted.size()
                && same.values().stream().map(CoordinatorJob::getId).distinct().count() == running.size()
                && same.size() == running.size();
        List<Coordinator> replacing = updates ? List.of() : replacements(wanted, running);
        same.forEach((coordinator, job) -> changes.addAll(
                updates
                        ? List.of("Updates " + job.getAppName() + " (" + job.getId()
                                + "). Runs that it has created already keep their old files.")
                        : List.of()));
        changes.addAll(launch.manifest().changesSince(manifestOf(running.get(0)), design));
        return updates
                ? new Plan(changes, false, progress -> update(same, progress))
                : new Plan(changes, true, progress -> start(replacing, () -> stop(running), progress));
    }

    /** Starts it as it stands, beside whatever runs. The preparation comes once Oozie has accepted the files. */
    String start(List<Coordinator> coordinators, Runnable preparation, Progress progress) {
        String appRoot = uploadAndTry(coordinators, progress);
        preparation.run();
        progress.report("Starting it", 1);
        return new Submitter(connection, uploads)
                .start(
                        appRoot,
                        launch.bundleFile()
                                .map(file -> launch.properties()
                                        .on(
                                                connection.grid(),
                                                connection.user(),
                                                appRoot,
                                                Applications.Kind.BUNDLE,
                                                file))
                                .orElseGet(() -> properties(appRoot, coordinators.get(0))),
                        launch.properties().secrets().values(),
                        () -> runs.findByPath(appRoot, launch.bundleFile().isPresent()));
    }

    /** Its schedules' coordinators, and whatever else a bundle of theirs runs if this is a bundle too. */
    private List<CoordinatorJob> running() {
        List<CoordinatorJob> active = runs.activeCoordinators(uploads.folderOf(design)).stream()
                .filter(job -> manifestOf(job).isFor(Manifest.Purpose.SCHEDULE))
                .toList();
        Set<String> schedules =
                launch.coordinators().stream().map(Coordinator::schedule).collect(toSet());
        List<CoordinatorJob> own = active.stream()
                .filter(job -> scheduleOf(job).filter(schedules::contains).isPresent())
                .toList();
        Set<String> bundles = own.stream()
                .map(CoordinatorJob::getBundleId)
                .filter(Objects::nonNull)
                .collect(toSet());
        if (launch.isBundle()) {
            return active.stream()
                    .filter(job -> scheduleOf(job).filter(schedules::contains).isPresent()
                            || bundles.contains(job.getBundleId()))
                    .toList();
        }
        // A bundle's member with parameters of its own is not the schedule as it stands by itself.
        return own.stream()
                .filter(job -> job.getBundleId() == null || manifestOf(job).isPlain(job.getAppName()))
                .toList();
    }

    private Optional<CoordinatorJob> twin(Coordinator coordinator, List<CoordinatorJob> running) {
        List<CoordinatorJob> ofSchedule = running.stream()
                .filter(job -> scheduleOf(job).equals(Optional.of(coordinator.schedule())))
                .toList();
        return ofSchedule.stream()
                .filter(job -> job.getAppName().equals(coordinator.name()))
                .findFirst()
                .or(() -> ofSchedule.stream()
                        .findFirst()
                        .filter(any -> ofSchedule.size() == 1
                                && launch.coordinators().stream()
                                                .filter(other ->
                                                        other.schedule().equals(coordinator.schedule()))
                                                .count()
                                        == 1));
    }

    private List<Coordinator> replacements(List<Coordinator> wanted, List<CoordinatorJob> running) {
        if (!launch.foreignMembers().isEmpty()) {
            throw new Failure("the bundle would have to be replaced, which would start "
                    + String.join(", ", launch.foreignMembers())
                    + " from the beginning; stop the running one yourself first");
        }
        changes.add("Stops "
                + Words.some(
                        running.stream()
                                .map(job -> job.getAppName() + " (" + job.getId() + ")")
                                .toList(),
                        12) + " and any run under way, since Oozie cannot change times or members.");
        List<Coordinator> replacing = new ArrayList<>();
        for (Coordinator coordinator : wanted) {
            List<CoordinatorJob> before = twin(coordinator, running)
                    .map(List::of)
                    .orElseGet(() -> running.stream()
                            .filter(job -> scheduleOf(job).equals(Optional.of(coordinator.schedule())))
                            .toList());
            Optional<Instant> open = before.stream().map(runs::firstOpenTime).min(Comparator.naturalOrder());
            Coordinator next = open.map(time -> coordinator.from(OozieTimes.time(
                            coordinator
                                    .times()
                                    .flatMap(times -> times.runsFrom(time).findFirst())
                                    .orElseThrow(
                                            () -> new Failure(
                                                    coordinator.name()
                                                            + " has no run after the last finished one, or its times cannot be worked out here; stop the running one yourself first"))
                                    .toInstant(),
                            launch.server())))
                    .orElse(coordinator);
            describe("Starts " + next.name() + (open.isPresent() ? " after the last finished run," : ""), next);
            replacing.add(next);
        }
        return replacing;
    }

    /** Returns the number of its runs that lie in the past. */
    private long describe(String what, Coordinator coordinator) {
        Optional<Instant> start = OozieTimes.parseTime(coordinator.start()).map(OffsetDateTime::toInstant);
        Instant now = Instant.now();
        Optional<Long> past = start.flatMap(from -> coordinator
                .times()
                .map(times -> times.runsFrom(from)
                        .takeWhile(run -> run.toInstant().isBefore(now))
                        .limit(MOST_COUNTED)
                        .count()));
        changes.add(what + " from " + coordinator.start() + "."
                + past.filter(count -> count > 0)
                        .map(count -> " That lies in the past, so it causes "
                                + (count == MOST_COUNTED ? "at least " : "") + Words.count(count, "run") + " at once.")
                        .orElse(past.isEmpty() ? " How many past runs that causes is not known." : ""));
        return past.orElse(1L);
    }

    private String update(Map<Coordinator, CoordinatorJob> running, Progress progress) {
        // One that was itself a replacement started later than the design says.
        List<Coordinator> coordinators = running.entrySet().stream()
                .map(pair -> pair.getKey()
                        .from(OozieTimes.time(pair.getValue().getStartTime().toInstant(), launch.server())))
                .toList();
        List<CoordinatorJob> jobs = List.copyOf(running.values());
        String appRoot = uploadAndTry(coordinators, progress);
        for (int index = 0; index < jobs.size(); index++) {
            CoordinatorJob job = jobs.get(index);
            Properties properties = properties(appRoot, coordinators.get(index));
            Submitter.hiding(
                    launch.properties().secrets().values(),
                    () -> connection.oozie(
                            "Oozie did not confirm the update of " + job.getAppName()
                                    + ", and submitting again is safe",
                            oozie -> oozie.updateCoord(job.getId(), properties, "false", "false")));
        }
        return launch.isBundle() && jobs.get(0).getBundleId() != null
                ? jobs.get(0).getBundleId()
                : jobs.get(0).getId();
    }

    private void stop(List<CoordinatorJob> running) {
        running.stream()
                .map(job -> launch.isBundle() && job.getBundleId() != null ? job.getBundleId() : job.getId())
                .distinct()
                .forEach(id -> runs.control(id, Cluster.Control.KILL));
        // A bundle passes the order on later.
        running.stream()
                .filter(job -> launch.isBundle() && job.getBundleId() != null)
                .forEach(job -> runs.control(job.getId(), Cluster.Control.KILL));
    }

    /** A bundle's own dry run does not read its coordinators. */
    private String uploadAndTry(List<Coordinator> coordinators, Progress progress) {
        String appRoot = uploads.upload(design, launch.files(coordinators), progress);
        progress.report("Asking Oozie for a dry run", 1);
        coordinators.forEach(coordinator -> new Submitter(connection, uploads)
                .dryRun(
                        appRoot,
                        properties(appRoot, coordinator),
                        launch.properties().secrets().values()));
        return appRoot;
    }

    private Properties properties(String appRoot, Coordinator coordinator) {
        Properties properties = launch.properties()
                .on(connection.grid(), connection.user(), appRoot, Applications.Kind.COORDINATOR, coordinator.file());
        properties.putAll(coordinator.properties());
        return properties;
    }

    private Manifest manifestOf(CoordinatorJob job) {
        return uploads.placeOf(job.getAppPath()).manifest();
    }

    private Optional<String> scheduleOf(CoordinatorJob job) {
        Uploads.Place place = uploads.placeOf(job.getAppPath());
        return place.manifest().scheduleAt(place.path());
    }
}
