package org.gridloom.model.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;

/**
 * One draft on disk, locked for as long as this is open. Each write adds one zip by a rename. The zip holds the pieces
 * that are new, and an index that says in which zip each piece lies; so a write costs what changed, and one that is cut
 * short leaves the draft before it. It is for one thread at a time.
 */
public final class DraftFolder implements AutoCloseable {
    private static final String INDEX = "index";
    private static final String BASE = "base ";
    private static final String EDITED = "edited ";
    /** Closing any channel to a file frees the whole process's lock on it, so a held lock must not be tried again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;
    private Map<Object, String> placeByValue = Map.of();

    /** What a list of drafts shows. */
    public record Summary(Path path, String name, Optional<Path> folder, Instant time) {}

    private DraftFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Empty if a running window has it. */
    static Optional<DraftFolder> claim(Path given) throws IOException {
        Path path = given.toRealPath();
        if (!HELD.add(path)) {
            return Optional.empty();
        }
        FileChannel lock = null;
        boolean locked = false;
        try {
            lock = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
            locked = lock.tryLock() != null;
            return locked ? Optional.of(new DraftFolder(path, lock)) : Optional.empty();
        } finally {
            if (!locked) {
                IOUtils.closeQuietly(lock);
                HELD.remove(path);
            }
        }
    }

    /** Oldest first. */
    static List<Path> zipsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches("\\d{12}\\.zip"))
                    .sorted()
                    .toList();
        }
    }

    public void write(Draft draft, DraftTexts prepared) {
        try {
            List<Path> earlier = zipsIn(path);
            long number = earlier.isEmpty() ? 0 : Long.parseLong(PathUtils.getBaseName(newest(earlier))) + 1;
            String name = String.format(Locale.ROOT, "%012d.zip", number);
            Map<Object, String> places = new HashMap<>();
            FolderChange.stageThenRename(path.resolve(name), staged -> {
                try (FileChannel file = FileChannel.open(staged, CREATE, WRITE);
                        ZipOutputStream zip =
                                new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)))) {
                    zip.setLevel(Deflater.NO_COMPRESSION);
                    fill(zip, name, draft, prepared, places);
                    zip.finish();
                    zip.flush();
                    file.force(true);
                }
            });
            placeByValue = places;
            Set<String> needed = new HashSet<>();
            places.values().forEach(place -> needed.add(place.substring(0, place.indexOf('/'))));
            for (Path zip : earlier) {
                if (!needed.contains(zip.getFileName().toString())) {
                    Files.delete(zip);
                }
            }
        } catch (IOException failed) {
            throw Failure.of("cannot write a draft to " + path, failed);
        }
    }

    public Draft read() {
        try {
            Properties index = index();
            return new Draft(folderIn(index), design(index, BASE), design(index, EDITED));
        } catch (IOException unreadable) {
            throw Failure.of("cannot read the draft in " + path, unreadable);
        }
    }

    /** False once something else, such as a cleaner, has removed it. */
    public boolean exists() {
        return Files.isDirectory(path);
    }

    /** Removes the draft for good. */
    public void delete() {
        try {
            // Oldest first, so that being killed halfway cannot bring back an earlier draft.
            for (Path zip : zipsIn(path)) {
                Files.delete(zip);
            }
            close();
            PathUtils.delete(path);
        } catch (IOException stuck) {
            throw Failure.of("cannot remove the draft in " + path, stuck);
        }
    }

    /** Leaves the draft for any window to recover. */
    @Override
    public void close() {
        if (lock.isOpen()) {
            IOUtils.closeQuietly(lock);
            HELD.remove(path);
        }
    }

    Summary summary() throws IOException {
        Properties index = index();
        return new Summary(
                path,
                index.getProperty("name", ""),
                folderIn(index),
                Files.getLastModifiedTime(newest(zipsIn(path))).toInstant());
    }

    private void fill(ZipOutputStream zip, String name, Draft draft, DraftTexts prepared, Map<Object, String> places)
            throws IOException {
        Properties index = new Properties();
        index.setProperty("name", draft.edited().name());
        draft.folder()
                .ifPresent(folder ->
                        index.setProperty("folder", folder.toAbsolutePath().toString()));
        Map<String, List<DraftFormat.Piece>> sides = Map.of(
                BASE, DraftFormat.piecesOf(draft.base(), draft.edited()),
                EDITED, DraftFormat.piecesOf(draft.edited(), draft.base()));
        for (Map.Entry<String, List<DraftFormat.Piece>> side : sides.entrySet()) {
            for (DraftFormat.Piece piece : side.getValue()) {
                String place = places.computeIfAbsent(piece.value(), placeByValue::get);
                if (place == null) {
                    String entry = Integer.toString(places.size());
                    place = name + "/" + entry;
                    zip.putNextEntry(new ZipEntry(entry));
                    try (InputStream content = prepared.contentOf(piece).open()) {
                        content.transferTo(zip);
                    }
                    places.put(piece.value(), place);
                }
                index.setProperty(side.getKey() + piece.key(), place);
            }
        }
        zip.putNextEntry(new ZipEntry(INDEX));
        index.store(zip, null);
    }

    private Project design(Properties index, String side) throws IOException {
        Map<String, Map<String, String>> entriesByZip = new HashMap<>();
        for (String key : index.stringPropertyNames()) {
            if (key.startsWith(side)) {
                String[] place = index.getProperty(key).split("/", 2);
                entriesByZip
                        .computeIfAbsent(place[0], zip -> new HashMap<>())
                        .put(key.substring(side.length()), place[1]);
            }
        }
        SortedMap<String, byte[]> pieces = new TreeMap<>();
        for (Map.Entry<String, Map<String, String>> wanted : entriesByZip.entrySet()) {
            try (ZipFile zip = new ZipFile(path.resolve(wanted.getKey()).toFile())) {
                for (Map.Entry<String, String> piece : wanted.getValue().entrySet()) {
                    pieces.put(piece.getKey(), ZipEntries.read(zip, piece.getValue()));
                }
            }
        }
        return DraftFormat.read(pieces);
    }

    private Properties index() throws IOException {
        try (ZipFile zip = new ZipFile(newest(zipsIn(path)).toFile())) {
            Properties index = new Properties();
            index.load(new ByteArrayInputStream(ZipEntries.read(zip, INDEX)));
            return index;
        }
    }

    private static Path newest(List<Path> zips) throws IOException {
        return zips.stream().reduce((older, newer) -> newer).orElseThrow(() -> new IOException("it is gone"));
    }

    private static Optional<Path> folderIn(Properties index) {
        return Optional.ofNullable(index.getProperty("folder")).map(Path::of);
    }
}
