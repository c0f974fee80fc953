package org.gridloom.exporters.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Failure;

/** A grid's file system. Each call opens and closes its own connection. */
final class GridFiles {
    private static final int PREVIEW_BYTES = 64 << 10;

    private final String address;
    private final String user;
    private final Duration timeout;

    private interface Use<T> {
        T of(FileSystem files) throws IOException;
    }

    GridFiles(String address, String user, Duration timeout) {
        this.address = address;
        this.user = user;
        this.timeout = timeout;
    }

    /** Uploads to a new folder below the parent, which appears only once it is complete, and returns its full path. */
    String upload(FileTree tree, String parent, Progress progress) {
        return using("cannot upload to " + address, files -> {
            String version = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                            .withZone(ZoneOffset.UTC)
                            .format(Instant.now())
                    + "-" + UUID.randomUUID().toString().substring(0, 8);
            Path folder = files.makeQualified(new Path(parent, version));
            Path staged = new Path(folder.getParent(), "_" + version);
            int done = 0;
            for (Map.Entry<String, FileContent> file : tree.files().entrySet()) {
                progress.report(
                        "Uploading " + file.getKey(),
                        (double) done++ / tree.files().size());
                try (InputStream in = file.getValue().open();
                        OutputStream out = files.create(new Path(staged + "/" + file.getKey()), false)) {
                    in.transferTo(out);
                }
            }
            if (!files.rename(staged, folder)) {
                throw new IOException("cannot rename " + staged);
            }
            return folder.toString();
        });
    }

    List<String> firstLines(String path, int count) {
        return using("cannot read " + path, files -> {
            List<String> lines = new ArrayList<>();
            for (FileStatus file :
                    files.exists(new Path(path)) ? files.listStatus(new Path(path)) : new FileStatus[0]) {
                if (file.isFile()
                        && lines.size() < count
                        && !file.getPath().getName().matches("[_.].*")) {
                    try (InputStream in = files.open(file.getPath())) {
                        new String(in.readNBytes(PREVIEW_BYTES), UTF_8)
                                .lines()
                                .limit((long) count - lines.size())
                                .forEach(lines::add);
                    }
                }
            }
            return lines;
        });
    }

    private <T> T using(String attempt, Use<T> use) {
        Configuration settings = new Configuration();
        Stream.of(
                        "ipc.client.connect.timeout",
                        "ipc.client.rpc-timeout.ms",
                        "ipc.ping.interval",
                        "dfs.client.socket-timeout",
                        "dfs.datanode.socket.write.timeout")
                .forEach(key -> settings.setLong(key, timeout.toMillis()));
        settings.setInt("ipc.client.connect.max.retries", 1);
        settings.setInt("ipc.client.connect.max.retries.on.timeouts", 1);
        // Closing a file otherwise sleeps 400 ms before it asks again whether the last block has arrived.
        settings.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 10);
        settings.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
        try (FileSystem files = FileSystem.newInstance(URI.create(address), settings, user)) {
            return use.of(files);
        } catch (IOException | IllegalArgumentException failed) {
            throw new Failure(attempt + ": " + OozieCluster.reason(failed), failed);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new Failure(attempt + ": cancelled", cancelled);
        }
    }
}
