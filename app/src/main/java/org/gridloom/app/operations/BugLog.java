package org.gridloom.app.operations;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Causes;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.model.store.StateFolder;

/**
 * The file of unexpected errors that goes with a bug report. A message can quote a password, a token or a project's
 * text, so only those that Java itself words are kept.
 */
public final class BugLog {
    private static final long MOST_BYTES = 256 << 10;
    private static final int MOST_CAUSES = 8;
    private static final int MOST_FRAMES = 80;
    private static final List<Class<? extends Throwable>> WORDED_BY_JAVA = List.of(
            NullPointerException.class,
            ClassCastException.class,
            IndexOutOfBoundsException.class,
            VirtualMachineError.class,
            NoClassDefFoundError.class,
            IncompatibleClassChangeError.class,
            UnsatisfiedLinkError.class);

    private final StateFolder state;
    private final Path file;
    private final Map<String, String> environment;

    public BugLog(StateFolder state, Map<String, String> environment) {
        this.state = state;
        this.file = state.path().resolve("gridloom.log");
        this.environment = environment;
    }

    public static BugLog ofUser() {
        return new BugLog(StateFolder.ofUser(), System.getenv());
    }

    public Path file() {
        return file;
    }

    /** Adds the error, and returns a line that tells the user of it and of this file. */
    public String report(Throwable error) {
        String news =
                Causes.hiding(error.toString(), secrets()).lines().findFirst().orElse("");
        try {
            append(entry(error));
            return "Something unexpected went wrong; please send " + file + " with a bug report: " + news;
        } catch (IOException unwritable) {
            return "Something unexpected went wrong, and " + file + " cannot be written: " + news;
        }
    }

    private List<String> secrets() {
        return environment.keySet().stream()
                .filter(name -> name.startsWith(Secrets.variable("")))
                .map(environment::get)
                .toList();
    }

    private void append(String entry) throws IOException {
        state.make("");
        if (file.toFile().length() > MOST_BYTES) {
            Files.move(file, file.resolveSibling(file.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.writeString(file, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static String entry(Throwable error) {
        StringBuilder entry = new StringBuilder("%s  %s, Java %s (%s), %s %s %s\n"
                .formatted(
                        Instant.now(),
                        Installation.nameAndVersion(),
                        Runtime.version(),
                        System.getProperty("java.vendor"),
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch")));
        String lead = "";
        for (Throwable cause : Stream.iterate(error, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .toList()) {
            entry.append(lead).append(heading(cause)).append('\n');
            Stream.of(cause.getStackTrace())
                    .limit(MOST_FRAMES)
                    .forEach(frame -> entry.append("\tat ").append(frame).append('\n'));
            lead = "Caused by: ";
        }
        return entry.append('\n').toString();
    }

    private static String heading(Throwable error) {
        return WORDED_BY_JAVA.stream().anyMatch(kind -> kind.isInstance(error))
                ? error.toString()
                : error.getClass().getName();
    }
}
