package org.gridloom.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Storage;
import org.gridloom.model.design.Grid;
import org.gridloom.model.testing.Designs;

/** A project in a folder, worked on through the command line, with the shared sandbox as its grid. */
public record OnSandbox(Path folder, String name) {
    /** The files are pairs of a path and its text. */
    public OnSandbox write(String settings, String... files) {
        Designs.write(
                Designs.write(folder, files),
                "gridloom.yaml",
                "format: 1\nname: " + name + "\n" + SharedSandbox.asGrid() + settings);
        return this;
    }

    /** Replaces text that has to be in the file. */
    public OnSandbox edit(String file, String before, String after) throws IOException {
        String text = Files.readString(folder.resolve(file));
        assertThat(text).contains(before);
        Files.writeString(folder.resolve(file), text.replace(before, after));
        return this;
    }

    public Invocation run(String command, Object... arguments) {
        return Invocation.of(Stream.concat(Stream.of(command, folder, "--grid", "local"), Stream.of(arguments))
                .toArray());
    }

    /** The output of a command that has to succeed. */
    public String out(String command, Object... arguments) {
        return run(command, arguments).succeeding().out();
    }

    public static String startedId(String out) {
        return out.replaceFirst("(?s).*Started [^\n]* as (\\S+).*", "$1");
    }

    public static Storage storage() {
        return SharedSandbox.CLUSTERS.storage(Grid.named(Grid.SANDBOX), Progress.UNHEARD);
    }
}
