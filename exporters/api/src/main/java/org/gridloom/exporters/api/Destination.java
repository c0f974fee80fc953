package org.gridloom.exporters.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.FolderChange;

/** Puts an export on disk, whole or not at all, and never over a file that Gridloom did not write. */
public final class Destination {
    /** Lists a folder's exported files with their checksums. */
    private static final String MANIFEST = ".gridloom-export";

    private Destination() {}

    /** Writes a zip if the path ends in {@code .zip} or {@code .jar}, and otherwise a folder. */
    public static void write(FileTree tree, Path path) {
        try {
            if (isZip(path)) {
                writeZip(tree, path);
            } else {
                writeFolder(tree, path);
            }
        } catch (IOException failed) {
            throw Failure.of("cannot export to " + path, failed);
        }
    }

    public static boolean isZip(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(zip|jar)");
    }

    private static void writeZip(FileTree tree, Path zip) throws IOException {
        if (Files.exists(zip) && !(Files.isRegularFile(zip) && (Files.size(zip) == 0 || isOwnZip(zip)))) {
            throw foreign(zip);
        }
        FolderChange.stageThenRename(zip, staged -> Zips.write(tree.files(), Files.newOutputStream(staged)));
    }

    private static boolean isOwnZip(Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            return Zips.COMMENT.equals(zip.getComment());
        } catch (ZipException notAZip) {
            return false;
        }
    }

    private static void writeFolder(FileTree tree, Path folder) throws IOException {
        if (Files.isRegularFile(folder)) {
            throw foreign(folder);
        }
        FolderChange.finish(folder);
        boolean isNew = !Files.exists(folder);
        Map<String, String> earlier = readManifest(folder);
        Map<String, FileContent> writes = new LinkedHashMap<>();
        StringBuilder manifest = new StringBuilder();
        for (Map.Entry<String, FileContent> file : tree.files().entrySet()) {
            String checksum = checksum(file.getValue());
            Optional<String> present = isNew ? Optional.empty() : checksumOnDisk(folder.resolve(file.getKey()));
            if (!present.equals(Optional.of(checksum))) {
                if (present.isPresent() && !present.get().equals(earlier.get(file.getKey()))) {
                    throw foreign(folder.resolve(file.getKey()));
                }
                writes.put(file.getKey(), file.getValue());
            }
            // A file that was there before, equal by chance, is still somebody else's.
            if (present.isEmpty() || earlier.containsKey(file.getKey())) {
                manifest.append(checksum).append(' ').append(file.getKey()).append('\n');
            }
        }
        Set<String> own = new HashSet<>(earlier.keySet());
        own.add(MANIFEST);
        earlier.keySet().removeAll(tree.files().keySet());
        for (Map.Entry<String, String> stale : earlier.entrySet()) {
            Path file = folder.resolve(stale.getKey());
            if (!checksumOnDisk(file).orElse(stale.getValue()).equals(stale.getValue())) {
                throw foreign(file);
            }
        }
        boolean changes = !writes.isEmpty() || !earlier.isEmpty();
        writes.put(MANIFEST, FileContent.of(manifest.toString()));
        // Whoever reads an export would not finish a change that was cut short, so the whole folder is replaced if it
        // can be.
        boolean replaced = !isNew
                && changes
                && holdsOnly(own, folder)
                && new FolderChange(Ordered.merged(tree.files(), writes), Set.of(), false)
                        .replace(folder, () -> holdsOnly(own, folder));
        if (!replaced) {
            new FolderChange(writes, earlier.keySet(), false).applyTo(folder);
        }
    }

    private static boolean holdsOnly(Set<String> files, Path folder) throws IOException {
        Path root = folder.toRealPath();
        try (Stream<Path> found = Files.walk(root)) {
            return found.allMatch(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                    ? !Uncheck.apply(PathUtils::isEmptyDirectory, path)
                    : files.contains(RelativePath.between(root, path)));
        } catch (UncheckedIOException unreadable) {
            return false;
        }
    }

    private static Map<String, String> readManifest(Path folder) throws IOException {
        Map<String, String> checksums = new HashMap<>();
        if (Files.exists(folder.resolve(MANIFEST))) {
            Files.readAllLines(folder.resolve(MANIFEST)).stream()
                    .map(line -> line.split(" ", 2))
                    .filter(parts -> parts.length == 2 && RelativePath.isSafe(parts[1]))
                    .forEach(parts -> checksums.put(parts[1], parts[0]));
        }
        return checksums;
    }

    private static Optional<String> checksumOnDisk(Path file) throws IOException {
        return Files.isRegularFile(file) ? Optional.of(checksum(new FileContent.OnDisk(file))) : Optional.empty();
    }

    private static String checksum(FileContent content) throws IOException {
        CheckedOutputStream sum = new CheckedOutputStream(OutputStream.nullOutputStream(), new CRC32());
        try (InputStream in = content.open()) {
            return in.transferTo(sum) + ":" + Long.toHexString(sum.getChecksum().getValue());
        }
    }

    private static Failure foreign(Path file) {
        return new Failure(
                Location.of(file),
                "Gridloom did not write this file as it now stands, so nothing was exported; remove it, or export elsewhere");
    }
}
