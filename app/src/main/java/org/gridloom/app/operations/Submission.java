package org.gridloom.app.operations;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.exporters.oozie.OozieCluster;
import org.gridloom.exporters.spark.LocalSpark;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.text.Placeholders;

/** One run of one workflow on a grid: checked first, then started and followed. */
public final class Submission {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final int MOST_MISSED_POLLS = 10;
    private static final int PREVIEW_LINES = 5;
    private static final List<JobType> NOT_IN_SANDBOX = List.of(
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

    private final ResolvedProject design;
    private final Cluster.Request request;
    private final Problems problems = new Problems();
    private boolean needsSparkInSandbox;

    /** A run that has been started. */
    public record Run(Cluster cluster, String id) {}

    /** The first lines of a view's instance that the run wrote. */
    public record Output(String view, String path, List<String> lines) {
        public String text() {
            return "View " + view + ", at " + path + ", begins:\n"
                    + String.join("\n", lines).indent(2);
        }
    }

    /** The workflow may be left empty if only one runs by itself. */
    public Submission(
            Project project,
            GridChoice choice,
            String workflow,
            LocalDateTime businessDate,
            Map<String, String> parameters) {
        ResolvedProject resolved = Resolver.resolve(project, choice, problems);
        String root = workflow.isEmpty() && resolved.roots().size() == 1
                ? resolved.roots().get(0)
                : workflow;
        this.request = new Cluster.Request(root, businessDate, parameters, Secrets::fromEnvironment);
        if (problems.hasErrors()) {
            this.design = resolved;
            return;
        }
        boolean isImported = resolved.workflows().containsKey(root)
                && resolved.workflow(root).isImportedFromOozie();
        if (!resolved.roots().contains(root) && !isImported) {
            throw new Failure((workflow.isEmpty()
                            ? "say which workflow to run"
                            : "there is no workflow '" + workflow + "' that runs by itself")
                    + "; the project has " + String.join(", ", resolved.roots()));
        }
        this.design = CdfOnSpark.convert(resolved.only(root), problems);
        OozieCluster.check(design, request, problems);
        if (design.grid().isSandbox()) {
            checkSandboxCanRunIt();
        }
    }

    public List<Problem> problems() {
        return problems.list();
    }

    public boolean hasErrors() {
        return problems.hasErrors();
    }

    public String workflow() {
        return request.workflow();
    }

    public Run start(Clusters clusters, Progress progress) {
        if (needsSparkInSandbox) {
            clusters.addSparkToSandbox(progress);
        }
        Cluster cluster = clusters.connect(design.grid(), progress);
        return new Run(cluster, cluster.start(design, request, progress));
    }

    /** Reports each change until the run is over. A few lost replies in a row are no reason to give up. */
    public static RunStatus follow(Run run, Consumer<RunStatus> listener) throws InterruptedException {
        Optional<RunStatus> last = Optional.empty();
        for (int missed = 0; last.filter(RunStatus::isOver).isEmpty(); Thread.sleep(POLL.toMillis())) {
            try {
                Optional<RunStatus> now = Optional.of(run.cluster().status(run.id()));
                if (!now.equals(last)) {
                    listener.accept(now.get());
                }
                last = now;
                missed = 0;
            } catch (Failure unanswered) {
                if (++missed > MOST_MISSED_POLLS) {
                    throw unanswered;
                }
            }
        }
        return last.get();
    }

    /** What the run wrote, if it ran in the sandbox, whose data cannot be reached in any other way. */
    public List<Output> outputs(Run run) {
        List<Output> outputs = new ArrayList<>();
        for (ViewUse use : design.grid().isSandbox() ? design.writtenBy(request.workflow()) : List.<ViewUse>of()) {
            ResolvedView view = design.views().get(use.view());
            String path = Placeholders.at(view.locations(use).get(0), request.businessDate());
            if (view.storage() == View.Storage.FILES
                    && path.startsWith("/")
                    && Set.of("", "csv", "json", "text").contains(view.format())) {
                outputs.add(new Output(view.name(), path, run.cluster().firstLines(path, PREVIEW_LINES)));
            }
        }
        return outputs;
    }

    private void checkSandboxCanRunIt() {
        forEachJob((step, job) -> {
            if (NOT_IN_SANDBOX.stream().anyMatch(job::is)) {
                problems.error(
                        step.address(),
                        "the sandbox has no " + job.type().label(),
                        "submit to another grid, or disable the step");
            } else if (job.is(CoreTypes.SPARK) || job.is(OozieTypes.SPARK)) {
                needsSparkInSandbox = true;
                if (!LocalSpark.canRun(job.text(job.type().field("application").orElseThrow()))) {
                    problems.error(
                            step.address(),
                            "the sandbox's Spark has no Python or R",
                            "submit to another grid, or disable the step");
                }
            }
        });
    }

    private void forEachJob(BiConsumer<ResolvedStep, ResolvedJob> visitor) {
        design.withChildren(request.workflow()).stream()
                .flatMap(workflow -> workflow.steps().stream())
                .filter(step -> step.work() instanceof ResolvedJob)
                .forEach(step -> visitor.accept(step, (ResolvedJob) step.work()));
    }
}
