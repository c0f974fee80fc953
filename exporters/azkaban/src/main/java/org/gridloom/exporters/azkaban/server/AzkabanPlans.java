package org.gridloom.exporters.azkaban.server;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.azkaban.Deployment;
import org.gridloom.exporters.azkaban.FlowTrigger;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.model.text.OozieTimes;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Plans a request for Azkaban, where an upload replaces the files that the project's schedules run too. */
final class AzkabanPlans {
    static final String SECRET = "secret.";

    private final ResolvedProject design;
    private final Request request;
    private final Problems report;
    private final String project;
    private final Deployment deployment;

    AzkabanPlans(ResolvedProject design, Request request, Problems report) {
        this.design = design;
        this.request = request;
        this.report = report;
        this.project = AzkabanCluster.projectOf(design);
        this.deployment = Deployment.of(design, report);
    }

    void check() {
        if (request.order() instanceof Request.Once once) {
            options(once.workflow(), Map.of());
        } else {
            recurrence(schedule());
            options(schedule().workflow(), schedule().parameters());
        }
    }

    Plan plan(AzkabanServer server) {
        if (request.order() instanceof Request.Rerun rerun) {
            return rerun(server, rerun);
        }
        if (request.order() instanceof Request.Once once) {
            String flow = flow(once.workflow()).name();
            RunOptions options = options(once.workflow(), Map.of())
                    .withBusinessDate(once.businessDate())
                    .withDisabledJobs(leftOut(once));
            return uploading(
                    server,
                    "Runs " + (options.disabledJobs().isEmpty() ? "" : "a part of ") + flow + " once, for "
                            + BusinessDate.text(once.businessDate()) + ".",
                    () -> Long.toString(server.execute(project, flow, options)));
        }
        ResolvedSchedule schedule = schedule();
        String flow = flow(schedule.workflow()).name();
        Recurrence recurrence = recurrence(schedule);
        RunOptions options = options(schedule.workflow(), schedule.parameters());
        return uploading(
                server,
                "Schedules " + flow + " from "
                        + BusinessDate.text(next(schedule).toLocalDateTime())
                        + ", in place of any schedule that it has. Azkaban does not catch up on past dates"
                        + (schedule.end().isPresent() ? ", and does not stop at the schedule's end." : "."),
                () -> {
                    server.schedule(project, flow, recurrence, options);
                    return AzkabanCluster.scheduleId(flow);
                });
    }

    private Plan rerun(AzkabanServer server, Request.Rerun rerun) {
        Run run = server.run(AzkabanCluster.number(rerun.runId()));
        RunOptions options = server.rerunOptions(run.id(), serverZone()).withParameters(request.parameters());
        String what =
                "Runs the jobs of " + run.flow() + " that did not succeed, as a new run. Gridloom deletes nothing.";
        Supplier<String> start = () -> Long.toString(server.execute(run.project(), run.flow(), options));
        if (rerun.updated() && !run.project().equals(project)) {
            throw new Failure(run.id() + " is not a run of this project, so it can be rerun only as it was deployed");
        }
        return rerun.updated()
                ? uploading(server, what, start)
                : new Plan(
                        List.of(what, "It gets the files that were last uploaded to " + run.project() + "."),
                        false,
                        progress -> start.get());
    }

    private Plan uploading(AzkabanServer server, String what, Supplier<String> then) {
        report.list().stream().filter(Problem::isError).findFirst().ifPresent(error -> {
            throw new Failure(error.address().describe() + ": " + error.text());
        });
        boolean exists = server.hasProject(project);
        List<String> scheduled = !exists
                ? List.of()
                : server.flows(project).stream()
                        .filter(flow -> server.scheduleOf(project, flow).isPresent())
                        .toList();
        return new Plan(
                List.of(
                        what,
                        (exists ? "Replaces all files of" : "Creates") + " Azkaban's project " + project + "."
                                + (exists ? " What is deployed there is not compared with the design." : "")
                                + (scheduled.isEmpty()
                                        ? ""
                                        : " From then on, the schedules of " + Words.some(scheduled, 12)
                                                + " run the new files too.")),
                !scheduled.isEmpty(),
                progress -> {
                    server.upload(project, deployment.files(), progress);
                    return then.get();
                });
    }

    private Deployment.RootFlow flow(String root) {
        return Optional.ofNullable(deployment.flows().get(root))
                .orElseThrow(() -> new Failure(root + " does not run by itself, so it is no flow of Azkaban's"));
    }

