package org.gridloom.app.window.memory;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.model.store.StateFolder;

/** What is remembered of each project, in a file each, so that windows do not overwrite each other's. It reads the disk. */
public final class RecentProjects {
    private static final String FOLDER = "projects";

    private final StateFolder state;

    /** A project as it was last left. */
    public record Visit(Path folder, String name, String grid, Editors.OpenTabs tabs) {}

    public RecentProjects(StateFolder state) {
        this.state = state;
    }

    /** The latest first. */
    public List<Visit> all() {
        return Stream.ofNullable(state.path().resolve(FOLDER).toFile().listFiles())
                .flatMap(Stream::of)
                .map(file -> Map.entry(FOLDER + "/" + file.getName(), file.lastModified()))
                .filter(file -> file.getKey().endsWith(".properties"))
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .flatMap(file -> read(file.getKey()).stream())
                .toList();
    }

    public void forget(Path folder) {
        FileUtils.deleteQuietly(state.path().resolve(fileOf(folder)).toFile());
    }

    Optional<Visit> of(Path folder) {
        return read(fileOf(folder));
    }

    void remember(Visit visit) {
        state.write(
                fileOf(visit.folder()),
                Map.of(
                        "folder", visit.folder().toAbsolutePath().normalize().toString(),
                        "name", visit.name(),
                        "grid", visit.grid(),
                        "tabs", String.join("\n", visit.tabs().ids()),
                        "front", visit.tabs().front()));
    }

    private Optional<Visit> read(String file) {
        Map<String, String> values = state.read(file);
        return Optional.ofNullable(values.get("folder"))
                .map(folder -> new Visit(
                        Path.of(folder),
                        values.getOrDefault("name", ""),
                        values.getOrDefault("grid", ""),
                        new Editors.OpenTabs(
                                values.getOrDefault("tabs", "").lines().toList(), values.getOrDefault("front", ""))));
    }

    private static String fileOf(Path folder) {
        String path = folder.toAbsolutePath().normalize().toString();
        return FOLDER + "/" + UUID.nameUUIDFromBytes(path.getBytes(StandardCharsets.UTF_8)) + ".properties";
    }
}
