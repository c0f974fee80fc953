package org.gridloom.model.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.file.PathUtils;

/** A temporary name for a file or folder. Whatever has the name goes on closing or, if its process died, with the next. */
record Staged(Path path) implements AutoCloseable {
    private static final String PREFIX = ".gridloom-staging-";

    /** Process ids recur, above all in containers, so the id alone could name what an earlier process left. */
    static Staged in(Path folder) throws IOException {
        removeAbandoned(folder);
        return new Staged(folder.resolve(PREFIX + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong())));
    }

    @Override
    public void close() throws IOException {
        remove(path);
    }

    static void remove(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            PathUtils.delete(path);
        }
    }

    private static void removeAbandoned(Path folder) throws IOException {
        try (DirectoryStream<Path> staged = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path path : staged) {
                String owner =
                        path.getFileName().toString().substring(PREFIX.length()).split("-", 2)[0];
                if (owner.matches("\\d{1,18}")
                        && ProcessHandle.of(Long.parseLong(owner)).isEmpty()
                        && Files.isWritable(path)) {
                    try {
                        remove(path);
                    } catch (NoSuchFileException gone) {
                        // Another writer is removing it too.
                    }
                }
            }
        }
    }
}
