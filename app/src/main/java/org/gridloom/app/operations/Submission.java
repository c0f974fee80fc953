package org.gridloom.app.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.oozie.ScheduledPart;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.text.Placeholders;

/** One request to a grid: checked first, then planned, started and followed. */
public final class Submission {
    private static final int PREVIEW_LINES = 5;

    private final ResolvedProject design;
    private final Request request;
    private final Problems problems = new Problems();
    private final Set<String> missingSecrets = new TreeSet<>();

    /** What it would change, on a cluster that has been reached. */
    public record Planned(Cluster cluster, Plan plan) {
        public Run start(Progress progress) {
            return new Run(cluster, plan.starter().start(progress));
        }
    }

    /** The first lines of a view's instance that the run wrote. */
    public record Output(String view, String path, List<String> lines) {
        public String text() {
            return "View " + view + ", at " + path + ", begins:\n"
                    + String.join("\n", lines).indent(2);
        }
    }

    /**
     * Checks the order without contacting anything.
     *
     * @param order whose workflow may be left empty if only one runs by itself
     * @param secrets those that the user has typed; the others come from the environment
     */
    public Submission(
            Project project,
            GridChoice choice,
            Request.Order order,
            Map<String, String> parameters,
            Map<String, String> secrets) {
        // A rerun of what is deployed does not depend on the working copy being sound.
        boolean usesDesign = !(order instanceof Request.Rerun rerun) || rerun.updated();
        ResolvedProject resolved = Resolver.resolve(project, choice, usesDesign ? problems : new Problems());
        this.request = new Request(problems.hasErrors() ? order : named(order, resolved), parameters, name -> {
            Optional<String> value = Optional.ofNullable(secrets.get(name)).or(() -> Secrets.fromEnvironment(name));
            if (value.isEmpty()) {
                missingSecrets.add(name);
            }
            return value;
        });
        ResolvedProject running =
                problems.hasErrors() || request.order() instanceof Request.Rerun ? resolved : running(resolved);
        this.design = problems.hasErrors() ? resolved : Clusters.runnable(resolved, running, problems);
        if (!problems.hasErrors() && !(request.order() instanceof Request.Rerun)) {
            Clusters.check(design, running, request, problems);
        }
    }

    public List<Problem> problems() {
        return problems.list();
    }

    public boolean hasErrors() {
        return problems.hasErrors();
    }

    /** The secrets that the user could still type. */
    public List<String> missingSecrets() {
        return List.copyOf(missingSecrets);
    }

    public ResolvedProject design() {
        return design;
    }

    /** Such as the workflow's name. */
    public String subject() {
        Request.Order order = request.order();
        return order instanceof Request.Once once
                ? once.workflow()
                : order instanceof Request.Scheduled scheduled
                        ? scheduled.subject().describe()
                        : order instanceof Request.Backfill backfill
                                ? "the backfill of " + backfill.subject().name()
                                : "the rerun";
    }

    public Planned plan(Clusters clusters, Progress progress) {
        Cluster cluster = clusters.connect(design, progress);
        clusters.equipFor(request.order() instanceof Request.Rerun ? design : running(design), progress);
        progress.report("Contacting grid " + design.grid().name(), 0);
        return new Planned(cluster, cluster.plan(design, request));
    }

    /** What the run wrote, if it ran in the sandbox, whose data cannot be reached in any other way. */
    public List<Output> outputs(Clusters clusters) {
        List<Output> outputs = new ArrayList<>();
        if (design.grid().isSandbox() && request.order() instanceof Request.Once once) {
            for (ViewUse use : running(design).writtenBy(once.workflow())) {
                ResolvedView view = design.views().get(use.view());
                String path = Placeholders.at(view.locations(use).get(0), once.businessDate());
                if (view.storage() == View.Storage.FILES
                        && path.startsWith("/")
                        && Set.of("", "csv", "json", "text").contains(view.format())) {
                    outputs.add(new Output(
                            view.name(),
                            path,
                            clusters.storage(design.grid(), Progress.UNHEARD).firstLines(path, PREVIEW_LINES)));
                }
            }
        }
        return outputs;
    }

    /** The part of the design that the order runs. */
    private ResolvedProject running(ResolvedProject whole) {
        Request.Order order = request.order();
        if (order instanceof Request.Once once) {
            return once.slice().of(whole, once.workflow()).withRoots(List.of(once.workflow()));
        }
        return order instanceof Request.Backfill backfill
                ? ScheduledPart.of(whole, backfill.subject(), Optional.of(backfill))
                : ScheduledPart.of(whole, ((Request.Scheduled) order).subject(), Optional.empty());
    }

    private static Request.Order named(Request.Order order, ResolvedProject design) {
        if (order instanceof Request.Backfill range && range.subject().name().isEmpty()) {
            List<String> schedules = Stream.concat(
                            design.schedules().stream().map(ResolvedSchedule::name),
                            design.imported().schedules().names().stream())
                    .toList();
            if (schedules.size() > 1) {
                throw new Failure("say which schedule to backfill; the project has " + String.join(", ", schedules));
            }
            return new Request.Backfill(
                    schedules.isEmpty()
                            ? Address.workflow(root("", design))
                            : Address.of(Address.Kind.SCHEDULE, schedules.get(0)),
                    range.first(),
                    range.last(),
                    range.concurrency(),
                    range.clean());
        }
        return order instanceof Request.Once once
                ? new Request.Once(root(once.workflow(), design), once.businessDate(), once.slice())
                : order;
    }

    private static String root(String given, ResolvedProject design) {
        String root =
                given.isEmpty() && design.roots().size() == 1 ? design.roots().get(0) : given;
        if (!design.roots().contains(root)
                && !(design.workflows().containsKey(root)
                        && design.workflow(root).isImportedFromOozie())) {
            throw new Failure((given.isEmpty()
                            ? "say which workflow to run"
                            : "there is no workflow '" + given + "' that runs by itself")
                    + "; the project has " + Words.some(design.roots(), 30));
        }
        return root;
    }
}
