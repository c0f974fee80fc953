package org.gridloom.exporters.api;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.model.design.FileContent;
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
                String wrapper = new Unzipper(path).unpackInto(folder);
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
}
