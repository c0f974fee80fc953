package org.gridloom.model.problem;

import java.nio.file.Path;

/**
 * A place in a file.
 *
 * @param line counted from 1; 0 if the whole file is meant
 */
public record Location(String file, int line) {
    public static Location of(Path file) {
        return new Location(file.toString(), 0);
    }

    public String text() {
        return line == 0 ? file : file + ":" + line;
    }
}
