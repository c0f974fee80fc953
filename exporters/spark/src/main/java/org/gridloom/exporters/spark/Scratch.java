package org.gridloom.exporters.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A temporary folder for one child process. The child ends when its input closes, and the folder goes with it. */
record Scratch(Path folder) {
    private static final String TETHER = "tether.sh";

    static Scratch create() throws IOException {
        Scratch scratch =
                new Scratch(Files.createTempDirectory("gridloom-spark").toRealPath());
        installScript(TETHER, scratch.folder.resolve(TETHER));
        Files.createDirectory(scratch.work());
        Files.createDirectory(scratch.temporary());
        return scratch;
    }

    static byte[] resource(String name) {
        try (InputStream in = Scratch.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException brokenInstallation) {
            throw new UncheckedIOException(brokenInstallation);
        }
    }

    static void installScript(String name, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.setPosixFilePermissions(Files.write(file, resource(name)), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    /** The child's working folder. */
    Path work() {
        return folder.resolve("work");
    }

    Path temporary() {
        return folder.resolve("tmp");
    }

    /** Its errors are mixed into its output. */
    ProcessBuilder process(List<String> command) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of("bash", folder.resolve(TETHER).toString()), command.stream())
                                .toList())
                .directory(work().toFile())
                .redirectErrorStream(true);
    }

    /** For a child that never started. */
    void discard() {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
