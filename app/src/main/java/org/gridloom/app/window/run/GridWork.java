package org.gridloom.app.window.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunState;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;

/** The window's calls to a grid. Each has a thread of its own, so a silent server holds up nothing else. */
public final class GridWork {
    private final Workspace workspace;
    private final Clusters clusters;
    private final Dialogs dialogs;

    /** Work that may wait on the network. */
    interface Task {
        void run(Consumer<Runnable> show) throws InterruptedException;
    }

    /** Work that is under way. Once it is cancelled, it shows nothing more. */
    static final class Handle {
        private final Thread thread;
        private boolean cancelled;

        private Handle(Task task, Consumer<String> onFailure) {
            Consumer<Runnable> show = update -> Platform.runLater(() -> {
                if (!cancelled) {
                    update.run();
                }
            });
            thread = new Thread(
                    () -> {
                        try {
                            task.run(show);
                        } catch (InterruptedException stopped) {
                            show.accept(() -> onFailure.accept("Cancelled."));
                        } catch (RuntimeException failure) {
                            show.accept(() -> onFailure.accept(Background.explain(failure)));
                        }
                    },
                    "grid");
            thread.setDaemon(true);
        }

        /** Asks it to stop, and still hears how it ended. */
        void interrupt() {
            thread.interrupt();
        }

        void cancel() {
            cancelled = true;
            thread.interrupt();
        }
    }

    public GridWork(Workspace workspace, Clusters clusters, Dialogs dialogs) {
        this.workspace = workspace;
        this.clusters = clusters;
        this.dialogs = dialogs;
        clusters.askWith(secret -> {
            CompletableFuture<Optional<String>> answer = new CompletableFuture<>();
            Platform.runLater(() -> dialogs.askSecrets(
                    List.of(secret),
                    typed -> answer.complete(Optional.of(typed.get(secret))),
                    () -> answer.complete(Optional.empty())));
            return answer.join();
        });
    }

    Workspace workspace() {
        return workspace;
    }

    Clusters clusters() {
        return clusters;
    }

    Dialogs dialogs() {
        return dialogs;
    }

    Handle start(Task task, Consumer<String> onFailure) {
        Handle handle = new Handle(task, onFailure);
        handle.thread.start();
        return handle;
    }

    /** A failure goes to a dialog. The description reads like "Stopping the run". */
    Handle start(String description, Task task) {
        return start(task, message -> dialogs.error(description + " failed", message));
    }

    /** Resolves the design as it is now, for the chosen grid, once it is called on another thread. */
    Supplier<ResolvedProject> design() {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        return () -> Resolver.resolveUnchecked(project.get(), choice, new Problems());
    }

    /** On a protected grid, and where {@code always} says so, it asks first. */
    void confirm(Grid grid, String title, List<String> changes, boolean always, String verb, Runnable then) {
        if (!always && !grid.access().isProtected()) {
            then.run();
            return;
        }
        TextArea text = new TextArea(String.join("\n\n", changes));
        text.setId("changes");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefSize(
                600,
                Math.min(
                        340,
                        50
                                + 24
                                        * changes.stream()
                                                .mapToInt(line -> 2 + line.length() / 80)
                                                .sum()));
        dialogs.askWarily(
                title + " on " + grid.name() + (grid.access().isProtected() ? ", which is protected" : ""),
                text,
                new Dialogs.Answer(verb, then),
                () -> {});
    }

    /** Tries each part of the grid, and says which fails and why. */
    public void testConnection(String grid) {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = new GridChoice(grid, workspace.choice().profile(), Map.of());
        workspace.notice().set("Testing the connection to " + grid + "\u2026");
        start("The test", show -> {
            ResolvedProject design = Resolver.resolveUnchecked(project.get(), choice, new Problems());
            List<Cluster.Probe> probes =
                    clusters.connect(design, Progress.UNHEARD).test(design);
            show.accept(() -> {
                workspace.notice().set("");
                VBox lines = new VBox(8);
                for (Cluster.Probe probe : probes) {
                    Label line = Controls.wrapped(probe.part() + ": " + probe.detail());
                    line.setGraphic(RunIcons.of(probe.works() ? RunState.SUCCEEDED : RunState.FAILED));
                    lines.getChildren().add(line);
                }
                dialogs.inform(
                        "Grid " + grid
                                + (probes.stream().allMatch(Cluster.Probe::works) ? " works" : " cannot be used yet"),
                        lines);
            });
        });
    }
}
