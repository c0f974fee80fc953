package org.gridloom.app.window.canvas;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.TransferMode;
import org.gridloom.app.window.palette.Palette;
import org.gridloom.app.window.palette.PaletteItem;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.edit.JobsForFiles;
import org.gridloom.model.problem.Failure;

/** Takes the palette's items, and scripts and jars from the desktop. */
record CanvasDrops(WorkflowCanvas canvas, CanvasHost host) {
    private static final int APART = 240;

    void install() {
        CanvasView view = canvas.view();
        view.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()
                    || Palette.dragged(drag, host.workspace().project()).isPresent()) {
                drag.acceptTransferModes(TransferMode.COPY);
                canvas.offer(canvas.linkAt(view.pointAt(drag.getX(), drag.getY())));
            }
        });
        view.setOnDragExited(exit -> canvas.offer(Optional.empty()));
        view.setOnDragDropped(drop -> {
            Point at = view.pointAt(drop.getX(), drop.getY());
            if (drop.getDragboard().hasFiles()) {
                addFiles(drop.getDragboard().getFiles(), at);
            } else {
                Palette.dragged(drop, host.workspace().project())
                        .ifPresent(item -> canvas.adding().drop(item, at));
            }
            drop.setDropCompleted(true);
        });
    }

    void addFiles(List<File> files, Point at) {
        Supplier<Project> snapshot = host.workspace().snapshot();
        for (int index = 0; index < files.size(); index++) {
            Path file = files.get(index).toPath();
            Point place = at.movedBy(APART * index, 0);
            host.background()
                    .run(
                            "Adding " + file.getFileName(),
                            () -> item(file, snapshot.get()),
                            item -> canvas.adding().drop(item, place));
        }
    }

    /** A file of that name with other contents stays, and the new one gets a folder of its own. */
    private static PaletteItem item(Path file, Project project) throws IOException {
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder; drop a script or a jar.");
        }
        byte[] bytes = Files.readAllBytes(file);
        String usual = JobsForFiles.pathOf(file.getFileName().toString());
        String path = usual;
        for (int number = 2;
                project.files().containsKey(path)
                        && !Arrays.equals(project.files().get(path).readAll(), bytes);
                number++) {
            path = usual.replaceFirst("/", "-" + number + "/");
        }
        FileContent content = new FileContent.InMemory(bytes);
        return PaletteItem.ofJob(
                Names.qualifiable(file.getFileName().toString().replaceFirst("(?<=.)\\.\\w+$", "")),
                JobsForFiles.of(path, content),
                ElementEdits.putFile(path, content));
    }
}
