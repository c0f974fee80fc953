package org.gridloom.exporters.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Faults that the real server does not produce on demand. */
class CarefulOozieClientTest {
    private final AtomicInteger submits = new AtomicInteger();
    private HttpServer server;

    private void submitTo(Consumer<HttpExchange> fault) throws IOException, OozieClientException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/oozie/versions", exchange -> {
            exchange.sendResponseHeaders(200, 3);
            exchange.getResponseBody().write("[2]".getBytes(UTF_8));
            exchange.close();
        });
        server.createContext("/oozie/v2/jobs", exchange -> {
            exchange.getRequestBody().readAllBytes();
            submits.incrementAndGet();
            fault.accept(exchange);
        });
        server.start();
        OozieClient client = new CarefulOozieClient(
                "http://127.0.0.1:" + server.getAddress().getPort() + "/oozie", Duration.ofSeconds(1));
        client.run(client.createConfiguration());
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void lostReplyIsNotAnsweredWithASecondSubmit() {
        assertThatThrownBy(() -> submitTo(HttpExchange::close)).isInstanceOf(OozieClientException.class);
        assertThat(submits).hasValue(1);
    }

    @Test
    void silentServerTimesOut() {
        assertThatThrownBy(() -> submitTo(exchange -> {})).hasRootCauseInstanceOf(SocketTimeoutException.class);
    }
}
