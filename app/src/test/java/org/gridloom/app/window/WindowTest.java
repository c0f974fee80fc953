package org.gridloom.app.window;

import java.nio.file.Path;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import org.apache.commons.lang3.function.Failable;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.app.window.canvas.CanvasView;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.StateFolder;
import org.gridloom.renderers.diagram.Box;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobotInterface;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.service.query.EmptyNodeQueryException;
import org.testfx.util.WaitForAsyncUtils;

/** Drives the real window with the mouse and the keyboard. Only the system's file dialogs are replaced. */
@Tag("window")
abstract class WindowTest extends ApplicationTest {
    private final Deque<Path> answers = new ConcurrentLinkedDeque<>();
    private MainWindow window;
    private Stage stage;

    @TempDir
    Path stateFolder;

    @Override
    public void start(Stage primary) {
        stage = new Stage();
        window = new MainWindow(
                stage,
                new FilePicker() {
                    @Override
                    public Optional<Path> folder(String title) {
                        return Optional.of(answers.remove());
                    }

                    @Override
                    public Optional<Path> fileToRead(String title) {
                        return folder(title);
                    }

                    @Override
                    public Optional<Path> fileToWrite(String title, String suggestedName) {
                        return folder(title);
                    }
                },
                SharedSandbox.CLUSTERS,
                new StateFolder(stateFolder));
        window.begin(Optional.empty());
        stage.show();
    }

    @Override
    public void stop() {
        stage.hide();
    }

    /** Starts the window anew, with the same state folder. */
    void restart() {
        interact(() -> {
            stop();
            start(stage);
        });
    }

    Stage stage() {
        return stage;
    }

    /** The next file dialog answers with this. */
    void willPick(Path path) {
        answers.add(path);
    }

    <T> T onFx(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    Workspace workspace() {
        return window.workspace();
    }

    Project project() {
        return onFx(() -> workspace().project());
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        SharedSandbox.await(
                what,
                () -> onFx(() -> {
                    try {
                        return condition.call();
                    } catch (EmptyNodeQueryException notBuiltYet) {
                        return false;
                    }
                }));
        WaitForAsyncUtils.waitForFxEvents();
    }

    /** Panels are built when they are first shown, so their controls may be a frame late. */
    @Override
    public FxRobotInterface clickOn(String query, MouseButton... buttons) {
        Failable.run(() -> SharedSandbox.await(
                "there is " + query, () -> onFx(() -> lookup(query).tryQuery().isPresent())));
        return super.clickOn(query, buttons);
    }

    void awaitStatus(String start) throws Exception {
        await(
                "the status is " + start,
                () -> lookup("#status").queryLabeled().getText().startsWith(start));
    }

    void open(Path folder) throws Exception {
        willPick(folder);
        clickOn("#open");
        await("it is open", () -> workspace().folder().map(ProjectFolder::path).equals(Optional.of(folder)));
    }

    /** Presses a dialog's button once the dialog is there. */
    void answer(String label) throws Exception {
        Callable<Optional<Node>> button = () -> lookup(".dialog .button")
                .match(node -> ((Button) node).getText().equals(label))
                .tryQuery();
        await("a dialog offers " + label, () -> button.call().isPresent());
        clickOn(onFx(button).orElseThrow());
    }

    /** Clicks a line of a menu or a drop-down list, once that is on the screen and feels the pointer. */
    void pick(String label) throws Exception {
        SharedSandbox.await("the pointer is on " + label, () -> {
            Optional<Node> line = onFx(() -> lookup(label)
                    .match(node -> node.getScene().getWindow() instanceof PopupWindow)
                    .tryQuery());
            line.ifPresent(found -> moveTo(found).moveBy(1, 0));
            return onFx(() ->
                    line.filter(found -> found.getScene().getRoot().isHover()).isPresent());
        });
        clickOn(MouseButton.PRIMARY);
    }

    void fill(String query, String text) {
        clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    CanvasView canvas() {
        return onFx(() -> lookup("#canvas").queryAllAs(CanvasView.class).stream()
                .filter(view -> Stream.<Node>iterate(view, Objects::nonNull, Node::getParent)
                        .allMatch(Node::isVisible))
                .findFirst()
                .orElseThrow());
    }

    Point2D onCanvas(double x, double y) {
        CanvasView view = canvas();
        return onFx(() -> view.localToScreen(x, y));
    }

    Point2D centreOf(NodeId node) {
        return on(node, Box::centreY);
    }

    void dropFromPalette(String item, double x, double y) throws Exception {
        Project before = project();
        drag("#palette-" + item).moveBy(20, 5).dropTo(onCanvas(x, y));
        await(item + " is added", () -> !workspace().project().equals(before));
    }

    Point2D handleOf(NodeId node) {
        return on(node, Box::bottom);
    }

    void link(NodeId source, NodeId target) {
        drag(handleOf(source)).dropTo(centreOf(target));
    }

    private Point2D on(NodeId node, ToDoubleFunction<Box> height) {
        CanvasView view = canvas();
        return onFx(() -> {
            Box box = view.viewport()
                    .get()
                    .onScreen(view.diagram().shape(node).orElseThrow().box());
            return view.localToScreen(box.centreX(), height.applyAsDouble(box));
        });
    }
}
