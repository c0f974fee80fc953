package org.gridloom.model.design;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The bytes of a file, which may stay on disk until they are needed. */
public sealed interface FileContent {
    InputStream open() throws IOException;

    static FileContent of(String text) {
        return new InMemory(text.getBytes(UTF_8));
    }

    default byte[] readAll() throws IOException {
        try (InputStream in = open()) {
            return in.readAllBytes();
        }
    }

    /** The version tells what the file held at one time from what it held at another; it is empty if unknown. */
    record OnDisk(Path path, String version) implements FileContent {
        public OnDisk(Path path) {
            this(path, "");
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }
    }

    final class InMemory implements FileContent {
        private final byte[] bytes;

        /** Takes the array over; the caller must not change it. */
        public InMemory(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof InMemory that && Arrays.equals(bytes, that.bytes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(bytes);
        }
    }
}
