package org.gridloom.exporters.azkaban.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A request, before it has a server and a login.
 *
 * @param secrets values in it that no message may repeat
 */
record Call(Function<URI, HttpRequest.Builder> request, List<String> secrets, Meter meter) {
    /** Watches a long request from the thread that waits for it. */
    interface Meter {
        /** Reports the progress, and returns the bytes sent so far. */
        long read();
    }

    /** Only for reading: Java's client repeats a GET by itself when a connection breaks. */
    static Call get(String path, Map<String, String> fields) {
        return new Call(
                server -> HttpRequest.newBuilder(server.resolve(path + "?" + encoded(fields))), List.of(), () -> 0);
    }

    static Call post(String path, Map<String, String> fields) {
        return new Call(
                server -> HttpRequest.newBuilder(server.resolve(path))
                        .header("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")
                        .POST(HttpRequest.BodyPublishers.ofString(encoded(fields))),
                fields.entrySet().stream()
                        .filter(field -> field.getKey().startsWith("flowOverride[secret."))
                        .map(Map.Entry::getValue)
                        .toList(),
                () -> 0);
    }

    static String encoded(String value) {
        return URLEncoder.encode(value, UTF_8);
    }

    private static String encoded(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> encoded(field.getKey()) + "=" + encoded(field.getValue()))
                .collect(joining("&"));
    }
}
