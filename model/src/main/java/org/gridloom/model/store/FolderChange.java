package org.gridloom.model.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOSupplier;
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
        try (Staged staged = Staged.in(parent)) {
            staging.fill(staged.path());
            stopIfInterrupted();
            keepPermissions(target, staged.path());
            Files.move(staged.path(), target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /**
     * Puts a new folder with these writes in the place of an old one, for readers that would not finish a change.
     * Between the two renames there is no folder.
     *
     * @param expendable whether all that the old folder holds may go; asked last, since staging takes time
     * @return false, and nothing has changed, if it may not or if the folder cannot be exchanged unnoticed
     */
    public boolean replace(Path folder, IOSupplier<Boolean> expendable) throws IOException {
        Path old = folder.toRealPath();
        if (!isMovable(old)) {
            return false;
        }
        try (Staged next = Staged.in(old.getParent());
                Staged former = Staged.in(old.getParent())) {
            stage(writes, next.path(), old);
            stopIfInterrupted();
            if (!ownersOf(old).equals(ownersOf(next.path()))
                    || !expendable.get()
                    || !old.toFile().renameTo(former.path().toFile())) {
                return false;
            }
            try {
                Files.move(next.path(), old, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failed) {
                Files.move(former.path(), old, StandardCopyOption.ATOMIC_MOVE);
                throw failed;
            }
            return true;
        }
    }

    public void applyTo(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            stageThenRename(folder, staged -> stage(writes, staged, folder));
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
            stage(writes, staged.resolve(WRITE), root);
            stage(
                    deletes.stream().collect(Collectors.toMap(path -> path, path -> FileContent.of(""))),
                    staged.resolve(DELETE),
                    root);
            // A full disk must strike before the commit.
            for (String path : writes.keySet()) {
                Files.createDirectories(root.resolve(path).getParent());
            }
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
        Staged.remove(committed);
    }

    /** Files and folders take the permissions of those in the folder that they will replace. */
    private void stage(Map<String, FileContent> files, Path folder, Path replaced) throws IOException {
        boolean replaces = Files.exists(replaced);
        Set<Path> kept = new HashSet<>();
        Set<Path> made = new HashSet<>(Set.of(Files.createDirectories(folder)));
        keepPermissions(replaced, folder);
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
            for (Path path = target; replaces && !path.equals(folder); path = path.getParent()) {
                if (kept.add(path)) {
                    keepPermissions(replaced.resolve(folder.relativize(path)), path);
                }
            }
        }
    }

    /** What was private stays private, and a script that is edited still runs. The owner may always write. */
    private static void keepPermissions(Path old, Path staged) throws IOException {
        if (Files.exists(old) && Files.isDirectory(old) == Files.isDirectory(staged) && isPosix(old)) {
            Set<PosixFilePermission> own = Files.getPosixFilePermissions(staged);
            Set<PosixFilePermission> permissions = EnumSet.of(PosixFilePermission.OWNER_WRITE);
            permissions.addAll(Files.getPosixFilePermissions(old));
            if (own.contains(PosixFilePermission.OWNER_EXECUTE)) {
                permissions.add(PosixFilePermission.OWNER_EXECUTE);
            }
            // Some mounted file systems refuse any change.
            if (!permissions.equals(own)) {
                Files.setPosixFilePermissions(staged, permissions);
            }
        }
    }

    /** Not a mount point, and not where the user's shell stands. */
    private static boolean isMovable(Path folder) throws IOException {
        return !Path.of("").toRealPath().startsWith(folder)
                && folder.getParent() != null
                && Files.isWritable(folder.getParent())
                && (!isPosix(folder)
                        || Files.getAttribute(folder, "unix:dev")
                                .equals(Files.getAttribute(folder.getParent(), "unix:dev")));
    }

    private static Map<String, Object> ownersOf(Path path) throws IOException {
        return isPosix(path) ? Files.readAttributes(path, "unix:uid,gid") : Map.of();
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    private static void stopIfInterrupted() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("cancelled");
        }
    }

    /** Finds before the commit whatever would stop the change halfway. */
    private static void requireReplaceable(Path root, String path) throws IOException {
        Path target = root.resolve(path);
        if (RelativePath.isInHiddenFolder(path) || path.equalsIgnoreCase(".git")) {
            throw new IOException(target + " is hidden, and not Gridloom's to change");
        }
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
}
