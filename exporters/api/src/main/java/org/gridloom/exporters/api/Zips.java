package org.gridloom.exporters.api;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.SortedMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Failure;

/** Writes zips whose bytes depend on nothing but their files. */
public final class Zips {
    /** Marks the zips that a later export may replace. */
    static final String COMMENT = "Exported by Gridloom";

    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

    private Zips() {}

    public static FileContent inMemory(SortedMap<String, FileContent> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(files, bytes);
        } catch (IOException unreadable) {
            throw Failure.of("cannot pack a jar", unreadable);
        }
        return new FileContent.InMemory(bytes.toByteArray());
    }

    static void write(SortedMap<String, FileContent> files, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16))) {
            zip.setComment(COMMENT);
            for (Map.Entry<String, FileContent> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(FIXED_TIME);
                zip.putNextEntry(entry);
                try (InputStream in = file.getValue().open()) {
                    in.transferTo(zip);
                }
            }
        }
    }
}
