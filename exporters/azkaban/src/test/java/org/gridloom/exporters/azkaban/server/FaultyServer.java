package org.gridloom.exporters.azkaban.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Gives chosen requests a faulty answer, and the rest a usual one. */
final class FaultyServer implements AutoCloseable {
    static final InetSocketAddress ANY_LOOPBACK_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    static final Answer HANG_UP = (request, exchange) -> exchange.close();
    static final Answer SILENCE = (request, exchange) -> Thread.sleep(Long.MAX_VALUE);

    private final HttpServer http;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, Answer> faults = new ConcurrentHashMap<>();
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private volatile HttpHandler uploads;

    record Request(String method, URI uri, Map<String, List<String>> headers, byte[] body) {
        String text() {
            return uri + " " + new String(body, UTF_8);
        }

        String cookie() {
            return headers.getOrDefault("Cookie", List.of("")).get(0);
        }
    }

    interface Answer {
        void give(Request request, HttpExchange exchange) throws IOException, InterruptedException;
    }

    FaultyServer(Answer usual) {
        uploads = exchange -> answer(exchange, usual);
        try {
            http = HttpServer.create(ANY_LOOPBACK_PORT, 0);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        http.setExecutor(threads);
        http.createContext("/", exchange -> {
            if (String.valueOf(exchange.getRequestHeaders().getFirst("Content-Type"))
                    .startsWith("multipart")) {
                uploads.handle(exchange);
            } else {
                answer(exchange, usual);
            }
        });
        http.start();
    }

    static FaultyServer inFrontOf(String address) {
        return new FaultyServer((request, exchange) -> {
            HttpResponse<String> response = forward(request, address);
            reply(response.statusCode(), response.body()).give(request, exchange);
        });
    }

    static HttpResponse<String> forward(Request request, String address) throws IOException, InterruptedException {
        HttpRequest.Builder copy = HttpRequest.newBuilder(URI.create(address + request.uri()))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Connection", "close")
                .method(request.method(), HttpRequest.BodyPublishers.ofByteArray(request.body()));
        for (String header : List.of("Cookie", "Content-Type", "X-Requested-With")) {
            request.headers().getOrDefault(header, List.of()).forEach(value -> copy.header(header, value));
        }
        return HttpClient.newHttpClient().send(copy.build(), HttpResponse.BodyHandlers.ofString());
    }

    static Answer reply(int status, String body) {
        return (request, exchange) -> {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
            exchange.close();
        };
    }

    /** For the requests whose address or body holds the text. */
    void on(String text, Answer fault) {
        faults.put(text, fault);
    }

    void onceOn(String text, Answer fault) {
        on(text, (request, exchange) -> {
            faults.remove(text);
            fault.give(request, exchange);
        });
    }

    /** Takes over before an upload's body is read. */
    void onUpload(HttpHandler fault) {
        uploads = fault;
    }

    List<Request> requestsWith(String text) {
        return requests.stream()
                .filter(request -> request.text().contains(text))
                .toList();
    }

    String address() {
        return "http://127.0.0.1:" + http.getAddress().getPort();
    }

    @Override
    public void close() {
        threads.shutdownNow();
        http.stop(0);
    }

    private void answer(HttpExchange exchange, Answer usual) throws IOException {
        Request request = new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI(),
                exchange.getRequestHeaders(),
                exchange.getRequestBody().readAllBytes());
        requests.add(request);
        try {
            faults.entrySet().stream()
                    .filter(fault -> request.text().contains(fault.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(usual)
                    .give(request, exchange);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }
}
