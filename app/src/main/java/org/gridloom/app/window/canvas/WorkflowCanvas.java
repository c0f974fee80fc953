package org.gridloom.app.window.canvas;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.gridloom.app.window.shared.Chooser;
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
import org.gridloom.model.edit.Rewiring;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.paint.Theme;

/** One workflow's canvas: it keeps the picture in step with the workspace, and makes the edits that gestures ask for. */
public final class WorkflowCanvas {
    private static final int ROW = 92;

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
        add(item, freeSpot(), Optional.empty());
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

    /** In the middle of the view, or the first free spot below. */
    Point freeSpot() {
        return freeBelow(view.pointAt(view.getWidth() / 2, view.getHeight() / 3));
    }

    /** After the selected node, or into the selected link. */
    void quickAdd() {
        Optional<Shape> before = selection().nodes().stream()
                .findFirst()
                .filter(chosen -> selection().nodes().size() == 1 && !chosen.isNote())
                .flatMap(view.diagram()::shape);
        Optional<Line> line = view.diagram().lines().stream()
                .filter(own -> own.connection() instanceof Connection.Flow
                        && selection().connections().contains(own.connection()))
                .findFirst();
        askAndAdd(
                before.map(shape -> freeBeside(shape.centre().movedBy(0, ROW)))
                        .or(() -> line.map(own -> freeBeside(new Point(
                                (int) own.route().xAt(0.5), (int) own.route().yAt(0.5)))))
                        .orElseGet(this::freeSpot),
                before.map(Shape::id),
                line.map(own -> (Connection.Flow) own.connection()));
    }

    void askAndAdd(Point at, Optional<NodeId> after, Optional<Connection.Flow> into) {
        Chooser.show(
                host.dialogs(),
                after.map(source -> "Add after " + source.name()).orElse("Add"),
                PaletteItem.allFor(workspace.project()).stream()
                        .map(item -> new Chooser.Option(
                                item.label(),
                                item.section(),
                                () -> Controls.badge(item.look()),
                                () -> add(
                                        item,
                                        at,
                                        added -> after.filter(any -> !added.isNote())
                                                .map(source -> link(source, added, Optional.empty()))
                                                .or(() -> inserting(added, into)))))
                        .toList());
    }

    void add(PaletteItem item, Point at, Optional<Connection.Flow> into) {
        add(item, at, added -> inserting(added, into));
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

    void connect(NodeId source, NodeId target, Optional<Connection> replaced) {
        Project before = workspace.project();
        if (workspace.apply(link(source, target, replaced))) {
            select(Set.of(), Set.of(line(before, source, target, replaced)));
        }
    }

    /** Why that link cannot be made, if it cannot. */
    Optional<String> refusal(NodeId source, NodeId target, Optional<Connection> replaced) {
        try {
            Objects.requireNonNull(link(source, target, replaced).applyTo(workspace.project()));
            return Optional.empty();
        } catch (Failure refused) {
            return Optional.of(refused.getMessage());
        }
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

    private Connection line(Project project, NodeId source, NodeId target, Optional<Connection> replaced) {
        Workflow current = project.workflows().get(workflow);
        return replaced.map(old -> Rewiring.redirected(current, old, source, target))
                .orElseGet(() -> CanvasEdits.between(current, source, target));
    }

    private Edit link(NodeId source, NodeId target, Optional<Connection> replaced) {
        return Edit.of(
                "Link",
                project -> CanvasEdits.connect(workflow, line(project, source, target, replaced))
                        .applyTo(replaced.map(old -> CanvasEdits.delete(workflow, Set.of(), Set.of(old))
                                        .applyTo(project))
                                .orElse(project)));
    }

    private Optional<Edit> inserting(NodeId added, Optional<Connection.Flow> into) {
        return into.filter(any -> added.isStep()).map(line -> Rewiring.insert(workflow, added.name(), line));
    }

    private Point freeBelow(Point wanted) {
        return firstFree(wanted, 0, ROW);
    }

    private Point freeBeside(Point wanted) {
        return firstFree(wanted, ROW / 2, 0);
    }

    private Point firstFree(Point wanted, int dx, int dy) {
        return Stream.iterate(wanted, point -> point.movedBy(dx, dy))
                .filter(point -> IntStream.of(-80, 0, 80)
                        .allMatch(side -> view.diagram()
                                .shapeAt(point.x() + side, point.y(), 36)
                                .isEmpty()))
                .findFirst()
                .orElseThrow();
    }

    private void add(PaletteItem item, Point at, Function<NodeId, Optional<Edit>> linking) {
        PaletteItem.Addition addition = item.addition().to(workspace.project(), workflow, at);
        if (workspace.apply(
                linking.apply(addition.node()).map(addition.edit()::andThen).orElse(addition.edit()))) {
            view.requestFocus();
            select(Set.of(addition.node()), Set.of());
            view.reveal(addition.node());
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
