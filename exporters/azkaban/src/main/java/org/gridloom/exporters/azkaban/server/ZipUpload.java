package org.gridloom.exporters.azkaban.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;

/** Sends an export as a zip, from a temporary file so that its size costs no memory. */
final class ZipUpload implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("gridloom-upload");
    private final Path zip = folder.resolve("export.zip");
    private final AtomicLong sent = new AtomicLong();
    private final Queue<InputStream> opened = new ConcurrentLinkedQueue<>();

    ZipUpload() throws IOException {}

    Call pack(String project, FileTree export, Progress progress) throws IOException {
        progress.report("Packing", 0);
        Destination.write(export, zip);
        long size = Files.size(zip);
        return new Call(server -> request(server, project, size), List.of(), () -> {
            long bytes = sent.get();
            progress.report("Uploading", (double) bytes / size);
            return bytes;
        });
    }

    private HttpRequest.Builder request(URI server, String project, long size) {
        String boundary = UUID.randomUUID().toString();
        String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=";
        String head = part + "\"ajax\"\r\n\r\nupload\r\n"
                + part + "\"project\"\r\n\r\n" + project + "\r\n"
                + part + "\"file\"; filename=\"" + zip.getFileName() + "\"\r\nContent-Type: application/zip\r\n\r\n";
        return HttpRequest.newBuilder(server.resolve("manager"))
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(BodyPublishers.concat(
                        BodyPublishers.ofString(head),
                        BodyPublishers.fromPublisher(BodyPublishers.ofInputStream(this::openCounting), size),
                        BodyPublishers.ofString("\r\n--" + boundary + "--\r\n")));
    }

    private InputStream openCounting() {
        sent.set(0);
        try {
            InputStream in = Files.newInputStream(zip);
            opened.add(in);
            return new ProxyInputStream(in) {
                @Override
                protected void afterRead(int count) {
                    sent.addAndGet(Math.max(count, 0));
                }
            };
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Java's client leaves a body open when its request is cut short. */
    @Override
    public void close() throws IOException {
        for (InputStream in : opened) {
            in.close();
        }
        PathUtils.deleteDirectory(folder);
    }
}
