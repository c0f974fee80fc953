package org.gridloom.exporters.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Ends a sandbox's processes and removes its folder. A job's process may have lost its parent, so they are known by a
 * variable in their environment, which only Linux shows.
 */
public final class Leftovers {
    /** Its value is the name of the work folder. */
    public static final String MARK = "GRIDLOOM_SANDBOX";

    private static final int ROUNDS = 100;
    private static final Duration PAUSE = Duration.ofMillis(20);

    private Leftovers() {}

    /** Takes the work folder. */
    public static void main(String[] arguments) {
        remove(Path.of(arguments[0]));
    }

    /**
     * Starts a shell that removes the leftovers once this process is gone, however it ends. The result must stay
     * reachable, since the shell waits for its input to close.
     */
    public static Process watch(Path work) throws IOException {
        List<String> command = new ArrayList<>();
        // In a session of its own, it survives a signal to the whole process group.
        Stream.of("/usr/bin/setsid", "/bin/setsid")
                .filter(program -> Files.isExecutable(Path.of(program)))
                .findFirst()
                .ifPresent(command::add);
        command.addAll(List.of(
                "/bin/sh",
                "-c",
                "trap '' HUP INT TERM; read -r line; exec \"$@\"",
                "gridloom-sandbox-watch",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                Sandbox.ownClasses().toString(),
                Leftovers.class.getName(),
                work.toString()));
        return new ProcessBuilder(command)
                .directory(work.getRoot().toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static void remove(Path work) {
        String mark = "\0" + MARK + "=" + work.getFileName() + "\0";
        // A process may start another just before it is ended.
        for (int round = 0; round < ROUNDS && endMarked(mark); round++) {
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        delete(work.toFile());
    }

    /** Returns whether there were any. */
    private static boolean endMarked(String mark) {
        List<ProcessHandle> found = ProcessHandle.allProcesses()
                .filter(process -> !process.equals(ProcessHandle.current())
                        && environment(process).contains(mark))
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .filter(process -> !process.equals(ProcessHandle.current()))
                .toList();
        found.forEach(ProcessHandle::destroyForcibly);
        return !found.isEmpty();
    }

    private static String environment(ProcessHandle process) {
        try {
            return "\0" + Files.readString(Path.of("/proc", Long.toString(process.pid()), "environ"), ISO_8859_1);
        } catch (IOException goneOrForeign) {
            return "";
        }
    }

    private static void delete(File file) {
        if (Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
            // YARN makes the folders of a job's files read-only.
            file.setWritable(true);
            Stream.of(Objects.requireNonNullElse(file.listFiles(), new File[0])).forEach(Leftovers::delete);
        }
        file.delete();
    }
}
