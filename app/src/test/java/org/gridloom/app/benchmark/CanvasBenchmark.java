package org.gridloom.app.benchmark;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.stage.Stage;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.window.MainWindow;
import org.gridloom.app.window.canvas.CanvasView;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.SystemFilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.store.StateFolder;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;
import org.gridloom.renderers.paint.Viewport;

/** Times frames and edits in the real window. */
final class CanvasBenchmark {
    private static final String WORKFLOW = BenchmarkProjects.WORKFLOW;

    private final Stage stage = new Stage();
    private final Workspace workspace;

    private CanvasBenchmark(StateFolder state) {
        workspace = new MainWindow(stage, new SystemFilePicker(stage), new Clusters(), state).workspace();
        stage.show();
    }

    static void run(StateFolder state) {
        Platform.startup(() -> {});
        CanvasBenchmark benchmark = onFxThread(() -> new CanvasBenchmark(state));
        Table.header(
                "Jobs",
                "Pan at 100%",
                "Pan at 45%",
                "Pan at 15%",
                "Pan, all in view",
                "Zoom",
                "Drag at 100%",
                "Drag, all in view",
                "Edit shown",
                "Problems shown");
        benchmark.time("100", laidOut(100, 10));
        benchmark.time("1,000", laidOut(1_000, 25));
        benchmark.time("10,000", laidOut(10_000, 100));
        benchmark.time("10,000, tangled", BenchmarkProjects.tangled(10_000, 100));
        Platform.exit();
    }

    static <T> T onFxThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    private static Project laidOut(int jobs, int width) {
        return Placement.complete(BenchmarkProjects.layered(jobs, width), ElkLayout::new);
    }

    private void time(String name, Project project) {
        CanvasView view = onFxThread(() -> {
            workspace.open(project, Optional.empty());
            Parent root = stage.getScene().getRoot();
            root.applyCss();
            root.layout();
            return (CanvasView) root.lookup("#canvas");
        });
        Diagram diagram = view.diagram();
        diagram.lines().forEach(Line::route);
        int jobs = diagram.shapes().size();
        Shape middle = diagram.shapes().get(jobs / 2 + (int) Math.sqrt(jobs) / 2);
        DoubleFunction<Viewport> zoomed =
                zoom -> Viewport.centredOn(middle.box(), zoom, view.getWidth(), view.getHeight());
        Viewport all = Viewport.fitting(diagram.bounds().orElseThrow(), view.getWidth(), view.getHeight());
        Function<Viewport, String> pan = start -> FrameTimer.time(frame ->
                view.viewport().set(start.pannedBy(80 * Math.sin(frame / 9.0), 80 * Math.cos(frame / 9.0))));
        Function<Viewport, String> drag = still -> FrameTimer.time(frame -> {
            view.viewport().set(still);
            view.show(diagram.moved(Set.of(middle.id()), 80 * Math.sin(frame / 9.0) / still.zoom(), 0));
        });
        List<String> frames = List.of(
                pan.apply(zoomed.apply(1)),
                pan.apply(zoomed.apply(0.45)),
                pan.apply(zoomed.apply(0.15)),
                pan.apply(all),
                // From 200% to 2% and back.
                FrameTimer.time(frame -> view.viewport().set(zoomed.apply(0.2 * Math.pow(10, Math.sin(frame / 19.0))))),
                drag.apply(zoomed.apply(1)),
                drag.apply(all));
        onFxThread(() -> {
            view.show(diagram);
            view.viewport().set(zoomed.apply(1));
            workspace.select(new Selection.OnCanvas(WORKFLOW, Set.of(middle.id()), Set.of()));
            return view;
        });
        List<String> edits = new EditTimer(workspace).time(edits(middle));
        Table.row(Stream.of(List.of(name), frames, edits).flatMap(List::stream).toArray());
    }

    /** In turn: add a step that lacks its script, move it, and delete it. The first and the last change the problems. */
    private static IntFunction<Edit> edits(Shape beside) {
        NodeId added = NodeId.step("added");
        Step step = Step.of(added.name(), Job.ofType("pig"))
                .withLink(Link.after(beside.id().name()));
        return count -> switch (count % 3) {
            case 0 ->
                Edit.of("Add", project -> {
                    Workflow workflow = project.workflows().get(WORKFLOW);
                    return project.withWorkflow(workflow.withStep(step)
                            .withPositions(workflow.positions()
                                    .plus(added, beside.centre().movedBy(0, 46))));
                });
            case 1 ->
                CanvasEdits.place(
                        "Move", WORKFLOW, Map.of(added, beside.centre().movedBy(200, 138)));
            default -> CanvasEdits.delete(WORKFLOW, Set.of(added), Set.of());
        };
    }
}
