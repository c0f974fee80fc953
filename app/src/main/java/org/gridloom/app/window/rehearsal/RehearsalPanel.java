package org.gridloom.app.window.rehearsal;

import atlantafx.base.theme.Styles;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Rehearsing;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.DateField;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.Rehearsal;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.api.rehearsal.WhatIf;
import org.gridloom.exporters.api.rehearsal.Works;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.model.text.CommandWords;
import org.gridloom.renderers.paint.Highlights;

/** What a run would do on the chosen grid and date, with its route on the canvas. */
public final class RehearsalPanel {
    private static final String BY_CONDITIONS = "By its conditions";

    private final Workspace workspace;
    private final LiveTab<Result> live;
    private final Outline<Rehearsal.Turn> outline;
    private final ComboBox<Start> starts = Controls.choices(List.of(), Start::describe);
    private final CheckBox onGrid = new CheckBox();
    private final CheckBox details = new CheckBox("Details");
    private final CheckBox fails = new CheckBox("Make this step fail");
    private final ComboBox<String> cases = Controls.choices(List.of(), name -> name);
    private final Button reset = Controls.smallButton("Reset", "rotate-ccw", () -> suppose(WhatIf.ALL_GOES_WELL));
    private final TextField parameters = new TextField();
    private final Label verdict = Controls.muted("");
    private final VBox node;
    private Optional<Rehearsal> shown = Optional.empty();
    private Optional<Start> start = Optional.empty();
    private WhatIf whatIf = WhatIf.ALL_GOES_WELL;
    private boolean isFilling;

    private record Result(List<Start> starts, Rehearsal rehearsal) {}

    public RehearsalPanel(Workspace workspace, Consumer<Address> reveal) {
        this.workspace = workspace;
        this.outline = new Outline<>(
                "rehearsal", true, turn -> reveal.accept(turn.step().address()));
        this.live = new LiveTab<>(workspace, "rehearsal", this::work, this::show, this::showFailure);
        TextField date = DateField.of(workspace);
        date.setId("rehearsal-date");
        Stream.of(starts, date, cases, parameters)
                .forEach(control -> control.getStyleClass().add(Styles.SMALL));
        Stream.of(date, onGrid, details, fails, cases, parameters)
                .forEach(control -> control.setMinWidth(Region.USE_PREF_SIZE));
        Map.of(starts, "start", fails, "fail", cases, "case", verdict, "verdict", parameters, "parameters")
                .forEach((control, id) -> control.setId("rehearsal-" + id));
        starts.setAccessibleText("What is started");
        starts.setPrefWidth(160);
        starts.setMaxWidth(Double.MAX_VALUE);
        cases.setAccessibleText("The case that this decision chooses");
        parameters.setPromptText("parameter=value");
        parameters.setAccessibleText("Parameters");
        onGrid.textProperty().bind(workspace.grid().map(grid -> "On " + grid));
        onGrid.setMnemonicParsing(false);
        onGrid.setTooltip(new Tooltip("Without a grid, the default definitions and a start file's own addresses hold"));
        HBox top = Controls.row(
                Controls.growing(starts),
                date,
                onGrid,
                details,
                Controls.smallButton(
                        "Copy",
                        "copy",
                        () -> shown.ifPresent(rehearsal -> Controls.copy(rehearsal.text(details.isSelected())))));
        HBox bottom = Controls.row(fails, cases, reset, verdict, Controls.spacer(), parameters);
        Stream.of(top, bottom).forEach(row -> row.setStyle("-fx-spacing: 10"));
        node = new VBox(4, top, outline.node(), bottom);
        node.setPadding(new Insets(4, 6, 4, 6));
        listen();
    }

    public Node node() {
        return node;
    }

    public void setShown(boolean isShown) {
        live.setShown(isShown);
    }

    private void listen() {
        onUse(starts.valueProperty(), () -> {
            start = Optional.ofNullable(starts.getValue());
            suppose(WhatIf.ALL_GOES_WELL);
        });
        onUse(
                fails.selectedProperty(),
                () -> outline.chosen().ifPresent(turn -> suppose(whatIf.withFailure(turn.path(), fails.isSelected()))));
        onUse(
                cases.valueProperty(),
                () -> outline.chosen()
                        .ifPresent(turn -> suppose(whatIf.withCase(
                                turn.path(),
                                cases.getSelectionModel().getSelectedIndex() <= 0 ? "" : cases.getValue()))));
        Stream.<ObservableValue<?>>of(
                        onGrid.selectedProperty(),
                        details.selectedProperty(),
                        parameters.textProperty(),
                        workspace.date())
                .forEach(value -> onUse(value, live::refresh));
        outline.onChosen(this::showChoices);
        workspace
                .selection()
                .subscribe(selection -> outline.choose(
                        turn -> Selected.isStep(selection, turn.step().address())));
        workspace.onOpened(() -> {
            start = Optional.empty();
            whatIf = WhatIf.ALL_GOES_WELL;
            parameters.clear();
            // The sandbox would hide the only addresses that such a project has.
            onGrid.setSelected(!workspace.project().grids().isEmpty()
                    || workspace.project().workflows().stream()
                            .noneMatch(workflow ->
                                    workflow.isImportedFromOozie() || workflow.naming() == Workflow.Naming.AS_WRITTEN));
            showFailure("");
        });
    }

    private void onUse(ObservableValue<?> value, Runnable action) {
        value.subscribe((before, after) -> {
            if (!isFilling) {
                action.run();
            }
        });
    }

