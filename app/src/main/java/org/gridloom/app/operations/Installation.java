package org.gridloom.app.operations;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.gridloom.exporters.spark.LocalSpark;
import org.gridloom.model.store.ProjectFolder;

/** Where the parts of Gridloom lie, in a checkout or an installed copy. The launcher names its folder. */
public final class Installation {
    private Installation() {}

    public static String nameAndVersion() {
        return "Gridloom "
                + Objects.requireNonNullElse(
                        Installation.class.getPackage().getImplementationVersion(), "(not packaged)");
    }

    /** What a user types to run it. */
    public static String command() {
        return isCheckout() ? "./gridloom" : "gridloom";
    }

    public static List<Path> samples() {
        try (Stream<Path> folders = Files.list(sampleFolder())) {
            return folders.filter(ProjectFolder::isProject).sorted().toList();
        } catch (IOException noSamples) {
            return List.of();
        }
    }

    public static boolean isSample(Path project) {
        return project.toAbsolutePath()
                .normalize()
                .startsWith(sampleFolder().toAbsolutePath().normalize());
    }

    static Path sandboxLibraries() {
        return home().resolve(isCheckout() ? "exporters/sandbox/target/lib" : "sandbox");
    }

    static LocalSpark spark() {
        return LocalSpark.installedIn(home()).orElseGet(LocalSpark::inUserCache);
    }

    private static Path sampleFolder() {
        return home().resolve("sample-workflows");
    }

    private static boolean isCheckout() {
        return Files.exists(home().resolve("pom.xml"));
    }

    private static Path home() {
        return Path.of(System.getProperty("gridloom.home", ""));
    }
}
