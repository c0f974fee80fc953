package org.gridloom.app.window.canvas;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import org.gridloom.app.operations.Pictures;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.problem.Address;
import org.gridloom.model.run.Slice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.paint.Theme;

/** What a canvas asks of the window around it. */
public record CanvasHost(
        Workspace workspace,
        Dialogs dialogs,
        Background background,
        FilePicker picker,
        Consumer<Address> reveal,
        Consumer<Slice.Reach> runner,
        Consumer<Address> findUsages) {
    /** Asks where, and writes all of the view's diagram there. */
    void savePicture(CanvasView view, String name) {
        Diagram diagram = view.diagram();
        Theme theme = workspace.dark().get() ? Theme.DARK : Theme.LIGHT;
        picker.fileToWrite("Save a picture, as .png or .svg", name + ".png")
                .ifPresent(file -> background.run(
                        "Drawing",
                        () -> {
                            Pictures.write(diagram, theme, file);
                            return file;
                        },
                        written -> workspace.notice().set("Saved a picture to " + written)));
    }

    Button pictureButton(CanvasView view, String name) {
        Button button = Controls.iconButton("Save a picture", "image", () -> savePicture(view, name));
        button.setId("picture");
        return button;
    }
}
