package org.gridloom.app.window;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.operations.BugLog;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.window.files.FileActions;
import org.gridloom.app.window.files.Recovery;
import org.gridloom.app.window.memory.RecentProjects;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.DraftFolder;
import org.gridloom.model.store.ProjectFolder;

/** What the window shows before a project is open. */
final class StartPage {
    private static final int MOST_RECENT = 7;
    private static final double COLUMN = 520;

    private final FileActions files;
    private final RecentProjects projects;
    private final Executor worker = Background.newWorker("start");
    private final VBox drafts = new VBox(6);
    private final VBox recent = new VBox(6);
    private final ScrollPane scroll = new ScrollPane();

    private record Recent(RecentProjects.Visit visit, boolean present) {}

    StartPage(FileActions files, RecentProjects projects) {
        this.files = files;
        this.projects = projects;
        Label title = new Label("Gridloom");
        title.getStyleClass().add(Styles.TITLE_1);
        Button create = Controls.button("New project", "file-plus", files::createNew);
        create.getStyleClass().add(Styles.ACCENT);
        HBox header = Controls.row(
                new VBox(2, title, Controls.muted("Draw a Hadoop workflow once, and ship it to any grid.")),
                Controls.spacer(),
                create,
                Controls.button("Open\u2026", "folder", files::chooseAndOpen),
                Controls.button("Import\u2026", "download", files::askToImport));
        header.setStyle("-fx-spacing: 8");
        VBox own = new VBox(drafts, recent);
        VBox samples = new VBox(6, Controls.heading("Samples"));
        Installation.samples().forEach(sample -> samples.getChildren().add(sample(sample)));
        Stream.of(own, samples).forEach(column -> column.setPrefWidth(COLUMN));
        Label about = Controls.hint(Installation.nameAndVersion() + " \u00b7 Unexpected errors are logged in "
                + BugLog.ofUser().file());
        VBox content = new VBox(10, header, new HBox(32, own, samples), about);
        content.setMaxWidth(Region.USE_PREF_SIZE);
        VBox page = new VBox(content);
        page.getStyleClass().add("start-page");
        scroll.setContent(page);
        scroll.setFitToWidth(true);
        page.minHeightProperty().bind(scroll.viewportBoundsProperty().map(Bounds::getHeight));
        refresh();
    }

    Node node() {
        return scroll;
    }

    private void refresh() {
        load(files.recovery()::available, this::showDrafts);
        load(
                () -> projects.all().stream()
                        .filter(visit -> !Installation.isSample(visit.folder()))
                        .limit(MOST_RECENT)
                        .map(visit -> new Recent(visit, ProjectFolder.isProject(visit.folder())))
                        .toList(),
                this::showRecent);
    }

    private void showDrafts(List<DraftFolder.Summary> found) {
        drafts.getChildren().clear();
        if (!found.isEmpty()) {
            drafts.getChildren().add(Controls.heading("Unsaved work to recover"));
        }
        for (DraftFolder.Summary draft : found) {
            Button recover = entry(
                    "life-buoy",
                    draft.name(),
                    path(Recovery.timeOf(draft) + " \u00b7 "
                            + draft.folder().map(Path::toString).orElse("never saved")),
                    () -> files.recovery().recover(draft));
            recover.getStyleClass().add("draft");
            Button discard = Controls.iconButton(
                    "Discard this draft", "trash-2", () -> files.recovery().askToDiscard(draft, this::refresh));
            discard.getStyleClass().add("discard");
            drafts.getChildren().add(Controls.row(Controls.growing(recover), discard));
        }
    }

    private void showRecent(List<Recent> found) {
        recent.getChildren().setAll(Controls.heading("Recent projects"));
        if (found.isEmpty()) {
            recent.getChildren().add(Controls.muted("Projects that you open or save will be listed here."));
        }
        for (Recent project : found) {
            Path folder = project.visit().folder();
            Button open = entry(
                    project.present() ? "folder" : "alert-circle",
                    project.visit().name() + (project.present() ? "" : " (missing)"),
                    path(folder.toString()),
                    () -> files.open(folder));
            open.getStyleClass().add("recent");
            open.setDisable(!project.present());
            Button forget = Controls.iconButton("Remove from this list", "x", () -> {
                worker.execute(() -> projects.forget(folder));
                refresh();
            });
            forget.getStyleClass().add("forget");
            recent.getChildren().add(Controls.row(Controls.growing(open), forget));
        }
    }

    private Button sample(Path folder) {
        Label description = Controls.muted("");
        description.setWrapText(true);
        description.setAlignment(Pos.TOP_LEFT);
        // Room for two lines, so that nothing moves under the pointer when the text arrives.
        description.setPrefHeight(36);
        load(() -> descriptionOf(folder), description::setText);
        description.setPrefWidth(COLUMN - 60);
        Button open = entry("layers", folder.getFileName().toString(), description, () -> files.open(folder));
        open.setTooltip(new Tooltip());
        open.getTooltip().textProperty().bind(description.textProperty());
        return open;
    }

    private static String descriptionOf(Path sample) {
        try {
            return ProjectFolder.open(sample).project().description();
        } catch (Failure broken) {
            return broken.getMessage();
        }
    }

    private static Label path(String text) {
        Label label = Controls.muted(text);
        label.setPrefWidth(COLUMN - 100);
        label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        return label;
    }

    private static Button entry(String icon, String name, Label detail, Runnable action) {
        Label heading = new Label(name);
        heading.getStyleClass().add("name");
        detail.getStyleClass().add("detail");
        VBox texts = new VBox(1, heading, detail);
        HBox face = new HBox(12, Controls.icon(icon), Controls.growing(texts));
        face.setAlignment(Pos.CENTER_LEFT);
        Button button = new Button("", face);
        button.setOnAction(event -> action.run());
        button.setAccessibleText(name);
        button.setMaxWidth(Double.MAX_VALUE);
        button.getStyleClass().add("entry");
        return button;
    }

    private <T> void load(Supplier<T> reading, Consumer<T> then) {
        worker.execute(() -> {
            T result = reading.get();
            Platform.runLater(() -> then.accept(result));
        });
    }
}
