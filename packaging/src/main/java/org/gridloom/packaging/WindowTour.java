package org.gridloom.packaging;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.gridloom.app.window.Designer;
import org.gridloom.exporters.api.Causes;

/** Opens the window on a project, without a display, and closes it again, so that its classes can be listed. */
public final class WindowTour {
    private static final long POLL_MILLIS = 100;
    private static final long MOST_SECONDS = 90;
    /** For the first frame and the first check, which follow the opening. */
    private static final long LINGER_MILLIS = 1500;

    private WindowTour() {}

    /** Takes the folder of a project that is named like it. */
    public static void main(String[] arguments) {
        System.setProperty("glass.platform", "Monocle");
        System.setProperty("monocle.platform", "Headless");
        System.setProperty("prism.order", "sw");
        Path project = Path.of(arguments[0]);
        CompletableFuture.delayedExecutor(MOST_SECONDS, TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(1));
        later(POLL_MILLIS, () -> closeOnceOpen(project.getFileName().toString()));
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            System.err.println(Causes.of(failure));
            System.exit(1);
        });
        System.exit(Designer.open(Optional.of(project)) ? 0 : 1);
    }

    private static void closeOnceOpen(String name) {
        Window.getWindows().stream()
                .filter(window ->
                        window instanceof Stage stage && stage.getTitle().startsWith(name))
                .findFirst()
                .ifPresentOrElse(
                        window -> later(LINGER_MILLIS, window::hide),
                        () -> later(POLL_MILLIS, () -> closeOnceOpen(name)));
    }

    private static void later(long millis, Runnable work) {
        CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS).execute(() -> {
            try {
                Platform.runLater(work);
            } catch (IllegalStateException toolkitNotStarted) {
                later(millis, work);
            }
        });
    }
}
