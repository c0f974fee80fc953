package org.gridloom.exporters.azkaban.server;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Causes;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.exporters.azkaban.Deployment;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** A grid's Azkaban. The design is one project there; a run's id is its number, and a schedule's is its flow's name. */
public final class AzkabanCluster implements Cluster {
    private static final int LATEST_RUNS = 50;
    private static final int LOG_CHARACTERS = 4 << 20;
    private static final int LAST_LINES = 60;
    private static final String SCHEDULE = "schedule:";

    private final Supplier<AzkabanServer> server;
    private final ResolvedProject shown;
    private Optional<Deployment> deployment = Optional.empty();

    /** The supplier logs in when it is first asked. Runs are shown as the design's steps. */
    public AzkabanCluster(Supplier<AzkabanServer> server, ResolvedProject shown) {
        this.server = server;
        this.shown = shown;
    }

    /** What keeps the request from running, found without contacting the grid. */
    public static void check(ResolvedProject design, Request request, Problems report) {
        new AzkabanPlans(design, request, report).check();
    }

    static String projectOf(ResolvedProject design) {
        return design.grid().deployPath().isEmpty()
                ? design.name().replaceAll("[^\\w-]", "_").replaceFirst("^(?![A-Za-z])", "p")
                : design.grid().deployPath();
    }

    static String scheduleId(String flow) {
        return SCHEDULE + flow;
    }

    @Override
    public Plan plan(ResolvedProject design, Request request) {
        return new AzkabanPlans(design, request, new Problems()).plan(server.get());
    }

    @Override
    public RunStatus status(String runId) {
        if (runId.startsWith(SCHEDULE)) {
            String flow = runId.substring(SCHEDULE.length());
            return new RunStatus(
                    schedule(
                            flow,
                            server.get().scheduleOf(projectOf(shown), flow).isPresent()),
                    List.of(),
                    runsOf(flow, LATEST_RUNS).toList());
        }
        Run run = server.get().run(number(runId));
        List<Deployment.Part> parts = !run.project().equals(projectOf(shown))
                ? List.of()
                : deployment().flows().values().stream()
                        .filter(flow -> flow.name().equals(run.flow()))
                        .findFirst()
                        .map(Deployment.RootFlow::parts)
                        .orElse(List.of());
        return new RunStatus(summary(run.id(), run.flow(), run.standing()), new RunSteps(run).of(parts), List.of());
    }

    /** Azkaban lists runs by project alone, so everyone's are among them anyway. */
    @Override
    public List<RunSummary> history(ResolvedProject design, boolean all, int skip, int count) {
        String project = projectOf(shown);
        List<String> flows = server.get().hasProject(project) ? server.get().flows(project) : List.of();
        return Stream.concat(
                        flows.stream()
                                .filter(flow ->
                                        server.get().scheduleOf(project, flow).isPresent())
                                .map(flow -> schedule(flow, true)),
                        flows.stream()
                                .flatMap(flow -> runsOf(flow, skip + count))
                                .sorted(Comparator.comparingLong((RunSummary run) -> number(run.id()))
                                        .reversed()))
                .skip(skip)
                .limit(count)
                .toList();
    }

    @Override
    public void control(String runId, Control control) {
        if (!runId.startsWith(SCHEDULE)) {
            LongConsumer order = switch (control) {
                case SUSPEND -> server.get()::pause;
                case RESUME -> server.get()::resume;
                case KILL -> server.get()::cancel;
            };
            order.accept(number(runId));
        } else if (control == Control.KILL) {
            server.get().unschedule(projectOf(shown), runId.substring(SCHEDULE.length()));
        } else {
            throw new Failure("Azkaban cannot suspend a schedule; stop it, and submit it again later");
        }
    }

    @Override
    public String log(String runId) {
        return runId.startsWith(SCHEDULE)
                ? "Azkaban keeps logs for runs alone.\n"
                : read(number(runId), offset -> server.get().flowLog(number(runId), offset));
    }

    /** Azkaban's log of a job holds its command and both kinds of output. */
    @Override
    public String details(StepRun step) {
        String[] runAndJob = step.handle().split(" ", 2);
        List<String> lines = read(
                        number(runAndJob[0]), offset -> server.get().jobLog(number(runAndJob[0]), runAndJob[1], offset))
                .lines()
                .filter(line -> !line.startsWith("\tat azkaban.") && !line.startsWith("\tat java.base/"))
                .toList();
        return "Its log:\n" + String.join("\n", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size()))
                + "\n";
    }

    @Override
    public List<Probe> test(ResolvedProject design) {
        List<Probe> probes = new ArrayList<>();
        try {
            AzkabanServer loggedIn = server.get();
            probes.add(new Probe("Login", true, "at " + design.grid().access().azkaban()));
            probes.add(new Probe(
                    "Project",
                    true,
                    projectOf(design)
                            + (loggedIn.hasProject(projectOf(design)) ? "" : ", which the first submit creates")));
        } catch (Failure failed) {
            probes.add(new Probe(probes.isEmpty() ? "Login" : "Project", false, failed.getMessage()));
        }
        return probes;
    }

    static long number(String runId) {
        if (!runId.matches("\\d{1,18}")) {
            throw new Failure("'" + runId + "' is not the number of one of Azkaban's runs");
        }
        return Long.parseLong(runId);
    }

    /** Of a long log, the end. */
    private String read(long run, IntFunction<LogPart> from) {
        StringBuilder log = new StringBuilder();
        for (LogPart part = from.apply(0); !part.text().isEmpty(); part = from.apply(part.nextOffset())) {
            log.append(part.text()).delete(0, Math.max(0, log.length() - LOG_CHARACTERS));
        }
        return Causes.hiding(
                log.toString(),
                Field.withPrefix(server.get().parameters(run), AzkabanPlans.SECRET)
                        .values());
    }

    private Stream<RunSummary> runsOf(String flow, int count) {
        return server.get().history(projectOf(shown), flow, 0, count).stream()
                .map(run -> summary(run.id(), flow, run.standing()));
    }

    private static RunSummary summary(long id, String flow, Standing standing) {
        return new RunSummary(
                Long.toString(id),
                Address.Kind.WORKFLOW,
                flow,
                RunSteps.state(standing),
                standing.started(),
                standing.ended(),
                Optional.empty(),
                List.of());
    }

    private static RunSummary schedule(String flow, boolean isSet) {
        return new RunSummary(
                scheduleId(flow),
                Address.Kind.SCHEDULE,
                flow,
                isSet ? RunState.RUNNING : RunState.KILLED,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of());
    }

    private synchronized Deployment deployment() {
        if (deployment.isEmpty()) {
            deployment = Optional.of(Deployment.of(shown, new Problems()));
        }
        return deployment.get();
    }
}
