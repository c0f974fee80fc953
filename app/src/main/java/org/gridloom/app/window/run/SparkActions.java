package org.gridloom.app.window.run;

import atlantafx.base.theme.Styles;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.SparkLaunch;
import org.gridloom.app.operations.SqlPreview;
import org.gridloom.app.window.problems.BottomPanels;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.DateField;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.spark.LaunchInputs;
import org.gridloom.exporters.spark.SparkJob;
import org.gridloom.exporters.spark.SparkSql;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.renderers.diagram.Lettering;

/** Launches a step on Spark, or previews its SQL, each in a tab below the canvas. */
public record SparkActions(GridWork work, BottomPanels bottom) {
    private static final String PREVIEW = "Preview";

    public SparkActions {
        work.workspace().onOpened(() -> bottom.close(PREVIEW));
    }

    public void launch(Address step) {
        Workspace workspace = work.workspace();
        TextField date = DateField.of(workspace);
        Map<String, String> parameters = new LinkedHashMap<>();
        KeyValueTable table = new KeyValueTable(values -> {
            parameters.clear();
            parameters.putAll(values);
        });
        table.show(parameters);
        Grid grid = workspace.project().allGrids().get(workspace.grid().get());
        VBox content = new VBox(
                6,
                new Label("Business date"),
                date,
                new Label("Parameters"),
                table.node(),
                Controls.hint((SparkJob.runsLocally(grid)
                                ? "It runs on this machine, as you"
                                : "It runs with the Spark in " + grid.sparkHome())
                        + ", with the definitions of " + grid.name()
                        + (grid.access().isProtected() ? ", which is protected." : ".")));
        content.setPrefWidth(440);
        work.dialogs()
                .ask(
                        "Launch " + step.step(),
                        content,
                        Bindings.createBooleanBinding(
                                () -> BusinessDate.parse(date.getText()).isPresent(), date.textProperty()),
                        new Dialogs.Answer("Launch", () -> {
                            Supplier<Project> project = workspace.snapshot();
                            GridChoice choice = workspace.choice();
                            LaunchInputs inputs = new LaunchInputs(
                                    workspace.date().get(), Map.copyOf(parameters), work.clusters()::secret);
                            work.start("Launching", show -> {
                                SparkLaunch launch =
                                        new SparkLaunch(project.get(), choice, step.name() + "/" + step.step(), inputs);
                                show.accept(() -> {
                                    if (launch.hasErrors()) {
                                        work.dialogs()
                                                .report(
                                                        "Nothing was launched",
                                                        launch.problems().stream()
                                                                .filter(Problem::isError)
                                                                .toList());
                                    } else {
                                        LaunchView view = new LaunchView(work, launch);
                                        bottom.open("Launch of " + step.step(), view.node(), view::stop);
                                    }
                                });
                            });
                        }));
    }

    /** The listener is told the line of an error in the SQL. */
    public void preview(Address step, IntConsumer onError) {
        Supplier<Project> project = work.workspace().snapshot();
        GridChoice choice = work.workspace().choice();
        LocalDateTime date = work.workspace().date().get();
        Label status = new Label("Starting\u2026");
        status.setId("preview-status");
        status.setWrapText(true);
        status.setMinHeight(Region.USE_PREF_SIZE);
        VBox pane = new VBox(6, status);
        pane.setPadding(new Insets(6));
        Consumer<String> fail = message -> {
            status.setGraphic(RunIcons.of(RunState.FAILED));
            status.setText(message);
        };
        GridWork.Handle running = work.start(
                show -> {
                    SqlPreview preview = new SqlPreview(project.get(), choice, step.name() + "/" + step.step(), date);
                    preview.errors().stream().findFirst().ifPresent(error -> {
                        throw new Failure(error.address().describe() + ": " + error.text());
                    });
                    SparkSql.Result result =
                            preview.run((doing, fraction) -> show.accept(() -> status.setText(doing + "\u2026")));
                    show.accept(() -> {
                        if (result instanceof SparkSql.Rows rows) {
                            status.setText(step.step() + " for " + BusinessDate.text(date) + ": "
                                    + (rows.hasMore() ? "the first " : "")
                                    + Words.count(rows.rows().size(), "row"));
                            pane.getChildren().add(Controls.growing(table(rows)));
                        } else if (result instanceof SparkSql.SqlError error) {
                            fail.accept((error.line() > 0 ? "Line " + error.line() + ": " : "") + error.message());
                            IntStream.of(error.line()).filter(line -> line > 0).forEach(onError);
                        }
                    });
                },
                fail);
        bottom.replace(PREVIEW, pane, running::cancel);
    }

    private static TableView<List<String>> table(SparkSql.Rows rows) {
        TableView<List<String>> table = new TableView<>(FXCollections.observableArrayList(rows.rows()));
        table.setId("preview-rows");
        table.getStyleClass().addAll(Styles.DENSE, Styles.STRIPED);
        table.setPlaceholder(Controls.muted("The SQL is sound. A view without a sample has no rows."));
        IntStream.range(0, rows.columns().size()).forEach(index -> {
            TableColumn<List<String>, String> column =
                    new TableColumn<>(rows.columns().get(index));
            column.setSortable(false);
            // JavaFX measures a heading before it is made bold.
            column.setMinWidth(1.2 * Lettering.width(column.getText()) + 32);
            column.setCellValueFactory(
                    row -> new ReadOnlyStringWrapper(row.getValue().get(index)));
            table.getColumns().add(column);
        });
        return table;
    }
}
