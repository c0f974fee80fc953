package org.gridloom.exporters.azkaban.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.gridloom.exporters.azkaban.server.AzkabanServer;
import org.gridloom.exporters.azkaban.server.Run;
import org.gridloom.model.design.Grid;
import org.gridloom.model.testing.Designs;

/**
 * A real Azkaban 2.5.0 in a process of its own. It listens on every interface and its executor has no login, so it
 * starts only in a JVM that {@code scripts/loopback-only/bin/java} has put into a network namespace.
 */
public final class TestAzkaban implements AutoCloseable {
    public static final String USER = "analyst";
    public static final String PASSWORD = "pa ss+w0rd=%";
    /** Not UTC, so that a test notices a time that is read in the wrong zone. */
    public static final ZoneId ZONE = ZoneId.of("Asia/Kolkata");

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long POLL_MILLIS = 50;

    private final Process process;
    private final Path log;
    private final int port;

    private TestAzkaban(Process process, Path log, int port) {
        this.process = process;
        this.log = log;
        this.port = port;
    }

    /** The server keeps all its files in the folder, and its output in {@code server.log} there. */
    public static TestAzkaban start(Path folder) {
        try {
            requireIsolation();
            int port = configure(folder);
            Path log = folder.resolve("server.log");
            TestAzkaban server = new TestAzkaban(launch(folder, log), log, port);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            await("Azkaban to start; see " + log, server::hasStarted);
            return server;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    public String address() {
        return "http://127.0.0.1:" + port;
    }

    public static AzkabanServer logIn(String address, String user, String password, Duration timeout) {
        Grid grid = Grid.named("test").withUser(user);
        return AzkabanServer.logIn(grid.withAccess(grid.access().withAzkaban(address)), password, timeout);
    }

    public AzkabanServer logIn() {
        return logIn(address(), USER, PASSWORD, PATIENCE);
    }

    public static Run awaitEnd(AzkabanServer server, long runId) {
        await("the end of run " + runId, () -> server.run(runId).standing().isOver());
        return server.run(runId);
    }

    public static void await(String what, BooleanSupplier condition) {
        long begun = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - begun > PATIENCE.toNanos()) {
                throw new AssertionError("gave up waiting for " + what);
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new AssertionError(interrupted);
            }
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> jobs = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        jobs.forEach(ProcessHandle::destroyForcibly);
    }

    private boolean hasStarted() {
        try {
            String output = new String(Files.readAllBytes(log), UTF_8);
            if (!process.isAlive() || output.contains("Exception in thread \"main\"")) {
                throw new AssertionError("Azkaban did not start:\n" + output);
            }
            return output.contains("Azkaban Exec Server started");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static void requireIsolation() throws IOException {
        boolean isolated = System.getenv("GRIDLOOM_LOOPBACK_ONLY") != null;
        for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            isolated &= device.isLoopback() || !device.isUp();
        }
        if (!isolated) {
            throw new IllegalStateException("The tests against Azkaban need a network namespace with only loopback ("
                    + Objects.requireNonNullElse(
                            System.getenv("GRIDLOOM_NAMESPACE_REFUSAL"),
                            "this JVM was not started by scripts/loopback-only/bin/java")
                    + "). Run them with Maven on Linux, with unshare and ip installed, as root or where user namespaces"
                    + " are allowed. To leave them out, pass -DexcludedGroups=azkaban-server");
        }
    }

    /** Returns the web server's port. */
    private static int configure(Path folder) throws IOException {
        for (String table : IOUtils.toString(TestAzkaban.class.getResource("tables.sql"), UTF_8)
                .split("\n", 0)) {
            Designs.write(folder, "sql/create." + table.split(" ", 4)[2] + ".sql", table);
        }
        Files.createDirectories(folder.resolve("web"));
        Files.createDirectories(folder.resolve("plugins/jobtypes"));
        Designs.write(folder, "sql/database.properties", "version=2.5", "users.xml", """
                <azkaban-users>
                  <user username="%s" password="%s" roles="admin"/>
                  <role name="admin" permissions="ADMIN"/>
                </azkaban-users>
                """.formatted(USER, PASSWORD));
        try (ServerSocket web = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
                ServerSocket executor = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            Designs.write(
                    folder, "conf/azkaban.properties", """
                    database.type=h2
                    h2.path=database/azkaban
                    database.sql.scripts.dir=sql
                    user.manager.class=azkaban.user.XmlUserManager
                    user.manager.xml.file=users.xml
                    web.resource.dir=web
                    mail.host=127.0.0.1
                    executor.host=127.0.0.1
                    executor.port=%s
                    jetty.use.ssl=false
                    jetty.port=%s
                    """.formatted(executor.getLocalPort(), web.getLocalPort()));
            return web.getLocalPort();
        }
    }

    private static Process launch(Path folder, Path log) throws IOException {
        Path jars = Path.of(System.getProperty("gridloom.home"), "exporters/azkaban/target/test-server");
        Designs.write(folder, "log4j.properties", """
                log4j.rootLogger=INFO, console
                log4j.appender.console=org.apache.log4j.ConsoleAppender
                log4j.appender.console.layout=org.apache.log4j.SimpleLayout
                """);
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:TieredStopAtLevel=1",
                        "--add-opens=java.base/java.lang=ALL-UNNAMED",
                        "-Duser.timezone=" + ZONE,
                        "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("temp")),
                        "-Dlog4j.configuration=file:log4j.properties",
                        "-cp",
                        jars + "/*",
                        "azkaban.webapp.AzkabanSingleServer",
                        "-conf",
                        "conf")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // The locale decides how Java encodes a job's arguments.
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder.start();
    }
}
