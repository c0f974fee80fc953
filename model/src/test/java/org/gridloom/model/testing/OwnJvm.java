package org.gridloom.model.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs a test's class in a process of its own. */
public final class OwnJvm {
    private OwnJvm() {}

    public static List<String> command(List<String> options, Class<?> main, Object... arguments) {
        return Stream.of(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-XX:-UsePerfData",
                                "-cp",
                                System.getProperty("java.class.path")),
                        options.stream(),
                        Stream.of(main.getName()),
                        Stream.of(arguments))
                .<Object>flatMap(words -> words)
                .map(Object::toString)
                .toList();
    }
}
