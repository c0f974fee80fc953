package org.gridloom.exporters.azkaban.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridloom.exporters.azkaban.server.FaultyServer.reply;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.azkaban.testing.TestAzkaban;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the real server cannot be made to do: break down, or answer as a later version. */
class FaultsTest {
    private static final String PASSWORD = "t0p <h&dden>";
    private static final String SESSION = "5e55-10n";
    private static final Duration SHORT = Duration.ofSeconds(1);

    private final FaultyServer fake = new FaultyServer(reply(200, """
            {"session.id": "%s", "projectId": 1, "flows": [{"flowId": "w"}], "executions": [], "version": "2"}
            """.formatted(SESSION)));

    @AfterEach
    void stop() {
        fake.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | {"error": "Installation Failed.", "version": "3"} | : Installation Failed.
            200 | {"status": "error", "message": "Not allowed"}     | : Not allowed
            200 | {}                                                | does not know the request
            200 | <html><h1>Welcome</h1></html>                     | not Azkaban's: Welcome
            400 | {"error": "Bad zip<br>a.job &amp; b.job"}         | HTTP 400: Bad zip a.job & b.job
            403 | {"error": "No write access"}                      | HTTP 403: No write access
            410 | {"error": "Project is deleted"}                   | HTTP 410: Project is deleted
            500 | {"error": "Out of space"}                         | HTTP 500: Out of space
            500 | <html><h2>Missing required parameter</h2></html>  | HTTP 500: Missing required parameter
            """)
    void explainsEachShapeOfRefusal(int status, String body, String message) {
        fake.on("export.zip", reply(status, body));
        assertFails(() -> logIn().upload("p", export(1), Progress.UNHEARD), message)
                .hasMessageStartingWith("cannot upload project p at " + fake.address());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"error\": \"session\"}",
                "{\"status\": \"error\", \"action\": \"login\"}",
                "Login error. Need username and password",
                "<form><input type=\"password\"></form>"
            })
    void renewsALoginOnlyOnce(String expired) {
        fake.on("cancelFlow", reply(200, expired));
        assertFails(() -> logIn().cancel(1), "does not accept the login");
        assertThat(fake.requestsWith("action=login")).hasSize(2);
    }

    @Test
    void readsTheAnswersOfLaterVersions() {
        fake.onceOn("fetchprojectflows", reply(200, "{\"error\": \"Project p doesn't exist.\"}"));
        fake.on("action=create", reply(200, "{\"status\": \"success\"}"));
        fake.on("export.zip", reply(200, "{\"version\": \"4\", \"warn\": \"<b>Xmx</b> is high\"}"));
        fake.on("scheduleCronFlow", reply(200, "{\"status\": \"success\", \"scheduleId\": 9}"));
        fake.on("fetchSchedule", reply(200, """
                {"schedule": {"scheduleId": "9", "nextExecTime": "soon", "cronExpression": "0 0 3 ? * *"}}"""));
        fake.on("fetchexecflow", reply(200, "{\"execid\": 1, \"status\": \"HIBERNATING\", \"endTime\": -1}"));
        AzkabanServer server = logIn();
        List<String> heard = new ArrayList<>();
        server.upload("p", export(1), (doing, fraction) -> heard.add(doing));
        assertThat(heard).endsWith("Uploaded, with a warning: Xmx is high");
        assertThat(fake.requestsWith("action=create")).hasSize(1);
        assertThat(server.schedule("p", "w", new Recurrence.Cron("0 0 3 ? * *"), RunOptions.DEFAULT))
                .isEqualTo(new Schedule(9, "soon", "0 0 3 ? * *"));
        assertThat(fake.requestsWith("cronExpression=0+0+3+%3F+*+*")).hasSize(1);
        assertThat(server.run(1).standing()).isEqualTo(new Standing(State.UNKNOWN, Optional.empty(), Optional.empty()));
    }

    @Test
    void keepsSecretsOutOfMessagesThatEchoTheRequest() {
        FaultyServer.Answer echo =
                (request, exchange) -> reply(400, request.cookie() + " " + PASSWORD + " " + request.text())
                        .give(request, exchange);
        RunOptions options = RunOptions.DEFAULT.withParameters(Map.of("secret.key", "hush hush"));
        fake.on("executeFlow", echo);
        assertFails(() -> logIn().execute("p", "w", options), "session.id=***").hasMessageNotContaining("hush");
        assertThat(options.toString()).doesNotContain("hush");
        fake.on("action=login", echo);
        assertFails(this::logIn, "password=***");
    }

    @Test
    void neverRepeatsAnExecuteThatWentUnanswered() {
        for (FaultyServer.Answer loss : List.of(FaultyServer.HANG_UP, FaultyServer.SILENCE)) {
            fake.on("executeFlow", loss);
            assertFails(() -> logIn(SHORT).execute("p", "w", RunOptions.DEFAULT), "No run has appeared")
                    .hasMessageContaining("gridloom.request.id=");
        }
        fake.on("executeFlow", (request, exchange) -> {
            fake.on("fetchFlowExecutions", reply(503, ""));
            exchange.close();
        });
        assertFails(() -> logIn(SHORT).execute("p", "w", RunOptions.DEFAULT), "Whether the run started is unknown");
        assertThat(fake.requestsWith("executeFlow")).hasSize(3);
    }

    @Test
    void givesUpOnAReplyThatStallsOrNeverEnds() {
        fake.on("fetchexecflow", (request, exchange) -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
            FaultyServer.SILENCE.give(request, exchange);
        });
        assertFails(() -> logIn(SHORT).run(1), "no answer within 1.0 s");
        fake.on("fetchexecflow", (request, exchange) -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 20]);
            }
        });
        assertFails(() -> logIn().run(1), "larger than 64 MB");
    }

    @Test
    void reportsAnUploadThatIsCut() {
        fake.onUpload(exchange -> {
            exchange.getRequestBody().readNBytes(1000);
            exchange.close();
        });
        assertFails(() -> logIn().upload("p", export(8 << 20), Progress.UNHEARD), "the connection broke");
    }

    @Test
    void interruptionBreaksOffAnUpload() {
        Thread uploader = Thread.currentThread();
        CompletableFuture<Void> cancelled = new CompletableFuture<>();
        CompletableFuture<Boolean> arrivedWhole = new CompletableFuture<>();
        fake.onUpload(exchange -> {
            uploader.interrupt();
            cancelled.join();
            try {
                exchange.getRequestBody().readAllBytes();
                arrivedWhole.complete(true);
            } catch (IOException cut) {
                arrivedWhole.complete(false);
            }
        });
        assertFails(() -> logIn().upload("p", export(32 << 20), Progress.UNHEARD), "cancelled");
        assertThat(Thread.interrupted()).isTrue();
        cancelled.complete(null);
        assertThat(arrivedWhole.join()).isFalse();
    }

    @Test
    void followsNoRedirect() {
        try (FaultyServer other = new FaultyServer(reply(200, "{}"))) {
            fake.on("action=login", (request, exchange) -> {
                exchange.getResponseHeaders().add("Location", other.address() + "/in?token=abc");
                reply(307, "").give(request, exchange);
            });
            assertFails(this::logIn, "redirects to " + other.address() + "/in, which");
            assertThat(other.requestsWith("")).isEmpty();
        }
    }

    @Test
    void refusesAnUntrustedCertificate(@TempDir Path folder)
            throws IOException, InterruptedException, GeneralSecurityException {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        "keys",
                        "-storepass",
                        "testing")
                .directory(folder.toFile())
                .start()
                .waitFor();
        char[] storePassword = "testing".toCharArray();
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(folder.resolve("keys").toFile(), storePassword), storePassword);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        HttpsServer https = HttpsServer.create(FaultyServer.ANY_LOOPBACK_PORT, 0);
        https.setHttpsConfigurator(new HttpsConfigurator(tls));
        https.start();
        try {
            String address = "https://127.0.0.1:" + https.getAddress().getPort();
            assertFails(() -> TestAzkaban.logIn(address, "me", PASSWORD, Duration.ofMinutes(1)), "no trusted TLS");
        } finally {
            https.stop(0);
        }
    }

    @Test
    void explainsAWrongAddress() {
        for (String address : List.of(
                "",
                "ftp://127.0.0.1",
                fake.address() + "?a",
                fake.address().replace("//", "//me:t0p@"),
                "http://a b")) {
            assertFails(() -> TestAzkaban.logIn(address, "me", PASSWORD, SHORT), "must be like https://host:8443");
        }
        fake.close();
        assertFails(this::logIn, "cannot connect");
    }

    @Test
    void keepsThePathOfAServerBehindAProxy() {
        TestAzkaban.logIn(fake.address() + "/azkaban", "me", PASSWORD, Duration.ofMinutes(1))
                .flows("p");
        assertThat(fake.requestsWith(""))
                .extracting(request -> request.uri().getPath())
                .containsExactly("/azkaban/", "/azkaban/manager");
    }

    private AzkabanServer logIn() {
        return logIn(Duration.ofMinutes(1));
    }

    private AzkabanServer logIn(Duration timeout) {
        return TestAzkaban.logIn(fake.address(), "me", PASSWORD, timeout);
    }

    private static FileTree export(int bytes) {
        byte[] incompressible = new byte[bytes];
        new Random(1).nextBytes(incompressible);
        FileTree tree = new FileTree(new Problems());
        tree.add("lib/a.jar", new FileContent.InMemory(incompressible), Address.PROJECT);
        return tree;
    }

    private static AbstractThrowableAssert<?, ?> assertFails(ThrowingCallable call, String message) {
        return assertThatThrownBy(call)
                .isInstanceOf(Failure.class)
                .hasNoCause()
                .hasMessageContaining(message)
                .hasMessageNotContainingAny("t0p", "dden", SESSION);
    }
}
