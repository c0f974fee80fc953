package org.gridloom.exporters.azkaban.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** One request and its reply, within limits of time and size. */
final class Transport {
    private static final int MAX_REPLY_MEGABYTES = 64;
    private static final long METER_MILLIS = 100;

    static {
        // Java reads this once, before its first request, and without it refuses the header that closes a connection.
        System.setProperty("jdk.httpclient.allowRestrictedHeaders", "connection");
    }

    private final HttpClient http;
    private final Duration timeout;

    Transport(Duration timeout, SSLContext trust) {
        this.timeout = timeout;
        // A redirect would take the password or the login along, or turn a POST into a GET.
        this.http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .sslContext(trust)
                .connectTimeout(timeout.dividedBy(2))
                .build();
    }

    Reply send(HttpRequest.Builder builder, Call.Meter meter, Redaction redaction) {
        if (Thread.currentThread().isInterrupted()) {
            throw CallFailed.refused("cancelled");
        }
        // An idle connection would hold one of Azkaban's few threads, and 20 MB of its heap.
        HttpRequest request = builder.header("Connection", "close").build();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Future<HttpResponse<Void>> pending = http.sendAsync(
                request,
                HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> chunk.ifPresent(bytes -> keep(bytes, body))));
        try {
            HttpResponse<Void> response = await(pending, meter);
            if (response.statusCode() / 100 == 3) {
                throw CallFailed.refused("the server redirects to "
                        + redaction.applyTo(redirectTarget(response))
                        + ", which is not followed; if that is Azkaban, give its address");
            }
            return Reply.of(response.statusCode(), body.toString(UTF_8), redaction);
        } catch (ExecutionException failed) {
            throw explained(failed.getCause(), request.uri(), redaction);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw CallFailed.outcomeUnknown("cancelled");
        } finally {
            pending.cancel(true);
        }
    }

    /** A request's own timeout would end with the reply's headers, and would cut off a long but steady upload. */
    private HttpResponse<Void> await(Future<HttpResponse<Void>> pending, Call.Meter meter)
            throws ExecutionException, InterruptedException {
        long sent = meter.read();
        long lastMovement = System.nanoTime();
        while (System.nanoTime() - lastMovement < timeout.toNanos()) {
            try {
                return pending.get(METER_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillWaiting) {
                long sentNow = meter.read();
                if (sentNow != sent) {
                    sent = sentNow;
                    lastMovement = System.nanoTime();
                }
            }
        }
        throw CallFailed.outcomeUnknown("no answer within " + timeout.toMillis() / 1000.0 + " s");
    }

    private static void keep(byte[] bytes, ByteArrayOutputStream body) {
        if (body.size() + bytes.length > MAX_REPLY_MEGABYTES << 20) {
            throw CallFailed.outcomeUnknown("the reply is larger than " + MAX_REPLY_MEGABYTES + " MB");
        }
        body.writeBytes(bytes);
    }

    /** Without the query, where a gateway may put tokens. */
    private static String redirectTarget(HttpResponse<Void> response) {
        return response.headers()
                .firstValue("Location")
                .orElse("another address")
                .replaceFirst("[?;#].*", "");
    }

    private static CallFailed explained(Throwable failure, URI address, Redaction redaction) {
        List<Throwable> causes = ExceptionUtils.getThrowableList(failure);
        Throwable root = causes.get(causes.size() - 1);
        String detail = redaction.applyTo(
                Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName()));
        if (root instanceof CallFailed explained) {
            return explained;
        }
        if (root instanceof UnresolvedAddressException) {
            return CallFailed.refused("the host " + address.getHost() + " is unknown; check the address");
        }
        if (failure instanceof ConnectException || failure instanceof HttpConnectTimeoutException) {
            return CallFailed.refused("cannot connect; check the address, and that the server runs");
        }
        if (causes.stream().anyMatch(SSLHandshakeException.class::isInstance)) {
            return CallFailed.refused(
                    "no trusted TLS connection (" + detail
                            + "); the server's certificate must name its host and come from an authority in the grid's certificates");
        }
        return CallFailed.outcomeUnknown("the connection broke (" + detail + ")");
    }
}
