package org.gridloom.app.window.rehearsal;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.Comparison;
import org.gridloom.app.operations.GitRevision;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.diff.Change;
import org.gridloom.exporters.api.diff.Diff;
import org.gridloom.exporters.api.diff.DiffText;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.paint.Highlights;

/** The effective diff of the design, as it is in the window, against an earlier state or another grid. */
public final class ChangesPanel {
    private static final int MOST_IN_ONE_TEXT = 200;

    private final Workspace workspace;
    private final LiveTab<Comparison> live;
    private final Outline<Change> outline;
    private final ComboBox<Against> against = Controls.choices(List.of(Against.values()), own -> own.label);
    private final TextField revision = new TextField("HEAD");
    private final ComboBox<String> grids = Controls.choices(List.of(), grid -> grid);
    private final Button folder;
    private final Label summary = Controls.muted("");
    private final VBox node;
    private Optional<Path> other = Optional.empty();
    private Optional<Diff> shown = Optional.empty();

    private enum Against {
        SAVE("the last save"),
        REVISION("a git revision"),
        GRID("another grid"),
        PROJECT("another project");

        private final String label;

        Against(String label) {
            this.label = label;
        }
    }

    public ChangesPanel(Workspace workspace, FilePicker picker, Consumer<Address> reveal) {
        this.workspace = workspace;
        // Unwrapped, an old value stands right above the new one.
        this.outline = new Outline<>("changes", false, change -> {
            if (change.kind() != Change.Kind.REMOVED) {
                reveal.accept(change.trail().get(change.trail().size() - 1));
            }
        });
        this.live = new LiveTab<>(workspace, "changes", this::work, this::show, this::showInstead);
        this.folder = Controls.smallButton(
                "Choose\u2026",
                "folder",
                () -> picker.folder("Compare with a project").ifPresent(path -> {
                    other = Optional.of(path);
                    live.refresh();
                }));
        Map.of(against, "against", revision, "revision", grids, "grid", summary, "summary")
                .forEach((control, id) -> control.setId("changes-" + id));
        Stream.of(against, revision, grids)
                .forEach(control -> control.getStyleClass().add(Styles.SMALL));
        against.setAccessibleText("What it is compared with");
        grids.setAccessibleText("The other grid");
        revision.setAccessibleText("Git revision");
        revision.setPrefColumnCount(10);
        node = new VBox(
                4,
                Controls.row(
                        Controls.muted("Against"),
                        against,
                        revision,
                        grids,
                        folder,
                        Controls.spacer(),
                        Controls.smallButton(
                                "Copy text",
                                "copy",
                                () -> shown.map(DiffText::plain).ifPresent(Controls::copy)),
                        Controls.smallButton(
                                "Copy Markdown",
                                "copy",
                                () -> shown.map(DiffText::markdown).ifPresent(Controls::copy))),
                outline.node(),
                summary);
        node.setPadding(new Insets(4, 6, 4, 6));
        against.valueProperty().subscribe(chosen -> {
            Controls.show(revision, chosen == Against.REVISION);
            Controls.show(grids, chosen == Against.GRID);
            Controls.show(folder, chosen == Against.PROJECT);
        });
        Stream.<ObservableValue<?>>of(against.valueProperty(), revision.textProperty(), grids.valueProperty())
                .forEach(value -> value.subscribe((before, after) -> live.refresh()));
        workspace.onChange(this::listGrids);
        workspace.onOpened(() -> showInstead(""));
        workspace
                .selection()
                .subscribe(selection -> outline.choose(
                        change -> change.trail().stream().anyMatch(step -> Selected.isStep(selection, step))));
    }

    public Node node() {
        return node;
    }

    public void setShown(boolean isShown) {
        live.setShown(isShown);
    }

    private void listGrids() {
        List<String> others = workspace.project().allGrids().names().stream()
                .filter(grid -> !grid.equals(workspace.grid().get()))
                .toList();
        if (!others.equals(grids.getItems())) {
            int kept = others.indexOf(Objects.requireNonNullElse(grids.getValue(), ""));
            grids.getItems().setAll(others);
            grids.getSelectionModel().select(Math.max(0, kept));
        }
    }

