package org.gridloom.app.window;

import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;
import org.gridloom.app.operations.BugLog;

/** Takes the errors that the window's parts log, or that nothing catches, to the bug log, and tells the user. */
final class UnexpectedErrors extends Handler {
    /** Held here because the logging system forgets the handlers of a logger that nobody holds. */
    private static final Logger OWN_LOG = Logger.getLogger("gridloom");

    private final BugLog log;
    private final Consumer<String> notice;

    /** The notice is given on the JavaFX thread. */
    UnexpectedErrors(BugLog log, Consumer<String> notice) {
        this.log = log;
        this.notice = notice;
    }

    void install() {
        OWN_LOG.addHandler(this);
        OWN_LOG.setUseParentHandlers(false);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> report(error));
    }

    @Override
    public void publish(LogRecord record) {
        if (record.getThrown() != null) {
            report(record.getThrown());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    private void report(Throwable error) {
        String news = log.report(error);
        System.err.println(news);
        Platform.runLater(() -> notice.accept(news));
    }
}
