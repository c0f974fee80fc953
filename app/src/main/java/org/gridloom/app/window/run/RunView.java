package org.gridloom.app.window.run;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Run;
import org.gridloom.app.operations.RunTexts;
import org.gridloom.app.operations.Waits;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;

/** One run as it goes: its timeline or, for a schedule, its runs; and beside that the text about whatever is chosen there. */
final class RunView {
    private final GridWork work;
    private final Consumer<Address> reveal;
    private final Label headline = new Label();
    private final ProgressBar progress = new ProgressBar(0);
    private final ListView<StepRun> timeline = new ListView<>();
    private final ListView<RunSummary> parts = new ListView<>();
    private final TextArea text = new TextArea();
    private final Map<Cluster.Control, Button> controls = new EnumMap<>(Cluster.Control.class);
    private final Button rerun;
    private final Button log = small("Log", "file-text", this::showLog);
    private final Button cancel = small("Cancel", "x", () -> {});
    private final VBox node;
    private Optional<Shown> shown = Optional.empty();
    private Optional<GridWork.Handle> following = Optional.empty();
    private Optional<GridWork.Handle> reading = Optional.empty();
    private boolean updating;

    private record Shown(Run run, ResolvedProject design) {}

    RunView(GridWork work, Consumer<Address> reveal, Consumer<String> askToRerun) {
        this.work = work;
        this.reveal = reveal;
        this.rerun = small(
                "Rerun",
                "rotate-cw",
                () -> shown.ifPresent(current -> askToRerun.accept(current.run().id())));
        controls.put(
                Cluster.Control.SUSPEND, small("Suspend", "pause", () -> control(Cluster.Control.SUSPEND, "Suspend")));
        controls.put(Cluster.Control.RESUME, small("Resume", "play", () -> control(Cluster.Control.RESUME, "Resume")));
        controls.put(Cluster.Control.KILL, small("Stop", "square", () -> control(Cluster.Control.KILL, "Stop")));
        Map.of(
                        "run-state",
                        headline,
                        "run-progress",
                        progress,
                        "run-log",
                        text,
                        "timeline",
                        timeline,
                        "run-parts",
                        parts)
                .forEach((id, control) -> control.setId(id));
        text.setEditable(false);
        text.setPromptText("Choose a step for its output and its settings.");
        text.setWrapText(true);
        text.getStyleClass().add("code");
        timeline.setCellFactory(list -> new TimelineCell());
        parts.setCellFactory(list -> new RunCell());
        Stream.of(timeline, parts).forEach(list -> list.getStyleClass().addAll("plain", "wrapping"));
        timeline.getSelectionModel()
                .selectedItemProperty()
                .addListener((item, before, step) ->
                        Optional.ofNullable(step).filter(any -> !updating).ifPresent(this::showStep));
        parts.getSelectionModel()
                .selectedItemProperty()
                .addListener((item, before, part) ->
                        Optional.ofNullable(part).filter(any -> !updating).ifPresent(this::explain));
        Controls.onOpen(
                parts,
                part -> shown.ifPresent(
                        current -> follow(new Run(current.run().cluster(), part.id()), current.design(), last -> "")));
        HBox header = Controls.row(headline, Controls.spacer(), progress, cancel);
        header.getChildren().addAll(controls.values());
        header.getChildren().addAll(rerun, log);
        SplitPane body = new SplitPane(new StackPane(timeline, parts), text);
        body.setDividerPositions(0.45);
        node = new VBox(4, header, Controls.growing(body));
        node.setPadding(new Insets(4, 6, 4, 6));
        clear("Nothing has been submitted yet.");
    }

    Node node() {
        return node;
    }

    /** The run itself goes on; only the watching ends. */
    void clear(String message) {
        Stream.of(following, reading).flatMap(Optional::stream).forEach(GridWork.Handle::cancel);
        shown = Optional.empty();
        headline.setText(message);
        headline.setGraphic(null);
        text.clear();
        timeline.getItems().clear();
        parts.getItems().clear();
        Stream.concat(controls.values().stream(), Stream.of(progress, cancel, rerun, log, parts))
                .forEach(control -> Controls.show(control, false));
        work.workspace().runStates().set(Map.of());
    }

    /** Shows work that comes before a run, and lets the user cancel it. */
    void showProgress(String doing, double fraction, Runnable onCancel) {
        headline.setText(doing + "\u2026");
        progress.setProgress(fraction);
        cancel.setOnAction(event -> onCancel.run());
        Stream.of(progress, cancel).forEach(control -> Controls.show(control, true));
    }

