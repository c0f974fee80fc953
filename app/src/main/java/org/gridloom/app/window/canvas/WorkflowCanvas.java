package org.gridloom.app.window.canvas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.gridloom.app.window.palette.PaletteItem;
import org.gridloom.app.window.shared.Command;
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
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.paint.Theme;

/** One workflow's canvas. It keeps the picture in step with the workspace. */
public final class WorkflowCanvas {

    private final Workspace workspace;
    private final String workflow;
    private final CanvasHost host;
    private final CanvasOptions options = new CanvasOptions(this::refresh);
    private final CanvasCommands commands;
    private final Outline outline;
    private final CanvasView view;
    private final Pointer pointer;
    private final Label emptyHint = Controls.muted(
            "Drag jobs, child workflows and views here from the palette, or press A.\nA script or a jar from your desktop becomes a job too.\nTo link two, drag from the bottom edge of one to the other.");
    private final Region node;
    private List<Object> drawnFrom = List.of();
    private List<Object> markedFrom = List.of();

    public WorkflowCanvas(CanvasHost host, String workflow) {
        this.host = host;
        this.workspace = host.workspace();
        this.workflow = workflow;
        view = new CanvasView(Diagram.of(workspace.project(), Workflow.named(workflow), GridChoice.DEFAULTS));
        view.setId("canvas");
        commands = new CanvasCommands(this, host);
        pointer = new Pointer(this, commands);
        pointer.install();
        new CanvasDrops(this, host).install();
        view.showsMinimap().bind(options.minimap);
        outline = new Outline(this);
        outline.node().setOnKeyPressed(this::answer);
        emptyHint.setMouseTransparent(true);
        emptyHint.setTextAlignment(TextAlignment.CENTER);
        node = new VBox(
                header(), Controls.growing(new HBox(outline.node(), Controls.growing(new StackPane(view, emptyHint)))));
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
        List<Object> marked = List.of(
                workspace.problems().get(),
                workspace.runStates().get(),
                workspace.viewStates().get(),
                workspace.overlay().get());
        if (!marked.equals(markedFrom)) {
            markedFrom = marked;
            Marks marks = new Marks(workspace, workflow);
            view.highlight(shown -> shown.withMarks(marks.all()).withAddedWaits(marks.addedWaits()));
        }
        view.highlight(shown -> shown.withNodes(selection().nodes())
                .withConnections(selection().connections())
                .withFocus(options.focus(view.diagram(), selection().nodes()))
                .withHidesFailureLinks(options.hidesFailureLinks.get()));
        view.setAccessibleText(selection().nodes().stream()
                .findFirst()
                .flatMap(view.diagram()::shape)
                .map(shape -> Outline.describe(view, shape))
                .orElse("Canvas of workflow " + workflow));
        outline.refresh(options.outline.get());
    }

    public void reveal(NodeId shown) {
        view.reveal(shown);
    }

    public List<Command> commands() {
        return commands.all();
    }

    public void addAtCentre(PaletteItem item) {
        adding().atCentre(item);
    }

    CanvasOptions options() {
        return options;
    }

    void answer(KeyEvent key) {
        commands.all().stream()
                .filter(command -> command.answers(key))
                .findFirst()
                .ifPresent(command -> {
                    key.consume();
                    // A dialog that opened at once would be sent the key's letter too.
                    Platform.runLater(command.action());
                });
    }

    Adding adding() {
        return new Adding(this, host);
    }

    Linking linking() {
        return new Linking(this, workspace);
    }

    /** The link onto which a step at that point would be put. */
    Optional<Connection.Flow> linkAt(Point point) {
        return view.diagram()
                .lineAt(point.x(), point.y(), 14)
                .map(Line::connection)
                .filter(Connection.Flow.class::isInstance)
                .map(Connection.Flow.class::cast)
                .filter(line ->
                        !(options.hidesFailureLinks.get() && line.link().kind().followsFailure()));
    }

    /** Marks the link as the one that a drop would cut. */
    void offer(Optional<Connection.Flow> line) {
        view.highlight(shown -> shown.withConnections(
                line.map(Set::<Connection>of).orElse(selection().connections())));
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

    boolean apply(Edit edit) {
        return workspace.apply(edit);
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
        childOf(chosen).map(Address::workflow).ifPresent(host.reveal());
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
                link.setOnAction(event -> host.reveal().accept(Address.workflow(ancestor)));
                crumbs.getChildren().add(link);
            } else {
                crumbs.getChildren().add(Controls.muted(name));
            }
            crumbs.getChildren()
                    .addAll(ancestor.equals(workflow) ? List.of() : List.of(Controls.icon("chevron-right")));
        }
        return CanvasHeader.of(crumbs, view, options.menu(), host.pictureButton(view, RelativePath.fileName(workflow)));
    }
}
