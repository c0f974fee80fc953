package org.gridloom.app.window;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.window.shared.SystemFilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.store.StateFolder;
import org.gridloom.model.testing.RandomDesigns;
import org.pcollections.HashTreePMap;

/** A window in a process of its own, in which a never-saved project is edited without a pause until it is killed. */
final class Typist {
    static final int JOBS = 10_000;

    private Typist() {}

    /** Takes the state folder, and prints the number of each edit once it is made. */
    public static void main(String[] arguments) {
        Workflow jobs = RandomDesigns.dependencies(new Random(1), JOBS);
        Map<NodeId, Point> places = new HashMap<>();
        IntStream.range(0, JOBS)
                .forEach(job -> places.put(NodeId.step("s" + job), new Point(job % 10 * 250, job / 10 * 100)));
        CompletableFuture<Workspace> opened = new CompletableFuture<>();
        Platform.startup(() -> {
            Stage stage = new Stage();
            Workspace workspace = new MainWindow(
                            stage, new SystemFilePicker(stage), new Clusters(), new StateFolder(Path.of(arguments[0])))
                    .workspace();
            workspace.open(
                    Project.named("typed").withWorkflow(jobs.withPositions(HashTreePMap.from(places))),
                    Optional.empty());
            opened.complete(workspace);
        });
        for (int edit = 1; !System.out.checkError(); edit++) {
            String typed = Integer.toString(edit);
            CompletableFuture.runAsync(() -> opened.join().apply(typing(typed)), Platform::runLater)
                    .join();
            System.out.println(typed);
        }
        // Nobody listens any more.
        System.exit(1);
    }

    private static Edit typing(String text) {
        return Edit.ofWorkflow("Type", "random", workflow -> workflow.updateStep("s5000", step -> step.withNote(text)))
                .andThen(ElementEdits.putFile("typed.sh", FileContent.of(text)))
                .merging("typing");
    }
}
