package org.gridloom.app;

import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.gridloom.app.cli.GridloomCommand;
import org.gridloom.app.operations.BugLog;

/** Starts the command line, which opens the window when it is given no command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Otherwise picocli starts Groovy, which doubles the time of a small command.
        System.setProperty("picocli.disable.closures", "true");
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, error) -> System.err.println(BugLog.ofUser().report(error)));
        System.exit(GridloomCommand.run(
                new PrintWriter(System.out, false, Charset.defaultCharset()),
                new PrintWriter(System.err, false, Charset.defaultCharset()),
                arguments));
    }
}
