package org.gridloom.app.window.run;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.Submission;
import org.gridloom.app.window.problems.BottomPanels;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Root;
import org.gridloom.model.text.BusinessDate;

/** Asks what to run and for which date, checks it, and hands it to the run panel. */
public final class SubmitAction {
    private final Workspace workspace;
    private final Background background;
    private final Dialogs dialogs;
    private final Clusters clusters;
    private final RunPanel runs;
    private final BottomPanels panels;

    public SubmitAction(
            Workspace workspace,
            Background background,
            Dialogs dialogs,
            Clusters clusters,
            RunPanel runs,
            BottomPanels panels) {
        this.workspace = workspace;
        this.background = background;
        this.dialogs = dialogs;
        this.clusters = clusters;
        this.runs = runs;
        this.panels = panels;
    }

    public void ask() {
        GridChoice choice = workspace.choice();
        List<Root> roots = workspace.roots();
        if (roots.isEmpty() || runs.isStarting()) {
            workspace
                    .notice()
                    .set(roots.isEmpty() ? "There is no workflow to run." : "The last submit is still under way.");
            return;
        }
        String grid = choice.grid();
        ComboBox<Root> workflow = Controls.choices(roots, Root::name);
        workflow.setMaxWidth(Double.MAX_VALUE);
        if (workspace.selection().get() instanceof Selection.OnCanvas shown) {
            roots.stream()
                    .filter(root -> (shown.workflow() + "/").startsWith(root.name() + "/"))
                    .findFirst()
                    .ifPresent(workflow::setValue);
        }
        TextField date = new TextField(BusinessDate.now().toString().replace('T', ' '));
        date.setId("business-date");
        Map<String, String> parameters = new LinkedHashMap<>();
        KeyValueTable table = new KeyValueTable(values -> {
            parameters.clear();
            parameters.putAll(values);
        });
        workflow.valueProperty().subscribe(chosen -> {
            parameters.clear();
            chosen.workflow().requiredParameters().forEach(name -> parameters.put(name, ""));
            table.show(parameters);
        });
        ScrollPane scrolled = new ScrollPane(table.node());
        scrolled.setFitToWidth(true);
        scrolled.setPrefViewportHeight(110);
        VBox content = new VBox(
                6,
                new Label("Workflow"),
                workflow,
                new Label("Business date, with or without a time"),
                date,
                new Label("Parameters"),
                scrolled,
                Controls.hint(
                        grid.equals(Grid.SANDBOX)
                                ? "The sandbox runs the workflow's commands on this machine, as you."
                                : "This uploads the project to the cluster and runs the workflow once."));
        content.setPrefWidth(440);
        dialogs.ask(
                "Submit to " + grid,
                content,
                Bindings.createBooleanBinding(
                        () -> BusinessDate.parse(date.getText()).isPresent(), date.textProperty()),
                new Dialogs.Answer("Run", () -> {
                    parameters.values().removeIf(String::isEmpty);
                    submit(
                            choice,
                            workflow.getValue().name(),
                            BusinessDate.parse(date.getText()).orElseThrow(),
                            parameters);
                }));
    }

    private void submit(GridChoice choice, String workflow, LocalDateTime date, Map<String, String> parameters) {
        Supplier<Project> project = workspace.snapshot();
        background.run(
                "Checking", () -> new Submission(project.get(), choice, workflow, date, parameters), submission -> {
                    if (submission.hasErrors()) {
                        dialogs.report(
                                "Nothing was submitted",
                                submission.problems().stream()
                                        .filter(Problem::isError)
                                        .toList());
                    } else {
                        panels.showRun();
                        runs.run(submission, choice.grid(), clusters);
                    }
                });
    }
}
