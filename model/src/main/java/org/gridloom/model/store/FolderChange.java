package org.gridloom.model.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;

/**
 * Writes and deletes several files as one step. The new files are first staged in full; one rename then commits
 * them, and whoever next finds a committed change finishes it. So the folder is wholly old or wholly new.
 * Interrupting the thread before the commit cancels the change.
 *
 * @param durable whether the files must survive a power cut, which costs a wait for the disk per file
 */
public record FolderChange(Map<String, FileContent> writes, Set<String> deletes, boolean durable) {
    private static final String STAGING = ".gridloom-staging-";
    private static final String COMMITTED = ".gridloom-commit";
    private static final String WRITE = "write";
    private static final String DELETE = "delete";

    /** Work that fills a staged file or folder. */
    public interface Staging {
        void fill(Path staged) throws IOException;
    }

    /** Makes a file or folder under a temporary name beside the target, and renames it once it is complete. */
    public static void stageThenRename(Path target, Staging staging) throws IOException {
        Path parent = Files.createDirectories(target.toAbsolutePath()
                .normalize()
                .getParent()
                .toFile()
                .getCanonicalFile()
                .toPath());
        removeAbandoned(parent);
        Path staged = parent.resolve(STAGING + ProcessHandle.current().pid() + "-"
                + Thread.currentThread().getId());
        try {
            staging.fill(staged);
            stopIfInterrupted();
            Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            remove(staged);
        }
    }

    public void applyTo(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            stageThenRename(folder, staged -> stage(writes, staged));
            return;
        }
        finish(folder);
        if (writes.isEmpty() && deletes.isEmpty()) {
            return;
        }
        Path root = folder.toRealPath();
        for (String path :
                Stream.concat(writes.keySet().stream(), deletes.stream()).toList()) {
            requireReplaceable(root, path);
        }
        stageThenRename(folder.resolve(COMMITTED), staged -> {
            stage(writes, staged.resolve(WRITE));
            stage(
                    deletes.stream().collect(Collectors.toMap(path -> path, path -> FileContent.of(""))),
                    staged.resolve(DELETE));
        });
        finish(folder);
    }

    static boolean isUnfinished(Path folder) {
        return Files.isDirectory(folder.resolve(COMMITTED), LinkOption.NOFOLLOW_LINKS);
    }

    /** Completes a change that was committed but cut short. */
    public static void finish(Path folder) throws IOException {
        Path committed = folder.resolve(COMMITTED);
        if (!isUnfinished(folder)) {
            return;
        }
        Path root = folder.toRealPath();
        for (String path : staged(committed.resolve(DELETE))) {
            requireReplaceable(root, path);
            Files.deleteIfExists(root.resolve(path));
            for (Path parent = root.resolve(path).getParent();
                    !parent.equals(root) && Files.isDirectory(parent) && PathUtils.isEmptyDirectory(parent);
                    parent = parent.getParent()) {
                Files.delete(parent);
            }
            Files.delete(committed.resolve(DELETE).resolve(path));
        }
        for (String path : staged(committed.resolve(WRITE))) {
            requireReplaceable(root, path);
            Files.createDirectories(root.resolve(path).getParent());
            Files.move(committed.resolve(WRITE).resolve(path), root.resolve(path), StandardCopyOption.ATOMIC_MOVE);
        }
        remove(committed);
    }

    private void stage(Map<String, FileContent> files, Path folder) throws IOException {
        Set<Path> made = new HashSet<>(Set.of(Files.createDirectories(folder)));
        for (Map.Entry<String, FileContent> file : files.entrySet()) {
            stopIfInterrupted();
            if (!RelativePath.isSafe(file.getKey())) {
                throw new IOException("'" + file.getKey() + "' is not a path inside the folder");
            }
            Path target = folder.resolve(file.getKey());
            if (made.add(target.getParent())) {
                Files.createDirectories(target.getParent());
            }
            if (file.getValue() instanceof FileContent.OnDisk source) {
                Files.copy(source.path(), target);
            } else {
                Files.write(target, file.getValue().readAll(), StandardOpenOption.CREATE_NEW);
            }
            if (durable && Files.isWritable(target)) {
                try (FileChannel channel = FileChannel.open(target, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
            }
        }
    }

    private static void stopIfInterrupted() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("cancelled");
        }
    }

    /** Finds before the commit whatever would stop the change halfway. */
    private static void requireReplaceable(Path root, String path) throws IOException {
        Path target = root.resolve(path);
        if (Files.isDirectory(target)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        Path parent = target.getParent();
        while (!Files.exists(parent, LinkOption.NOFOLLOW_LINKS)) {
            parent = parent.getParent();
        }
        if (!Files.isDirectory(parent)) {
            throw new FileAlreadyExistsException(parent.toString());
        }
        if (!Files.isWritable(parent)) {
            throw new AccessDeniedException(parent.toString());
        }
        FolderListing.requireWithin(parent, root);
    }

    private static List<String> staged(Path folder) throws IOException {
        if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .map(file -> RelativePath.between(folder, file))
                    .toList();
        }
    }

    private static void removeAbandoned(Path parent) throws IOException {
        try (DirectoryStream<Path> staged = Files.newDirectoryStream(parent, STAGING + "*")) {
            for (Path path : staged) {
                String owner = path.getFileName()
                        .toString()
                        .substring(STAGING.length())
                        .split("-", 2)[0];
                if (owner.matches("\\d{1,18}")
                        && ProcessHandle.of(Long.parseLong(owner)).isEmpty()
                        && Files.isWritable(path)) {
                    remove(path);
                }
            }
        }
    }

    private static void remove(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            PathUtils.delete(path);
        }
    }
}
