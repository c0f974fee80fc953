package org.gridloom.app.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.gridloom.app.operations.BugLog;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.window.shared.SystemFilePicker;
import org.gridloom.model.store.StateFolder;

/** Opens the window and waits until it is closed. */
public final class Designer {
    /** Held here because the logging system forgets the level of a logger that nobody holds. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Designer() {}

    /** Returns false if the toolkit cannot use the display. */
    public static boolean open(Optional<Path> project) {
        // JavaFX warns that it runs from the class path, which is no fault.
        TOOLKIT_LOG.setLevel(Level.SEVERE);
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try (Clusters clusters = new Clusters()) {
            Platform.startup(() -> {
                try {
                    Stage stage = new Stage();
                    MainWindow window =
                            new MainWindow(stage, new SystemFilePicker(stage), clusters, StateFolder.ofUser());
                    new UnexpectedErrors(BugLog.ofUser(), window.workspace().notice()::set).install();
                    stage.getIcons()
                            .add(new Image(
                                    Designer.class.getResource("icon.png").toExternalForm()));
                    stage.setOnHidden(event -> closed.complete(null));
                    window.begin(project);
                    stage.show();
                    keepSize(stage);
                } catch (RuntimeException broken) {
                    closed.completeExceptionally(broken);
                }
            });
            closed.join();
            return true;
        } catch (UnsupportedOperationException noDisplay) {
            return false;
        }
    }

    /** Under some window managers, JavaFX on GTK lets a new window fall back to GTK's default of 200 by 200. */
    private static void keepSize(Stage stage) {
        double x = stage.getX();
        double y = stage.getY();
        double width = stage.getWidth();
        double height = stage.getHeight();
        stage.widthProperty()
                .addListener((property, before, after) -> Platform.runLater(() -> {
                    if (stage.getWidth() < 210) {
                        stage.setWidth(width);
                        stage.setHeight(height);
                        stage.setX(x);
                        stage.setY(y);
                    }
                }));
    }
}
