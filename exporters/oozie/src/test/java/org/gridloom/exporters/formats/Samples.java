package org.gridloom.exporters.formats;

import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridloom.model.design.Words;
import org.gridloom.model.testing.Designs;

/** A small, sound source for each importer, by path. */
final class Samples {
    private Samples() {}

    static SortedMap<String, String> of(Format format) {
        return new TreeMap<>(Designs.contents(
                Path.of("src/test/resources", format == Format.OOZIE ? "shop" : "sources/" + Words.of(format))));
    }

    /** As the folder {@code source} below the given one. */
    static Path write(Path folder, Map<String, String> files) {
        files.forEach((path, text) -> Designs.write(folder, "source/" + path, text));
        return folder;
    }
}
