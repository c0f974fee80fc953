package org.gridloom.exporters.oozie.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.gridloom.exporters.api.Storage;

/** A grid's files. */
public record GridStorage(GridConnection connection) implements Storage {
    private static final int PREVIEW_BYTES = 64 << 10;
    private static final int MOST_FILES = 100_000;

    @Override
    public Optional<String> refusal(String path) {
        return Optional.of("it lies outside the sandbox")
                .filter(any -> connection.grid().isSandbox()
                        && connection.reachable(path).matches("(?!file:)\\w+:.*"));
    }

    @Override
    public Optional<List<Entry>> list(String path) {
        return connection.files("cannot read " + path, path, files -> {
            Path folder = files.makeQualified(at(path));
            List<Entry> entries = new ArrayList<>();
            try {
                for (Deque<Path> pending = new ArrayDeque<>(List.of(folder));
                        !pending.isEmpty() && entries.size() < MOST_FILES; ) {
                    for (FileStatus file : files.listStatus(pending.remove())) {
                        String within = folder.toUri()
                                .relativize(file.getPath().toUri())
                                .getPath();
                        pending.addAll(file.isDirectory() ? List.of(file.getPath()) : List.of());
                        entries.addAll(
                                file.isDirectory()
                                        ? List.of()
                                        : List.of(new Entry(
                                                within,
                                                file.getLen(),
                                                Instant.ofEpochMilli(file.getModificationTime()))));
                    }
                }
            } catch (FileNotFoundException missing) {
                return Optional.empty();
            }
            return Optional.of(entries);
        });
    }

    @Override
    public void touch(String path) {
        connection.files("cannot write " + path, path, files -> {
            files.create(at(path), true).close();
            return path;
        });
    }

    @Override
    public void delete(String path) {
        connection.files("cannot delete " + path, path, files -> files.delete(at(path), true));
    }

    @Override
    public List<String> firstLines(String path, int count) {
        return connection.files("cannot read " + path, path, files -> {
            List<String> lines = new ArrayList<>();
            for (FileStatus file : files.exists(at(path)) ? files.listStatus(at(path)) : new FileStatus[0]) {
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

    private Path at(String path) {
        return new Path(connection.reachable(path));
    }
}
