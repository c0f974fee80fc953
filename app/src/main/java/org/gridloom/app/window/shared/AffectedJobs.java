package org.gridloom.app.window.shared;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.gridloom.app.operations.Reach;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.GridChoice;

/** Says how many jobs an element affects on each grid. It counts on another thread. */
public final class AffectedJobs {

    private static final ScheduledExecutorService WORKER = Background.newWorker("affected-jobs");

    /** Used on the worker alone. The counts for one state of a design share their start. */
    private static Optional<Basis> latest = Optional.empty();

    private final Workspace workspace;
    private final Function<Reach, Map<String, Long>> count;
    private final Label label = Controls.hint("Counting the jobs that it affects\u2026");
    private final LatestWork counting = new LatestWork(WORKER);

    private record Basis(Project project, String profile, Reach reach) {}

    private AffectedJobs(Workspace workspace, Function<Reach, Map<String, Long>> count) {
        this.workspace = workspace;
        this.count = count;
        label.setId("affected-jobs");
        label.getStyleClass().add("result");
    }

    /** For a property set, a template or a definition set. */
    public static AffectedJobs of(Workspace workspace, Address element) {
        return new AffectedJobs(workspace, reach -> reach.of(element));
    }

    public static AffectedJobs ofDefinition(Workspace workspace, String name) {
        return new AffectedJobs(workspace, reach -> reach.ofDefinition(name));
    }

    /** Hands its label over, and returns what must be called with each new state of the design, the present one included. */
    public Consumer<Project> placedBy(Consumer<Node> place) {
        place.accept(label);
        return this::refresh;
    }

    private void refresh(Project project) {
        GridChoice choice = workspace.choice();
        counting.run(() -> Reach.text(count.apply(reachOf(project, choice))), label::setText, label::setText);
    }

    private static Reach reachOf(Project project, GridChoice choice) {
        latest = latest.filter(basis ->
                        basis.project().equals(project) && basis.profile().equals(choice.profile()))
                .or(() -> Optional.of(new Basis(project, choice.profile(), new Reach(project, choice))));
        return latest.orElseThrow().reach();
    }
}
