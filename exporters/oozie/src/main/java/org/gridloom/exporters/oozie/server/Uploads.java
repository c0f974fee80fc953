package org.gridloom.exporters.oozie.server;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.oozie.Manifest;
import org.gridloom.exporters.oozie.StartFiles;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;

/** The folders to which a grid's applications are uploaded. Each upload gets a new one, so nothing that runs is ever changed. */
final class Uploads {
    private static final Pattern VERSION = Pattern.compile("(.*/\\d{8}-\\d{6}-\\p{XDigit}{8})(?:/+(.*))?");
    private static final int EARLIER_ONES_SEARCHED = 30;

    private final GridConnection connection;
    private final Map<String, Manifest> manifests = new ConcurrentHashMap<>();

    /**
     * Where a job's application lies.
     *
     * @param path within the upload
     */
    record Place(String path, Manifest manifest) {}

    Uploads(GridConnection connection) {
        this.connection = connection;
    }

    /** The folder of all the design's uploads, as its jobs name it. */
    String folderOf(ResolvedProject design) {
        Grid grid = connection.grid();
        String path = connection
                .reachable(grid.deployPath().isEmpty() ? StartFiles.projectFolder(design) : grid.deployPath())
                .replaceFirst("/+$", "");
        return path.matches("\\w+:.*")
                ? path
                : connection.require(grid.fileSystem(), "file-system")
                        + (path.startsWith("/") ? "" : "/user/" + connection.user() + "/")
                        + path;
    }

    /** The folder appears only once it is complete. */
    String upload(ResolvedProject design, SortedMap<String, FileContent> contents, Progress progress) {
        String version = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                        .withZone(ZoneOffset.UTC)
                        .format(Instant.now())
                + "-" + UUID.randomUUID().toString().substring(0, 8);
        String appRoot = folderOf(design) + "/" + version;
        try {
            return connection.files("cannot upload to " + folderOf(design), appRoot, files -> {
                int done = 0;
                for (Map.Entry<String, FileContent> file : contents.entrySet()) {
                    progress.report("Uploading " + file.getKey(), (double) done++ / contents.size());
                    try (InputStream in = file.getValue().open();
                            OutputStream out = files.create(new Path(hidden(appRoot) + "/" + file.getKey()), false)) {
                        copy(in, out);
                    }
                }
                rename(files, hidden(appRoot), at(appRoot));
                return appRoot;
            });
        } catch (Failure failed) {
            remove(hidden(appRoot), appRoot);
            throw failed;
        }
    }

    /** Takes an upload that nothing runs from away again. */
    void discard(String appRoot) {
        remove(at(appRoot), appRoot);
    }

    /** While it is hidden, Oozie refuses to start anything from it. */
    void setHidden(String appRoot, boolean hide) {
        connection.files(
                "cannot move " + appRoot,
                appRoot,
                files -> rename(files, hide ? at(appRoot) : hidden(appRoot), hide ? hidden(appRoot) : at(appRoot)));
    }

    void discardHidden(String appRoot) {
        remove(hidden(appRoot), appRoot);
    }

    /** A job that Gridloom did not upload has no manifest. */
    Place placeOf(String appPath) {
        Matcher parts = VERSION.matcher(Objects.requireNonNullElse(appPath, ""));
        return parts.matches() && !connection.reachable(parts.group(1)).matches("\\w+:.*")
                ? new Place(Objects.requireNonNullElse(parts.group(2), ""), manifest(parts.group(1)))
                : new Place(appPath, Manifest.NONE);
    }

    /** The newest of the design's recent uploads that passes the test. */
    Optional<Manifest> latest(ResolvedProject design, Predicate<Manifest> test) {
        String folder = folderOf(design);
        FileStatus[] all = connection.files(
                "cannot read " + folder,
                folder,
                files -> files.exists(at(folder)) ? files.listStatus(at(folder)) : new FileStatus[0]);
        return Stream.of(all)
                .map(file -> folder + "/" + file.getPath().getName())
                .filter(VERSION.asMatchPredicate())
                .sorted(Comparator.reverseOrder())
                .limit(EARLIER_ONES_SEARCHED)
                .map(this::manifest)
                .filter(test)
                .findFirst();
    }

    private Manifest manifest(String appRoot) {
        return manifests.computeIfAbsent(
                appRoot,
                any -> connection.files("cannot read " + appRoot, appRoot, files -> {
                    try (InputStream in = files.open(at(appRoot + "/" + Manifest.FILE))) {
                        return Manifest.read(in);
                    } catch (FileNotFoundException | AccessControlException notOurs) {
                        return Manifest.NONE;
                    }
                }));
    }

    private static void copy(InputStream in, OutputStream out) throws IOException {
        do {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("cancelled");
            }
        } while (IOUtils.copyLarge(in, out, 0, 1 << 20) > 0);
    }

    private static boolean rename(FileSystem files, Path from, Path to) throws IOException {
        if (!files.rename(from, to)) {
            throw new IOException("cannot rename " + from);
        }
        return true;
    }

    /** What cannot be removed does no harm, since nothing uses it. */
    private void remove(Path folder, String appRoot) {
        boolean cancelled = Thread.interrupted();
        try {
            connection.files("cannot remove " + appRoot, appRoot, files -> files.delete(folder, true));
        } catch (Failure unreachable) {
            System.getLogger("gridloom").log(System.Logger.Level.DEBUG, unreachable.getMessage());
        } finally {
            if (cancelled) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Path hidden(String appRoot) {
        return at(RelativePath.parent(appRoot) + "/_" + RelativePath.fileName(appRoot));
    }

    private Path at(String path) {
        return new Path(connection.reachable(path));
    }
}
