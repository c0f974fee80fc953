package org.gridloom.exporters.api;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A grid's file system, and the local disk for paths that start with {@code file:}. */
public interface Storage {
    /** A file, by its path within the folder that was listed. */
    record Entry(String path, long length, Instant modified) {}

    /** Why the path is out of reach, if it is. */
    Optional<String> refusal(String path);

    /** The files at any depth below the folder, or the file itself; none if there is no such path. */
    Optional<List<Entry>> list(String path);

    /** Creates the file empty, or makes it newer. */
    void touch(String path);

    void delete(String path);

    /** The first lines of the data in a file or folder; none if there is no such path. */
    List<String> firstLines(String path, int count);
}
