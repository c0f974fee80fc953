package org.gridloom.exporters.api;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.FolderListing;

/** The files to import: a folder, a zip or one file. A zip is unpacked to a temporary folder until this is closed. */
public final class Source implements AutoCloseable {
    private final String name;
    private final String prefix;
    private final SortedMap<String, FileContent> files;
    private final Optional<Path> unpacked;

    private Source(String name, String prefix, SortedMap<String, FileContent> files, Optional<Path> unpacked) {
        this.name = name;
        this.prefix = prefix;
        this.files = files;
        this.unpacked = unpacked;
    }

    public static Source open(Path path) {
        if (!Files.exists(path)) {
            throw new Failure(Location.of(path), "there is no such file or folder");
        }
        String fileName = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        if (Files.isDirectory(path)) {
            return new Source(fileName, path + "/", FolderListing.of(path, path), Optional.empty());
        }
        String stem = fileName.replaceFirst("(?<=.)\\.[^.]*$", "");
        if (!fileName.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return new Source(
                    stem,
                    path.getParent() == null ? "" : path.getParent() + "/",
                    new TreeMap<>(Map.of(fileName, new FileContent.OnDisk(path))),
                    Optional.empty());
        }
        try {
            Path folder = Files.createTempDirectory("gridloom-import");
            try {
                String wrapper = unpack(path, folder);
                return new Source(
                        stem,
                        path + "!/" + wrapper,
                        FolderListing.of(folder.resolve(wrapper), folder),
                        Optional.of(folder));
            } catch (IOException | RuntimeException failed) {
                PathUtils.delete(folder);
                throw failed;
            }
        } catch (IOException unreadable) {
            throw Failure.of("cannot read the zip " + path, unreadable);
        }
    }

    /** The folder on disk in which the files' paths start. */
    public Path folder() {
        Map.Entry<String, FileContent> any = files.entrySet().iterator().next();
        Path file = ((FileContent.OnDisk) any.getValue()).path().toAbsolutePath();
        return Stream.iterate(file, Path::getParent)
                .skip(any.getKey().split("/", -1).length)
                .findFirst()
                .orElseThrow();
    }

    /** A name for the project. */
    public String name() {
        return name;
    }

    public SortedMap<String, FileContent> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** One of the files, as the user would find it. */
    public Location locate(String file, int line) {
        return new Location(prefix + file, line);
    }

    @Override
    public void close() {
        try {
            if (unpacked.isPresent()) {
                PathUtils.delete(unpacked.get());
            }
        } catch (IOException stuck) {
            throw Failure.of("cannot remove temporary files", stuck);
        }
    }

    /** Returns the folder that wraps everything, with its slash; empty if there is none. */
    private static String unpack(Path path, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            if (zip.size() > Limits.IMPORT_ENTRIES) {
                throw new Failure(Location.of(path), "it has more than " + Limits.IMPORT_ENTRIES + " entries");
            }
            Map<String, ZipEntry> entries = new LinkedHashMap<>();
            for (ZipEntry entry : Collections.list(zip.entries())) {
                // Some Windows tools write backslashes.
                String file = entry.getName().replace('\\', '/').replaceFirst("^(\\./)+", "");
                if (file.isEmpty() || file.endsWith("/")) {
                    continue;
                }
                if (!RelativePath.isSafe(file)) {
                    throw new Failure(Location.of(path), "the entry '" + entry.getName() + "' leads out of the zip");
                }
                if (!FolderListing.isLitter(file) && entries.put(file, entry) != null) {
                    throw new Failure(Location.of(path), "it holds '" + file + "' twice");
                }
            }
            if (entries.values().stream().mapToDouble(ZipEntry::getSize).sum() > Limits.IMPORT_BYTES) {
                throw new Failure(Location.of(path), "it unpacks to more than " + (Limits.IMPORT_BYTES >> 30) + " GB");
            }
            for (Map.Entry<String, ZipEntry> entry : entries.entrySet()) {
                Path target = folder.resolve(entry.getKey());
                Files.createDirectories(target.getParent());
                long size = entry.getValue().getSize();
                try (InputStream in = BoundedInputStream.builder()
                        .setInputStream(zip.getInputStream(entry.getValue()))
                        .setMaxCount(size + 1)
                        .get()) {
                    if (Files.copy(in, target) != size) {
                        throw new ZipException("'" + entry.getKey() + "' has another size than the zip states");
                    }
                }
            }
            Set<String> tops = entries.keySet().stream()
                    .map(file -> file.substring(0, file.indexOf('/') + 1))
                    .collect(toSet());
            return tops.size() == 1 ? tops.iterator().next() : "";
        }
    }
}
