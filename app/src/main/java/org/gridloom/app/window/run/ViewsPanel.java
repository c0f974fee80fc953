package org.gridloom.app.window.run;

import atlantafx.base.theme.Styles;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.ViewsOnGrid;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.DateField;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.views.ViewState;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;

/** The states of the views on the chosen grid, and the means to bring them up to date. */
public final class ViewsPanel {
    private final GridWork work;
    private final Workspace workspace;
    private final RunsPanel runs;
    private final Runnable showRuns;
    private final ListView<ViewState> list = new ListView<>();
    private final Label status = Controls.muted("");
    private final VBox node;
    private Optional<GridWork.Handle> current = Optional.empty();
    private final Button materialize = Controls.smallButton("Materialize", "play", this::materialize);
    private final Button stop = Controls.smallButton("Start no more", "square", () -> {});
    private final Label computing = Controls.muted("");

    private interface Change {
        void apply(ViewsOnGrid views, Progress progress, Consumer<Runnable> show) throws InterruptedException;
    }

    public ViewsPanel(GridWork work, RunsPanel runs, Runnable showRuns, Consumer<Address> reveal) {
        this.work = work;
        this.workspace = work.workspace();
        this.runs = runs;
        this.showRuns = showRuns;
        list.setId("view-states");
        list.getStyleClass().addAll("plain", "wrapping");
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPlaceholder(Controls.muted("Look shows which views have data on this grid, for this date."));
        list.setCellFactory(view -> new StateCell());
        Controls.onOpen(list, state -> reveal.accept(Address.of(Address.Kind.VIEW, state.view())));
        Button invalidate = Controls.smallButton("Invalidate", "slash", this::invalidate);
        invalidate
                .disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        showComputing(false);
        materialize.setTooltip(
                new Tooltip("Runs what is stale or missing for the chosen views, or for all, upstream first"));
        TextField date = DateField.of(workspace);
        date.getStyleClass().add(Styles.SMALL);
        node = new VBox(
                4,
                Controls.row(
                        Controls.muted("Date"),
                        date,
                        Controls.smallButton("Look", "refresh-cw", this::look),
                        materialize,
                        stop,
                        invalidate,
                        status,
                        computing),
                Controls.growing(list));
        node.setPadding(new Insets(4, 6, 4, 6));
        workspace.onOpened(this::forget);
        workspace.grid().subscribe(this::forget);
        workspace.date().subscribe(this::forget);
    }

    public Node node() {
        return node;
    }

    private void forget() {
        current.ifPresent(GridWork.Handle::cancel);
        status.setText("");
        show(List.of());
    }

    private void show(List<ViewState> states) {
        list.getItems().setAll(states);
        workspace.viewStates().set(states);
    }

    private List<String> chosen() {
        return list.getSelectionModel().getSelectedItems().stream()
                .map(ViewState::view)
                .toList();
    }

    private void invalidate() {
        List<String> chosen = chosen();
        LocalDateTime date = workspace.date().get();
        work.confirm(
                workspace.project().allGrids().get(workspace.grid().get()),
                "Invalidate",
                List.of("Marks as stale: " + String.join(", ", chosen)),
                false,
                "Invalidate",
                () -> act((views, progress, show) -> chosen.forEach(view -> views.invalidate(view, date, progress))));
    }

    private void materialize() {
        List<String> chosen = chosen();
        LocalDateTime date = workspace.date().get();
        act((views, progress, show) -> {
            List<ViewState> plan = views.plan(chosen, date, progress);
            show.accept(() -> {
                if (plan.isEmpty()) {
                    workspace.notice().set("Nothing has to run, or can run with the data that is there.");
                } else {
                    work.confirm(
                            views.design().grid(),
                            "Materialize",
                            plan.stream()
                                    .map(instance -> "Computes " + instance.path() + " (" + instance.text() + ")")
                                    .toList(),
                            true,
                            "Materialize",
                            () -> run(chosen, date));
                }
            });
        });
    }

    /** It goes on whatever the panel shows meanwhile. */
    private void run(List<String> chosen, LocalDateTime date) {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        showComputing(true);
        GridWork.Handle handle = work.start(
                show -> {
                    ViewsOnGrid views = new ViewsOnGrid(project.get(), choice, work.clusters());
                    boolean succeeded = views.materialize(chosen, date, Progress.UNHEARD, (instance, run) -> {
                        show.accept(() -> {
                            runs.view().follow(run, views.design(), last -> "");
                            computing.setText("Computing " + instance.path() + "\u2026");
                            look();
                        });
                        return run.follow(any -> {});
                    });
                    show.accept(() -> {
                        showComputing(false);
                        look();
                    });
                    show.accept(succeeded ? () -> {} : showRuns);
                },
                message -> {
                    showComputing(false);
                    work.dialogs().error("Materializing did not finish", message);
                });
        stop.setOnAction(event -> {
            handle.cancel();
            showComputing(false);
        });
    }

    private void showComputing(boolean isComputing) {
        computing.setText("");
        Controls.show(stop, isComputing);
        Controls.show(materialize, !isComputing);
    }

    private void look() {
        act((views, progress, show) -> {});
    }

    /** Makes the change, and then looks. */
    private void act(Change change) {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        LocalDateTime date = workspace.date().get();
        current.ifPresent(GridWork.Handle::cancel);
        status.setText("Looking\u2026");
        current = Optional.of(work.start(
                show -> {
                    ViewsOnGrid views = new ViewsOnGrid(project.get(), choice, work.clusters());
                    Progress progress = (doing, fraction) -> show.accept(() -> status.setText(doing + "\u2026"));
                    if (!views.errors().isEmpty()) {
                        throw new Failure("The design has errors; the list of problems names them.");
                    }
                    change.apply(views, progress, show);
                    List<ViewState> states = views.states(List.of(), date, progress);
                    show.accept(() -> {
                        status.setText("");
                        show(states);
                    });
                },
                message -> {
                    status.setText("");
                    work.dialogs().error("The views could not be read or changed", message);
                }));
    }

    private static final class StateCell extends ListCell<ViewState> {
        StateCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(ViewState state, boolean empty) {
            super.updateItem(state, empty);
            setText(empty ? "" : state.view() + " \u00b7 " + state.text() + " \u00b7 " + state.path());
            setGraphic(
                    empty
                            ? null
                            : RunIcons.of(
                                    switch (state.kind()) {
                                        case MATERIALIZED -> RunState.SUCCEEDED;
                                        case STALE -> RunState.WAITING;
                                        case NODATA -> RunState.FAILED;
                                        case UNKNOWN -> RunState.KILLED;
                                    }));
        }
    }
}
