package org.gridloom.app.window.canvas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.gridloom.app.window.palette.Palette;
import org.gridloom.app.window.palette.PaletteItem;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.run.Slice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.paint.Theme;

/** One workflow's canvas: it keeps the picture in step with the workspace, and makes the edits that gestures ask for. */
public final class WorkflowCanvas {
    private final Workspace workspace;
    private final String workflow;
    private final Consumer<String> openWorkflow;
    private final Consumer<Slice.Reach> runner;
    private final CanvasView view;
    private final Pointer pointer;
    private final Label emptyHint = Controls.muted(
            "Drag jobs, child workflows and views here from the palette.\nTo link two, drag from the bottom edge of one to the other.");
    private final Region node;
    private List<Object> drawnFrom = List.of();

    public WorkflowCanvas(
            Workspace workspace, String workflow, Consumer<String> openWorkflow, Consumer<Slice.Reach> runner) {
        this.runner = runner;
        this.workspace = workspace;
        this.workflow = workflow;
        this.openWorkflow = openWorkflow;
        view = new CanvasView(Diagram.of(workspace.project(), Workflow.named(workflow), GridChoice.DEFAULTS));
        view.setId("canvas");
        view.setAccessibleText("Canvas of workflow " + workflow);
        pointer = new Pointer(this);
        pointer.install();
        view.setOnDragOver(drag -> Palette.dragged(drag, workspace.project())
                .ifPresent(item -> drag.acceptTransferModes(TransferMode.COPY)));
        view.setOnDragDropped(drop -> {
            Palette.dragged(drop, workspace.project())
                    .ifPresent(item -> add(item, view.pointAt(drop.getX(), drop.getY())));
            drop.setDropCompleted(true);
        });
        emptyHint.setMouseTransparent(true);
        emptyHint.setTextAlignment(TextAlignment.CENTER);
        node = new VBox(header(), Controls.growing(new StackPane(view, emptyHint)));
        refresh();
        view.fit();
    }

    public Region node() {
        return node;
    }

    public String workflow() {
        return workflow;
    }

    public CanvasView view() {
        return view;
    }

    /** Brings the picture up to date with the project, the grid, the selection, the problems and the run. */
    public void refresh() {
        Project project = workspace.project();
        project.workflows().find(workflow).ifPresent(current -> {
            List<Object> sources = List.of(
                    current,
                    project.templates(),
                    project.views().stream()
                            .map(own -> own.name() + own.storage())
                            .toList(),
                    project.jobTypes(),
                    // Only these steps are drawn differently when a definition changes.
                    current.steps().stream().anyMatch(step -> !step.onlyIf().isEmpty())
                            ? List.of(project.definitionSets(), project.profiles(), project.grids())
                            : List.of(),
                    workspace.choice());
            if (!sources.equals(drawnFrom)) {
                drawnFrom = sources;
                pointer.abandon();
                view.show(Diagram.of(project, current, workspace.choice()));
            }
        });
        emptyHint.setVisible(view.diagram().shapes().isEmpty());
        view.setTheme(workspace.dark().get() ? Theme.DARK : Theme.LIGHT);
        view.highlight(shown -> shown.withNodes(selection().nodes())
                .withConnections(selection().connections())
                .withMarks(new Marks(workspace, workflow).all())
                .withAddedWaits(new Marks(workspace, workflow).addedWaits()));
    }

    public void reveal(NodeId shown) {
        view.reveal(shown);
    }

    /** Adds it in the middle of the view, or in the first free spot below. */
    public void addAtCentre(PaletteItem item) {
        add(
                item,
                Stream.iterate(view.pointAt(view.getWidth() / 2, view.getHeight() / 3), point -> point.movedBy(0, 92))
                        .filter(point ->
                                view.diagram().shapeAt(point.x(), point.y(), 60).isEmpty())
                        .findFirst()
                        .orElseThrow());
        selection().nodes().forEach(view::reveal);
    }

    Selection.OnCanvas selection() {
        return workspace.selection().get() instanceof Selection.OnCanvas chosen
                        && chosen.workflow().equals(workflow)
                ? chosen
                : Selection.OnCanvas.of(workflow);
    }

    void select(Set<NodeId> nodes, Set<Connection> connections) {
        workspace.select(new Selection.OnCanvas(workflow, nodes, connections));
    }

    void apply(Edit edit) {
        workspace.apply(edit);
    }

    void connect(NodeId source, NodeId target) {
        Function<Project, Connection> line =
                project -> CanvasEdits.between(project.workflows().get(workflow), source, target);
        Project before = workspace.project();
        if (workspace.apply(Edit.of(
                "Link",
                project -> CanvasEdits.connect(workflow, line.apply(project)).applyTo(project)))) {
            select(Set.of(), Set.of(line.apply(before)));
        }
    }

    void run(Slice.Reach reach) {
        runner.accept(reach);
    }

    void deleteSelection() {
        apply(CanvasEdits.delete(workflow, selection().nodes(), selection().connections()));
    }

    Optional<String> childOf(NodeId chosen) {
        return workspace
                .project()
                .workflows()
                .get(workflow)
                .steps()
                .find(chosen.name())
                .filter(step -> chosen.isStep())
                .map(step -> step.action() instanceof Action.Child child ? child.workflow() : null)
                .filter(workspace.project().workflows()::has);
    }

    void openChild(NodeId chosen) {
        childOf(chosen).ifPresent(openWorkflow);
    }

    private void add(PaletteItem item, Point at) {
        PaletteItem.Addition addition = item.addition().to(workspace.project(), workflow, at);
        if (workspace.apply(addition.edit())) {
            select(Set.of(addition.node()), Set.of());
            view.requestFocus();
        }
    }

    private Node header() {
        HBox crumbs = Controls.row();
        String path = "";
        for (String name : workflow.split("/", -1)) {
            path = RelativePath.join(path, name);
            String ancestor = path;
            if (!ancestor.equals(workflow) && workspace.project().workflows().has(ancestor)) {
                Hyperlink link = new Hyperlink(name);
                link.setMnemonicParsing(false);
                link.setOnAction(event -> openWorkflow.accept(ancestor));
                crumbs.getChildren().add(link);
            } else {
                crumbs.getChildren().add(Controls.muted(name));
            }
            crumbs.getChildren()
                    .addAll(ancestor.equals(workflow) ? List.of() : List.of(Controls.icon("chevron-right")));
        }
        return CanvasHeader.of(crumbs, view);
    }
}