    private Supplier<Comparison> work() {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        Against kind = against.getValue();
        String commit = revision.getText().strip();
        Optional<String> grid = Optional.ofNullable(grids.getValue());
        Optional<Path> path = other;
        Optional<ProjectFolder> saved = workspace.folder();
        Supplier<ProjectFolder> own = () -> saved.orElseThrow(() -> new Failure("The project has not been saved yet."));
        BiFunction<String, Project, Comparison.Side> side =
                (label, earlier) -> new Comparison.Side(label, earlier, Comparison.asFarAsKnown(choice, earlier));
        return () -> {
            Project now = project.get();
            Comparison.Side before = switch (kind) {
                case SAVE ->
                    side.apply(
                            Against.SAVE.label,
                            own.get().withCurrentFiles(own.get().project()));
                case REVISION -> side.apply(commit, GitRevision.read(own.get().path(), commit));
                case GRID ->
                    new Comparison.Side(
                            "",
                            now,
                            new GridChoice(
                                    grid.orElseThrow(() -> new Failure("The project has no other grid.")),
                                    choice.profile(),
                                    Map.of()));
                case PROJECT ->
                    side.apply(
                            path.orElseThrow(() -> new Failure("Choose the other project's folder."))
                                    .toString(),
                            ProjectFolder.open(path.get()).project());
            };
            return Comparison.of(
                    before, new Comparison.Side(kind == Against.GRID ? "" : "the working copy", now, choice));
        };
    }

    private void show(Comparison comparison) {
        Diff diff = comparison.diff();
        List<Outline.Row<Change>> rows = new ArrayList<>();
        for (Diff.Group group : diff.groups()) {
            rows.add(new Outline.Row<>(
                    group.cause(),
                    0,
                    "corner-down-right",
                    Styles.ACCENT,
                    diff.heading(group),
                    () -> DiffText.paragraph(diff, group, MOST_IN_ONE_TEXT),
                    Optional.empty()));
            group.changes().forEach(change -> rows.add(row(group, change)));
        }
        outline.show(rows);
        if (rows.isEmpty()) {
            outline.showInstead("Nothing differs that would change a run.");
        }
        shown = Optional.of(diff);
        summary.setText(diff.summary()
                + (comparison.errors().isEmpty() && comparison.earlierErrors().isEmpty()
                        ? ""
                        : ". The design has errors, so values may be missing"));
        Map<Address, Highlights.Mark> marks = new HashMap<>();
        diff.changes().forEach(change -> {
            List<Address> trail = change.trail();
            trail.subList(0, trail.size() - 1).forEach(child -> marks.putIfAbsent(child, Highlights.Mark.CHANGED));
            marks.merge(
                    trail.get(trail.size() - 1),
                    change.kind() == Change.Kind.ADDED ? Highlights.Mark.ADDED : Highlights.Mark.CHANGED,
                    (one, other) -> one == other ? one : Highlights.Mark.CHANGED);
        });
        workspace.overlay().set(marks);
    }

    private static Outline.Row<Change> row(Diff.Group group, Change change) {
        String key = group.cause() + change.element();
        Supplier<String> text = () -> DiffText.lines(change);
        return switch (change.kind()) {
            case ADDED ->
                new Outline.Row<>(
                        key,
                        1,
                        Highlights.Mark.ADDED.icon(),
                        Styles.SUCCESS,
                        change.heading(),
                        text,
                        Optional.of(change));
            case CHANGED ->
                new Outline.Row<>(
                        key,
                        1,
                        Highlights.Mark.CHANGED.icon(),
                        Styles.WARNING,
                        change.heading(),
                        text,
                        Optional.of(change));
            case REMOVED ->
                new Outline.Row<>(key, 1, "minus", Styles.DANGER, change.heading(), text, Optional.of(change));
        };
    }

    private void showInstead(String message) {
        shown = Optional.empty();
        summary.setText("");
        outline.showInstead(message);
    }
}
