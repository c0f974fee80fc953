package org.gridloom.model.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;

/** Lets one writer at a time into a project's folder. The system frees the lock of a process that dies. */
final class FolderLock {
    private static final String FILE = ".gridloom-lock";

    private FolderLock() {}

    /** Synchronized because a file lock keeps out other processes, but not other threads. */
    static synchronized <T> T holding(Path folder, IOSupplier<T> work) throws IOException {
        Path file = folder.resolve(FILE);
        while (true) {
            try (FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS)) {
                uninterrupted(channel::lock);
                if (uninterrupted(channel::size) == 0) {
                    try {
                        return work.get();
                    } finally {
                        release(file, channel);
                    }
                }
                if (file.toFile().length() > 0) {
                    // No holder marks a file that is still in place, so this one was put there by something else.
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    /** The file goes, to keep it out of git. The byte tells those who wait on it to start again. */
    private static void release(Path file, FileChannel channel) throws IOException {
        Files.deleteIfExists(file);
        try {
            uninterrupted(() -> channel.write(ByteBuffer.allocate(1)));
        } catch (IOException full) {
            // A save that took the disk's last block has succeeded all the same.
        }
    }

    /** An interrupt would close the channel and leave the file behind, so it is kept for the work to heed. */
    private static <T> T uninterrupted(IOSupplier<T> call) throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            return call.get();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
