package org.gridloom.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.files.ExportAction;
import org.gridloom.app.window.files.FileActions;
import org.gridloom.app.window.files.Reports;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.inspector.FieldHelpers;
import org.gridloom.app.window.inspector.Inspector;
import org.gridloom.app.window.memory.ProjectMemory;
import org.gridloom.app.window.memory.RecentProjects;
import org.gridloom.app.window.memory.WindowMemory;
import org.gridloom.app.window.palette.Palette;
import org.gridloom.app.window.problems.BottomPanels;
import org.gridloom.app.window.problems.LiveCheck;
import org.gridloom.app.window.problems.ProblemsPanel;
import org.gridloom.app.window.problems.SourcePanel;
import org.gridloom.app.window.rehearsal.ChangesPanel;
import org.gridloom.app.window.rehearsal.RehearsalPanel;
import org.gridloom.app.window.run.GridWork;
import org.gridloom.app.window.run.RunsPanel;
import org.gridloom.app.window.run.SparkActions;
import org.gridloom.app.window.run.SubmitAction;
import org.gridloom.app.window.run.ViewsPanel;
import org.gridloom.app.window.search.SearchPanel;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.app.window.tree.ElementActions;
import org.gridloom.app.window.tree.ProjectTree;
import org.gridloom.model.run.Slice;
import org.gridloom.model.store.StateFolder;

/** Puts the window's parts together. */
public final class MainWindow {
    private final Workspace workspace = new Workspace();
    private final Dialogs dialogs = new Dialogs();
    private final Background background = new Background(dialogs);
    private final Editors editors;
    private final LiveCheck check = new LiveCheck(workspace);
    private final BottomPanels bottom;
    private final Reports reports;
    private final GridWork grids;
    private final ScriptFiles scripts;
    private final FileActions files;
    private final StateFolder state;
    private final BorderPane root = new BorderPane();

    public MainWindow(Stage stage, FilePicker picker, Clusters clusters, StateFolder state) {
        this.state = state;
        editors = new Editors(workspace, dialogs, background, picker);
        bottom = new BottomPanels(new ProblemsPanel(workspace, check, editors::reveal));
        reports = new Reports(workspace, dialogs, bottom, editors::reveal);
        grids = new GridWork(workspace, clusters, dialogs);
        scripts = new ScriptFiles(workspace, background, picker, editors);
        files = new FileActions(workspace, background, dialogs, picker, reports, state);
        Toolbar toolbar = new Toolbar(workspace, files, addPanels(picker));
        ElementActions elements = new ElementActions(workspace, dialogs, editors, scripts);
        SplitPane left = split(
                Orientation.VERTICAL,
                0.48,
                new ProjectTree(workspace, editors, elements).node(),
                new Palette(workspace, editors::addAtCentre).node());
        SplitPane centre = split(Orientation.VERTICAL, 0.78, editors.node(), bottom.node());
        Region inspector = new Inspector(workspace, editors, scripts, grids, new SparkActions(grids, bottom)).node();
        SplitPane designer = new SplitPane(left, centre, inspector);
        designer.setDividerPositions(0.17, 0.755);
        Stream.of(left, inspector, bottom.node()).forEach(side -> SplitPane.setResizableWithParent(side, false));
        left.setMinWidth(180);

        root.setTop(toolbar.node());
        root.setBottom(new StatusBar(workspace, background, files.warnings()).node());
        workspace.onOpened(() -> root.setCenter(designer));
        show(stage);
        new WindowKeys(
                        workspace,
                        dialogs,
                        editors,
                        scripts,
                        Stream.of(toolbar.commands(), elements.commands(), bottom.commands())
                                .flatMap(List::stream)
                                .toList())
                .install(stage.getScene(), designer);
        new FieldHelpers(workspace, dialogs).install(stage.getScene());
        new WindowMemory(state, stage, workspace.dark(), Map.of("sides", designer, "left", left, "centre", centre))
                .start();
        new ProjectMemory(new RecentProjects(state), workspace, editors).start(stage);
    }

    public Workspace workspace() {
        return workspace;
    }

    /** With the project or, if there is none or it cannot be opened, with the start page. */
    public void begin(Optional<Path> project) {
        Runnable showStartPage = () -> {
            if (root.getCenter() == null) {
                root.setCenter(new StartPage(files, new RecentProjects(state)).node());
            }
        };
        project.ifPresentOrElse(folder -> files.open(folder, showStartPage), showStartPage);
    }

    /** Returns the toolbar's commands, most of which lead to a panel. */
    private Toolbar.Commands addPanels(FilePicker picker) {
        RunsPanel runs = new RunsPanel(grids, editors::reveal);
        Runnable showRuns = bottom.add("Runs", runs::node);
        bottom.add("Views", () -> new ViewsPanel(grids, runs, showRuns, editors::reveal).node());
        RehearsalPanel rehearsal = new RehearsalPanel(workspace, editors::reveal);
        bottom.add("Rehearsal", rehearsal::node, rehearsal::setShown);
        ChangesPanel changes = new ChangesPanel(workspace, picker, editors::reveal);
        bottom.add("Changes", changes::node, changes::setShown);
        SubmitAction submit = new SubmitAction(grids, runs, showRuns);
        editors.onRun(submit::ask);
        SearchPanel search = new SearchPanel(workspace, editors::reveal, scripts::edit);
        Runnable showSearch = bottom.add("Search", search::node);
        editors.onFindUsages(element -> {
            search.showUsages(element);
            showSearch.run();
        });
        bottom.add("Source", () -> new SourcePanel(workspace).node());
        return new Toolbar.Commands(
                editors::layOut,
                editors::showDefinitions,
                editors::showOverview,
                editors::showLineage,
                () -> {
                    showSearch.run();
                    search.focus();
                },
                () -> {
                    check.runNow();
                    bottom.showProblems();
                },
                new ExportAction(workspace, dialogs, picker, check, reports)::ask,
                () -> submit.ask(Slice.Reach.ALL));
    }

    private void show(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                dialogs.over(root), Math.min(1500, screen.getWidth() - 16), Math.min(940, screen.getHeight() - 70));
        scene.getRoot().getStyleClass().add("main-window");
        // The two themes' default backgrounds.
        scene.fillProperty().bind(workspace.dark().map(dark -> Color.web(dark ? "#0d1117" : "#ffffff")));
        scene.getStylesheets().add(MainWindow.class.getResource("gridloom.css").toExternalForm());
        workspace
                .dark()
                .subscribe(dark -> Application.setUserAgentStylesheet(
                        (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS()));
        stage.titleProperty().bind(workspace.title());
        stage.setScene(scene);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, gone -> files.close());
        stage.setOnCloseRequest(request -> {
            request.consume();
            if (!dialogs.isShowing()) {
                files.afterSafekeeping(stage::hide);
            }
        });
    }

    private static SplitPane split(Orientation orientation, double divider, Node first, Node second) {
        SplitPane pane = new SplitPane(first, second);
        pane.setOrientation(orientation);
        pane.setDividerPositions(divider);
        return pane;
    }
}
