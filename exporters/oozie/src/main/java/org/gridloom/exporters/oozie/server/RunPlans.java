package org.gridloom.exporters.oozie.server;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.exporters.oozie.Launch;
import org.gridloom.exporters.oozie.Manifest;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.run.Slice;
import org.gridloom.model.text.BusinessDate;

/** Plans a workflow's run, and its rerun. */
record RunPlans(GridConnection connection, Uploads uploads, OozieRuns runs) {
    private static final String DATE = "gridloom.date";

    Plan once(ResolvedProject design, Request request, Request.Once once) {
        Launch launch = OozieCluster.checked(report -> Launch.of(design, request, once, report));
        List<String> changes = new ArrayList<>(List.of("Runs " + (once.slice().equals(Slice.WHOLE) ? "" : "a part of ")
                + once.workflow() + " once, for " + BusinessDate.text(once.businessDate()) + "."));
        if (connection.grid().access().isProtected()) {
            changes.addAll(uploads.latest(
                            design, earlier -> earlier.workflowAt(launch.path()).isPresent())
                    .map(earlier -> launch.manifest().changesSince(earlier, design))
                    .orElse(List.of("It has not been uploaded lately.")));
        }
        return new Plan(changes, false, progress -> {
            Submitter submitter = new Submitter(connection, uploads);

            String appRoot = uploads.upload(design, launch.files(), progress);
            Properties properties = launch.properties()
                    .on(connection.grid(), connection.user(), appRoot, Applications.Kind.WORKFLOW, launch.path());
            String externalId = OozieRuns.externalId(design, appRoot);
            properties.setProperty(OozieClient.EXTERNAL_ID, externalId);
            properties.setProperty(DATE, BusinessDate.text(once.businessDate()));
            progress.report("Starting the workflow", 1);
            submitter.dryRun(appRoot, properties, launch.properties().secrets().values());
            return submitter.start(
                    appRoot,
                    properties,
                    launch.properties().secrets().values(),
                    () -> runs.findByExternalId(externalId));
        });
    }

    /** It goes to the workflow's job and not to its coordinator, which would delete the run's output first. */
    Plan rerun(ResolvedProject design, Request request, Request.Rerun rerun) {
        RunStatus status = runs.status(rerun.runId());
        if (status.run().kind() != Address.Kind.WORKFLOW
                || !status.id().endsWith("-W")
                || !status.state().isOver()
                || status.state() == RunState.SUCCEEDED) {
            throw new Failure("only a workflow's run that failed or was stopped can be rerun, and " + rerun.runId()
                    + " is a " + Words.of(status.run().kind()) + " that is " + Words.of(status.state()));
        }
        WorkflowJob job = runs.job(status.id());
        Uploads.Place place = uploads.placeOf(job.getAppPath());
        Properties properties = new Properties();
        properties.putAll(Ordered.merged(OozieRuns.properties(job.getConf()), request.parameters()));
        Stream.of(
                        OozieClient.RERUN_FAIL_NODES,
                        OozieClient.RERUN_SKIP_NODES,
                        OozieClient.COORDINATOR_APP_PATH,
                        OozieClient.BUNDLE_APP_PATH)
                .forEach(properties::remove);
        Optional<String> root = place.manifest().workflowAt(place.path()).filter(design.workflows()::containsKey);
        if (rerun.updated() && root.isEmpty()) {
            throw new Failure(status.id()
                    + " is not a run of this project's workflows, so it can be rerun only as it was deployed");
        }
        Optional<Launch> launch = root.filter(any -> rerun.updated())
                .map(workflow -> OozieCluster.checked(report -> Launch.again(
                        design,
                        request,
                        new Request.Once(
                                workflow,
                                dateOf(design, status, properties),
                                place.manifest().slice()),
                        report)));
        if (root.isPresent() && runs.restsOnDecisions(job)) {
            properties.setProperty(
                    OozieClient.RERUN_SKIP_NODES,
                    String.join(",", finished(job, status, place.manifest(), design, root.get())));
        } else {
            properties.setProperty(OozieClient.RERUN_FAIL_NODES, "true");
        }
        List<String> changes = new ArrayList<>(List.of("Reruns " + status.run().name() + " from "
                + status.failures().stream()
                        .findFirst()
                        .map(step -> step.step().describe())
                        .orElse("where it stopped")
                + (rerun.updated() ? ", as the project is now." : ", as it was deployed.")
                + " Gridloom deletes nothing."));
        launch.ifPresent(fresh -> changes.addAll(fresh.manifest().changesSince(place.manifest(), design)));
        return new Plan(changes, false, progress -> {
            launch.ifPresent(fresh -> {
                String appRoot = uploads.upload(design, fresh.files(), progress);
                fresh.properties()
                        .on(connection.grid(), connection.user(), appRoot, Applications.Kind.WORKFLOW, fresh.path())
                        .forEach((name, value) -> properties.merge(
                                name,
                                value,
                                (old, now) -> name.equals("appRoot") || name.equals(OozieClient.APP_PATH) ? now : old));
            });
            return restart(job, properties);
        });
    }

    private String restart(WorkflowJob job, Properties properties) {
        try {
            return Submitter.hiding(
                    OozieRuns.secrets(job.getConf()),
                    () -> connection.oozie("Oozie did not confirm the rerun", oozie -> {
                        oozie.reRun(job.getId(), properties);
                        return job.getId();
                    }));
        } catch (Failure unconfirmed) {
            if (runs.job(job.getId()).getRun() > job.getRun()) {
                return job.getId();
            }
            throw unconfirmed;
        }
    }

    private static LocalDateTime dateOf(ResolvedProject design, RunStatus status, Properties properties) {
        ZoneId zone = design.schedules().stream()
                .filter(schedule -> schedule.workflow().equals(status.run().name()))
                .map(ResolvedSchedule::zone)
                .findFirst()
                .orElse(ZoneOffset.UTC);
        return BusinessDate.parse(properties.getProperty(DATE, ""))
                .or(() -> status.run().due().map(time -> LocalDateTime.ofInstant(time, zone)))
                .orElseThrow(() -> new Failure("the business date of " + status.id()
                        + " is not known, so it can be rerun only as it was deployed"));
    }

    /** The nodes of the steps that succeeded and follow no failure. Decisions are left out, since a skipped one keeps its old choice. */
    private static List<String> finished(
            WorkflowJob job, RunStatus status, Manifest manifest, ResolvedProject design, String root) {
        Set<Address> failed = status.timeline().stream()
                .filter(step -> step.state() == RunState.FAILED)
                .map(StepRun::step)
                .collect(toSet());

        List<ResolvedStep> steps = design.workflow(root).steps();

        Set<String> again = Dependencies.withAncestors(
                steps.stream()
                        .filter(step -> failed.contains(step.address()))
                        .map(ResolvedStep::name)
                        .toList(),
                design.workflow(root).followers());
        Set<Address> redone = steps.stream()
                .filter(step -> again.contains(step.name()))
                .map(ResolvedStep::address)
                .collect(toSet());
        return job.getActions().stream()
                .filter(action -> action.getStatus() == WorkflowAction.Status.OK
                        && !action.getType().matches("switch|:.*"))
                .filter(action -> manifest.step(root, action.getName())
                        .filter(step -> !redone.contains(step))
                        .isPresent())
                .map(WorkflowAction::getName)
                .toList();
    }
}
