package org.gridloom.model.store;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Reads a zip's entries, and holds each to its stated size and checksum, which {@link ZipFile} does not. */
public final class ZipEntries {
    private ZipEntries() {}

    public static void copy(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        CRC32 sum = new CRC32();
        try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), sum)) {
            if (IOUtils.copyLarge(in, out, 0, Math.max(0, entry.getSize()) + 1) != entry.getSize()
                    || sum.getValue() != entry.getCrc()) {
                throw new ZipException(
                        "'" + entry.getName() + "' is damaged: it has not the size and checksum that the zip states");
            }
        }
    }

    static byte[] read(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException(zip.getName() + " is damaged");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(zip, entry, bytes);
        return bytes.toByteArray();
    }
}