    private RunOptions options(String root, Map<String, String> own) {
        Map<String, String> parameters = new HashMap<>(Ordered.merged(own, request.parameters()));
        own.forEach((name, value) -> {
            if (!request.parameters().containsKey(name)
                    && Placeholders.parse(value).stream()
                            .anyMatch(piece -> piece instanceof RunDate || piece instanceof Piece.Secret)) {
                report.error(
                        schedule().address().at("parameters", name),
                        "Azkaban fills in neither dates nor secrets in a schedule's parameters",
                        "make it the workflow's own parameter");
            }
        });
        design.workflow(root).requiredParameters().stream()
                .filter(name -> !parameters.containsKey(name))
                .forEach(name -> report.error(
                        design.workflow(root).address(), "${" + name + "} has no value", "give it when submitting"));
        for (String secret : Deployment.of(design.only(root), new Problems()).secrets()) {
            request.secrets()
                    .apply(secret)
                    .ifPresentOrElse(
                            value -> parameters.put(SECRET + secret, value),
                            () -> report.error(
                                    Address.PROJECT,
                                    "secret '" + secret + "' has no value",
                                    "set the environment variable " + Secrets.variable(secret)));
        }
        return RunOptions.DEFAULT
                .withParameters(parameters)
                .with(
                        design.workflow(root).onFailure() == Workflow.FailurePolicy.FINISH_POSSIBLE
                                ? RunOptions.OnFailure.FINISH_POSSIBLE
                                : RunOptions.OnFailure.FINISH_RUNNING);
    }

    /** Among them are the jobs that wait for a schedule's data, since a run by hand does not wait. */
    private Set<String> leftOut(Request.Once once) {
        Set<Address> kept = once.slice().of(design, once.workflow()).withChildren(once.workflow()).stream()
                .flatMap(workflow -> workflow.steps().stream())
                .map(ResolvedStep::address)
                .collect(toSet());
        return leftOut(flow(once.workflow()).parts(), kept).collect(toSet());
    }

    private static Stream<String> leftOut(List<Deployment.Part> parts, Set<Address> kept) {
        return parts.stream()
                .flatMap(part -> part.inner()
                        .map(inner -> leftOut(inner, kept.contains(part.step()) ? kept : Set.of()))
                        .orElseGet(() -> Stream.of(part.job()).filter(any -> !kept.contains(part.step()))));
    }

    private ResolvedSchedule schedule() {
        if (!(request.order() instanceof Request.Scheduled scheduled)
                || scheduled.subject().kind() != Address.Kind.SCHEDULE) {
            throw new Failure(
                    "Azkaban has neither bundles nor backfills; submit each schedule, or each date, by itself");
        }
        return design.schedules().stream()
                .filter(schedule -> schedule.address().equals(scheduled.subject()))
                .findFirst()
                .orElseThrow(
                        () -> new Failure("there is no " + scheduled.subject().describe()));
    }

    private Recurrence recurrence(ResolvedSchedule schedule) {
        ZonedDateTime next = next(schedule);
        // A scheduled run takes its business date from the server's clock.
        if (!schedule.zone().normalized().equals(serverZone().normalized())) {
            report.error(
                    schedule.address().at("time-zone"),
                    "Azkaban's runs are dated in the server's time zone, which is " + serverZone(),
                    "give the schedule that zone, or correct the grid's time-zone");
        }
        if (schedule.frequency() instanceof ResolvedSchedule.Every every
                && schedule.zone().getRules().nextTransition(Instant.now()) == null) {
            return new Recurrence.Every(every.interval(), next.toInstant());
        }
        // A period does not follow changes of the clocks.
        return new Recurrence.Cron(FlowTrigger.of(schedule, design, report).cron());
    }

    private static ZonedDateTime next(ResolvedSchedule schedule) {
        return schedule.runsFrom(Instant.now())
                .findFirst()
                .orElseThrow(() -> new Failure("schedule " + schedule.name()
                        + " has no run left, and Azkaban does not catch up on past dates"));
    }

    private ZoneId serverZone() {
        return OozieTimes.parseZone(design.grid().timeZone())
                .orElseThrow(() -> new Failure("grid " + design.grid().name() + ": there is no time zone '"
                        + design.grid().timeZone() + "'"));
    }
}
