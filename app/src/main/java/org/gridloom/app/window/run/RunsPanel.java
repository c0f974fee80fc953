package org.gridloom.app.window.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Run;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;

/** The chosen grid's runs, page by page, beside the one that is shown. */
public final class RunsPanel {
    private static final int PAGE = 25;

    private final GridWork work;
    private final ListView<RunSummary> history = new ListView<>();
    private final CheckBox everyones = new CheckBox("Everyone's");
    private final Button more = Controls.smallButton(
            "More", "chevron-down", () -> load(history.getItems().size()));
    private final Label placeholder = Controls.hint("");
    private final RunView view;
    private final SplitPane node;
    private Optional<GridWork.Handle> loading = Optional.empty();
    private Consumer<RunSummary> opener = run -> {};
    private Consumer<String> rerun = id -> {};

    public RunsPanel(GridWork work, Consumer<Address> reveal) {
        this.work = work;
        this.view = new RunView(work, reveal, id -> rerun.accept(id));
        Button refresh = Controls.smallButton("Load", "refresh-cw", this::reload);
        refresh.setId("load-runs");
        everyones.setOnAction(event -> reload());
        history.setId("history");
        history.getStyleClass().addAll("plain", "wrapping");
        history.setCellFactory(list -> new RunCell());
        history.setPlaceholder(placeholder);
        history.getSelectionModel()
                .selectedItemProperty()
                .addListener((item, before, run) -> Optional.ofNullable(run).ifPresent(opener));
        VBox left = new VBox(4, Controls.row(refresh, everyones), Controls.growing(history), more);
        left.setPadding(new Insets(4, 0, 4, 6));
        left.setMinWidth(200);
        node = new SplitPane(left, view.node());
        node.setDividerPositions(0.27);
        work.workspace().onOpened(() -> view.clear("Nothing has been submitted yet."));
        work.workspace().onOpened(this::forget);
        work.workspace().grid().subscribe(grid -> forget());
    }

    public Node node() {
        return node;
    }

    RunView view() {
        return view;
    }

    void onRerun(Consumer<String> action) {
        rerun = action;
    }

    void reload() {
        load(0);
    }

    private void forget() {
        loading.ifPresent(GridWork.Handle::cancel);
        history.getItems().clear();
        placeholder.setText("Load shows the runs on " + work.workspace().grid().get() + ".");
        Controls.show(more, false);
    }

    private void load(int skip) {
        loading.ifPresent(GridWork.Handle::cancel);
        Supplier<ResolvedProject> resolving = work.design();
        boolean all = everyones.isSelected();
        placeholder.setText("Loading\u2026");
        loading = Optional.of(work.start(
                show -> {
                    ResolvedProject design = resolving.get();
                    Cluster cluster = work.clusters().connect(design, Progress.UNHEARD);
                    List<RunSummary> page = cluster.history(design, all, skip, PAGE);
                    show.accept(() -> {
                        opener = run -> {};
                        history.getSelectionModel().clearSelection();
                        history.getItems()
                                .setAll(Stream.concat(
                                                history.getItems().stream().limit(skip), page.stream())
                                        .toList());
                        opener = run -> view.follow(new Run(cluster, run.id()), design, last -> "");
                        placeholder.setText("There are no runs.");
                        Controls.show(more, page.size() == PAGE);
                    });
                },
                message -> {
                    history.getItems().clear();
                    placeholder.setText(message);
                }));
    }
}
