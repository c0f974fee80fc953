package org.gridloom.app.operations;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gridloom.model.store.ProjectFolder;

/** Where the parts of Gridloom lie. The launcher names its folder. */
public final class Installation {
    private Installation() {}

    public static List<Path> samples() {
        try (Stream<Path> folders = Files.list(home().resolve("sample-workflows"))) {
            return folders.filter(ProjectFolder::isProject).sorted().toList();
        } catch (IOException noSamples) {
            return List.of();
        }
    }

    public static boolean isSample(Path project) {
        return project.toAbsolutePath()
                .normalize()
                .startsWith(home().resolve("sample-workflows").toAbsolutePath().normalize());
    }

    static Path sandboxLibraries() {
        return home().resolve("exporters/sandbox/target/lib");
    }

    private static Path home() {
        return Path.of(System.getProperty("gridloom.home", ""));
    }
}