    private void suppose(WhatIf supposed) {
        whatIf = supposed;
        live.refresh();
    }

    private Supplier<Result> work() {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = onGrid.isSelected()
                ? workspace.choice()
                : new GridChoice("", workspace.choice().profile(), Map.of());
        LocalDateTime date = workspace.date().get();
        Optional<String> wanted = start.map(Start::describe);
        String open = Selected.elementOf(workspace.selection().get());
        WhatIf supposed = whatIf;
        Map<String, String> given = CommandWords.split(parameters.getText()).stream()
                .map(word -> word.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (earlier, later) -> later));
        return () -> {
            Rehearsing rehearsing = new Rehearsing(project.get(), choice, Optional.empty(), given);
            rehearsing.errors().stream().findFirst().ifPresent(error -> {
                throw new Failure("It cannot run as it is: " + error.address().describe() + ": " + error.text());
            });
            List<Start> all = rehearsing.starts();
            Start chosen = Stream.of(
                            all.stream().filter(own -> wanted.equals(Optional.of(own.describe()))),
                            all.stream()
                                    .filter(own -> !open.isEmpty()
                                            && List.of(own.workflow(), own.schedule(), own.bundle())
                                                    .contains(open)),
                            all.stream())
                    .flatMap(candidates -> candidates)
                    .findFirst()
                    .orElseThrow(() -> new Failure("There is no workflow to rehearse."));
            return new Result(all, rehearsing.rehearse(chosen, date, supposed));
        };
    }

    private void show(Result result) {
        Rehearsal rehearsal = result.rehearsal();
        shown = Optional.of(rehearsal);
        start = Optional.of(rehearsal.start());
        fill(() -> {
            if (!starts.getItems().equals(result.starts())) {
                starts.getItems().setAll(result.starts());
            }
            starts.setValue(rehearsal.start());
        });
        verdict.setText(rehearsal.verdict());
        List<Outline.Row<Rehearsal.Turn>> rows = new ArrayList<>();
        rows.add(new Outline.Row<>(
                "",
                0,
                "calendar",
                Styles.ACCENT,
                "The run for " + BusinessDate.text(rehearsal.businessDate()),
                () -> text(rehearsal.heading() + "\n" + rehearsal.verdict(), rehearsal.facts()),
                Optional.empty()));
        Set<String> undecided = Set.copyOf(rehearsal.undecided());
        Map<Address, Highlights.Mark> marks = new HashMap<>();
        for (Rehearsal.Turn turn : rehearsal.steps()) {
            Highlights.Mark mark = markOf(turn.outcome());
            boolean isOpen = undecided.contains(turn.path());
            rows.add(new Outline.Row<>(
                    turn.path(),
                    turn.depth(),
                    isOpen ? "help-circle" : mark.icon(),
                    isOpen ? Styles.ACCENT : styleOf(mark),
                    turn.step().name() + ": " + turn.result(),
                    () -> text(turn.heading(), turn.facts()),
                    Optional.of(turn)));
            // A step that is used in several places shows the most that happens to it.
            if (!(turn.step().work() instanceof Work.MarkDone) || mark == Highlights.Mark.FAILED) {
                marks.merge(
                        turn.step().address(),
                        mark,
                        (one, other) -> one == Highlights.Mark.FAILED
                                        || (one == Highlights.Mark.SUCCEEDED && other != Highlights.Mark.FAILED)
                                ? one
                                : other);
            }
        }
        outline.show(rows);
        showChoices();
        workspace.overlay().set(marks);
    }

    private void showFailure(String message) {
        shown = Optional.empty();
        verdict.setText("");
        outline.showInstead(message);
        showChoices();
    }

    private void showChoices() {
        Optional<Rehearsal.Turn> turn = outline.chosen();
        List<String> outcomes = turn.map(own -> Works.cases(own.step().work())).orElse(List.of());
        Controls.show(
                fails, turn.filter(own -> Works.canFail(own.step().work())).isPresent());
        Controls.show(cases, !outcomes.isEmpty());
        Controls.show(reset, !whatIf.equals(WhatIf.ALL_GOES_WELL));
        turn.ifPresent(own -> fill(() -> {
            fails.setSelected(whatIf.failing().contains(own.path()));
            cases.getItems()
                    .setAll(Stream.concat(Stream.of(BY_CONDITIONS), outcomes.stream())
                            .toList());
            cases.setValue(whatIf.cases().getOrDefault(own.path(), BY_CONDITIONS));
        }));
    }

    private void fill(Runnable change) {
        isFilling = true;
        change.run();
        isFilling = false;
    }

    private String text(String heading, List<Fact> facts) {
        return heading + "\n" + Rehearsal.lines(facts, "", details.isSelected());
    }

    private static Highlights.Mark markOf(Interpreter.Outcome outcome) {
        return switch (outcome) {
            case SUCCEEDED -> Highlights.Mark.SUCCEEDED;
            case FAILED -> Highlights.Mark.FAILED;
            case BLOCKED -> Highlights.Mark.KILLED;
            case SKIPPED -> Highlights.Mark.NODATA;
        };
    }

    private static String styleOf(Highlights.Mark mark) {
        return Map.of(
                        Highlights.Mark.SUCCEEDED,
                        Styles.SUCCESS,
                        Highlights.Mark.FAILED,
                        Styles.DANGER,
                        Highlights.Mark.KILLED,
                        Styles.WARNING)
                .getOrDefault(mark, Styles.TEXT_MUTED);
    }
}
