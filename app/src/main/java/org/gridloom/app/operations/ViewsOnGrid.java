package org.gridloom.app.operations;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.views.Materializer;
import org.gridloom.exporters.api.views.Transformation;
import org.gridloom.exporters.api.views.ViewState;
import org.gridloom.exporters.api.views.ViewStates;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.resolve.Resolver;

/** A project's views on one grid: their states, and bringing them up to date. */
public final class ViewsOnGrid {
    private final Project project;
    private final GridChoice choice;
    private final Clusters clusters;
    private final Problems problems = new Problems();
    private final ResolvedProject design;
    private final Map<String, Transformation> transformations;

    /** Hears of each run that materializing starts, and follows it to its end. */
    public interface Follower {
        RunStatus follow(ViewState instance, Run run) throws InterruptedException;
    }

    public ViewsOnGrid(Project project, GridChoice choice, Clusters clusters) {
        this.project = project;
        this.choice = choice;
        this.clusters = clusters;
        ResolvedProject resolved = Resolver.resolve(project, choice, problems);
        Map<String, ResolvedView> views = new LinkedHashMap<>();
        project.views().stream()
                .filter(view -> !view.location().isBlank())
                .forEach(view -> views.put(view.name(), Resolver.resolve(view, project, choice, new Problems())));
        views.putAll(resolved.views());
        this.design = resolved.withViews(views);
        this.transformations = problems.hasErrors()
                ? Map.of()
                : Transformation.allOf(Clusters.runnable(design, design, new Problems()));
    }

    public List<Problem> errors() {
        return problems.list().stream().filter(Problem::isError).toList();
    }

    public ResolvedProject design() {
        return design;
    }

    /** The named views or, if none is named, all. */
    public List<String> ids(List<String> named) {
        named.stream()
                .filter(name -> !design.views().containsKey(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new Failure("there is no view '" + name + "'; "
                            + Spelling.suggest(name, design.views().keySet())
                                    .orElse("the project has "
                                            + Words.some(
                                                    List.copyOf(design.views().keySet()), 30)));
                });
        return named.isEmpty() ? List.copyOf(design.views().keySet()) : named;
    }

    /** The workflow that computes the view; none if it is delivered from outside. */
    public Optional<String> writer(String view) {
        return Optional.ofNullable(transformations.get(view)).map(Transformation::root);
    }

    public List<ViewState> states(List<String> views, LocalDateTime date, Progress progress) {
        ViewStates states = look(progress);
        return ids(views).stream().map(view -> states.of(view, date)).toList();
    }

    public void invalidate(String view, LocalDateTime date, Progress progress) {
        look(progress).invalidate(ids(List.of(view)).get(0), date);
    }

    /** The instances that materializing would compute, in order. */
    public List<ViewState> plan(List<String> views, LocalDateTime date, Progress progress) {
        return new Materializer(() -> look(progress), transformations).plan(ids(views), date);
    }

    /** Returns whether every run succeeded. */
    public boolean materialize(List<String> views, LocalDateTime date, Progress progress, Follower follower)
            throws InterruptedException {
        return new Materializer(() -> look(progress), transformations)
                .materialize(ids(views), date, (instance, transformation, businessDate) -> {
                    Submission submission = new Submission(
                            project,
                            choice,
                            new Request.Once(transformation.root(), businessDate, transformation.slice()),
                            Map.of(),
                            Map.of());
                    submission.problems().stream()
                            .filter(Problem::isError)
                            .findFirst()
                            .ifPresent(error -> {
                                throw new Failure(error.address().describe() + ": " + error.text());
                            });
                    return follower.follow(
                                            instance,
                                            submission.plan(clusters, progress).start(progress))
                                    .state()
                            == RunState.SUCCEEDED;
                });
    }

    private ViewStates look(Progress progress) {
        return new ViewStates(design, transformations, clusters.storage(design.grid(), progress));
    }
}
