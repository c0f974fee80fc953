package org.gridloom.model.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.gridloom.model.problem.Failure;

/** Where one user's drafts and habits are kept, outside every project. Nobody else may look in. */
public record StateFolder(Path path) {
    public static StateFolder ofUser() {
        return of(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static StateFolder of(Map<String, String> environment, String system, Path home) {
        Path usual;
        if (system.startsWith("Windows")) {
            usual = absolute(environment.get("LOCALAPPDATA")).orElse(home.resolve("AppData/Local"));
        } else {
            usual = home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        }
        return new StateFolder(
                absolute(environment.get("XDG_STATE_HOME")).orElse(usual).resolve("gridloom"));
    }

    /** The values of a small file; none if it is missing or damaged, since all have a default. */
    public Map<String, String> read(String file) {
        Properties stored = new Properties();
        try (InputStream in = Files.newInputStream(path.resolve(file))) {
            stored.load(in);
        } catch (IOException | IllegalArgumentException unreadable) {
            return Map.of();
        }
        Map<String, String> values = new TreeMap<>();
        stored.stringPropertyNames().forEach(key -> values.put(key, stored.getProperty(key)));
        return values;
    }

    public void write(String file, Map<String, String> values) {
        Properties stored = new Properties();
        stored.putAll(values);
        try {
            FolderChange.stageThenRename(make("").resolve(file), staged -> {
                try (OutputStream out = Files.newOutputStream(staged)) {
                    stored.store(out, null);
                }
            });
        } catch (IOException failed) {
            throw Failure.of("cannot write to " + path, failed);
        }
    }

    /** Makes a folder inside. On Windows, the user's profile is private already. */
    public Path make(String folder) throws IOException {
        Files.createDirectories(path);
        if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        }
        return Files.createDirectories(path.resolve(folder));
    }

    private static Optional<Path> absolute(String variable) {
        return Optional.ofNullable(variable).map(Path::of).filter(Path::isAbsolute);
    }
}