    void showText(String title, String message) {
        clear(title);
        text.setText(message);
    }

    void append(String lines) {
        text.appendText(lines);
    }

    /** The function runs on another thread once the run is over, and gives the text for one that succeeded. */
    void follow(Run run, ResolvedProject design, Function<RunStatus, String> atEnd) {
        clear(run.id());
        shown = Optional.of(new Shown(run, design));
        following = Optional.of(work.start(
                show -> {
                    RunStatus last = run.follow(status -> show.accept(() -> update(status)));
                    String closing = atEnd.apply(last);
                    show.accept(() -> last.failures().stream()
                            .findFirst()
                            .filter(any -> last.state() == RunState.FAILED)
                            .ifPresentOrElse(this::choose, () -> append(closing)));
                },
                message -> append(run.id() + " can no longer be followed: " + message + "\n")));
    }

    private void update(RunStatus status) {
        RunState state = status.state();
        headline.setText(RunTexts.title(status.run()) + ": " + state + " (" + status.id() + ")");
        headline.setGraphic(RunIcons.of(state));
        updating = true;
        replace(timeline, status.timeline(), StepRun::handle);
        replace(parts, status.parts(), RunTexts::title);
        updating = false;
        Controls.show(parts, status.run().kind() != Address.Kind.WORKFLOW);
        Controls.show(controls.get(Cluster.Control.SUSPEND), state == RunState.RUNNING);
        Controls.show(controls.get(Cluster.Control.RESUME), state == RunState.SUSPENDED);
        Controls.show(controls.get(Cluster.Control.KILL), !state.isOver());
        Controls.show(
                rerun,
                state.isOver()
                        && state != RunState.SUCCEEDED
                        && !status.timeline().isEmpty());
        Controls.show(log, true);
        work.workspace().runStates().set(status.steps());
        if (!status.run().missing().isEmpty()) {
            explain(status.run());
        }
    }

    /** Keeps the selection. */
    private static <T> void replace(ListView<T> list, List<T> items, Function<T, String> identity) {
        Optional<String> chosen =
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(identity);
        list.getItems().setAll(items);
        items.stream()
                .filter(item -> chosen.equals(Optional.of(identity.apply(item))))
                .findFirst()
                .ifPresent(list.getSelectionModel()::select);
    }

    private void choose(StepRun step) {
        timeline.getSelectionModel().clearSelection();
        timeline.getSelectionModel().select(step);
        timeline.scrollTo(Math.max(0, timeline.getItems().indexOf(step) - 1));
    }

    private void showStep(StepRun step) {
        if (ElementEdits.exists(work.workspace().project(), step.step())) {
            reveal.accept(step.step());
        }
        String title = step.step().describe() + ": " + (step.error().isEmpty() ? Words.of(step.state()) : step.error())
                + "\n\n";
        read(title, current -> title + current.run().cluster().details(step));
    }

    private void explain(RunSummary part) {
        read(
                "",
                current -> RunTexts.line(part) + "\n\n"
                        + (part.state() == RunState.WAITING || !part.missing().isEmpty()
                                ? String.join(
                                        "\n\n",
                                        new Waits(
                                                        current.design(),
                                                        current.run().cluster())
                                                .explain(part))
                                : "Double-click it to open it."));
    }

    private void showLog() {
        read("", current -> current.run().cluster().log(current.run().id()));
    }

    private void read(String meanwhile, Function<Shown, String> source) {
        reading.ifPresent(GridWork.Handle::cancel);
        text.setText(meanwhile + "Reading\u2026");
        reading = shown.map(current -> work.start(
                show -> {
                    String read = source.apply(current);
                    show.accept(() -> text.setText(read));
                },
                message -> text.setText(meanwhile + message)));
    }

    private void control(Cluster.Control control, String verb) {
        shown.ifPresent(current -> work.confirm(
                current.design().grid(),
                verb + " it",
                List.of(headline.getText()),
                control == Cluster.Control.KILL && parts.isVisible(),
                verb,
                () -> work.start(verb, show -> {
                    current.run().cluster().control(current.run().id(), control);
                    show.accept(() -> follow(current.run(), current.design(), last -> ""));
                })));
    }

    private static Button small(String label, String icon, Runnable action) {
        Button button = Controls.smallButton(label, icon, action);
        button.setId("run-" + label.toLowerCase(Locale.ROOT) + "-button");
        return button;
    }
}
