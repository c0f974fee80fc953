package org.gridloom.app.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.Submission;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.oozie.server.GridConnection;
import org.gridloom.exporters.sandbox.Sandbox;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.run.Slice;

/** One sandbox for all tests of this JVM. It ends with the JVM, like any other. */
public final class SharedSandbox {
    public static final Clusters CLUSTERS = new Clusters();

    private SharedSandbox() {}

    public static Sandbox.Endpoints endpoints() {
        return CLUSTERS.sandbox(Progress.UNHEARD).endpoints();
    }

    /** The project's only workflow, whole, on the sandbox. */
    public static Submission submission(Project project, LocalDateTime businessDate, Map<String, String> parameters) {
        return new Submission(
                project,
                GridChoice.of(Grid.SANDBOX),
                new Request.Once("", businessDate, Slice.WHOLE),
                parameters,
                Map.of());
    }

    public static List<String> lines(String path) {
        return CLUSTERS.storage(Grid.named(Grid.SANDBOX), Progress.UNHEARD).firstLines(path, 100);
    }

    /** Logged in, like the client and the files that it hands out. */
    public static GridConnection connection() {
        return CLUSTERS.connection(Grid.named(Grid.SANDBOX), Progress.UNHEARD);
    }

    public static void put(String path, String text) throws IOException {
        connection().files("cannot write " + path, path, files -> {
            try (OutputStream out = files.create(new org.apache.hadoop.fs.Path(path))) {
                out.write(text.getBytes(UTF_8));
            }
            return path;
        });
    }

    public static OozieClient oozie() {
        return connection().client();
    }

    public static List<Integer> ports() throws IOException {
        return listeners(CLUSTERS.sandbox(Progress.UNHEARD).process()).stream()
                .map(address -> Integer.parseInt(address.replaceFirst(".*:", ""), 16))
                .toList();
    }

    /** All TCP addresses that it listens on, in hexadecimal. Only Linux tells. */
    public static List<String> listeners(ProcessHandle server) throws IOException {
        Path process = Path.of("/proc", Long.toString(server.pid()));
        List<String> open;
        try (Stream<Path> descriptors = Files.list(process.resolve("fd"))) {
            open = descriptors.map(SharedSandbox::target).toList();
        }
        List<String> table = new ArrayList<>(Files.readAllLines(process.resolve("net/tcp")));
        table.addAll(
                Files.exists(process.resolve("net/tcp6"))
                        ? Files.readAllLines(process.resolve("net/tcp6"))
                        : List.of());
        return table.stream()
                .map(line -> line.strip().split("\\s+", -1))
                .filter(columns -> columns[3].equals("0A") && open.contains("socket:[" + columns[9] + "]"))
                .map(columns -> columns[1])
                .toList();
    }

    private static String target(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }

    /** Settings that declare the running sandbox as an ordinary grid called {@code local}. */
    public static String asGrid() {
        return "grids: {local: {oozie: '%s', file-system: '%s', resource-manager: '%s', hadoop-conf: '%s', login: kerberos, principal: '%s', keytab: '%s'}}\n"
                .formatted(
                        endpoints().oozie(),
                        endpoints().fileSystem(),
                        endpoints().resourceManager(),
                        endpoints().hadoopConf(),
                        endpoints().principal(),
                        endpoints().keytab());
    }

    /** Waits for something that the servers do. The limit only keeps a fault from hanging the build. */
    public static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int poll = 0; !condition.call(); poll++) {
            assertThat(poll).as("waiting until " + what).isLessThan(600);
            Thread.sleep(200);
        }
    }
}
