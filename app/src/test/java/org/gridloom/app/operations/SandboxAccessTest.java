package org.gridloom.app.operations;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.kerby.kerberos.kerb.client.KrbClient;
import org.apache.kerby.kerberos.kerb.client.KrbConfig;
import org.apache.kerby.kerberos.kerb.keytab.Keytab;
import org.gridloom.app.Main;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Storage;
import org.gridloom.exporters.sandbox.Sandbox;
import org.gridloom.model.design.Grid;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Who can use the sandbox, and what it leaves behind. The limit only keeps a fault from hanging the build. */
@Timeout(600)
class SandboxAccessTest {
    private static final String NO_OP = "steps: {a: {type: no-op}}";

    @TempDir
    Path folder;

    private final Sandbox.Endpoints sandbox = SharedSandbox.endpoints();

    /** Hadoop's clients as they come, in a process that has never heard of Kerberos. */
    static final class Stranger {
        private Stranger() {}

        public static void main(String[] addresses) {
            Configuration settings = new Configuration();
            settings.set("yarn.resourcemanager.address", addresses[1]);
            tell(
                    "HDFS",
                    () -> FileSystem.get(URI.create(addresses[0]), settings)
                            .exists(new org.apache.hadoop.fs.Path("/")));
            tell("YARN", () -> {
                YarnClient yarn = YarnClient.createYarnClient();
                yarn.init(settings);
                yarn.start();
                return yarn.getApplications();
            });
        }

        private static void tell(String server, Callable<?> call) {
            try {
                System.out.println(server + " answered " + call.call());
            } catch (Exception refused) {
                System.out.println(server + ": " + refused.getMessage());
            }
        }
    }

    private OnSandbox project() {
        return new OnSandbox(folder.resolve("project"), "access").write("", "workflows/w.yaml", NO_OP);
    }

    private Process start(Class<?> main, Object... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:-UsePerfData",
                                "-Dgridloom.home=" + System.getProperty("gridloom.home"),
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(arguments))
                .map(Object::toString)
                .toList());
        builder.environment().put("KRB5CCNAME", "FILE:" + folder.resolve("tickets"));
        return builder.redirectErrorStream(true).start();
    }

    private String outputOf(int exitCode, Class<?> main, Object... arguments) throws Exception {
        Process process = start(main, arguments);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        return output;
    }

    /** The whole reply, to a request that the JDK cannot add a login to. Empty if the server hangs up. */
    private static String ask(int port, String request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(60_000);
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nHost: localhost:" + port + "\r\nConnection: close\r\n\r\n")
                            .getBytes(ISO_8859_1));
            try {
                return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
            } catch (SocketException hungUp) {
                return "";
            }
        }
    }

    @Test
    void oozieAndWebHdfsRefuseACallerWhoOnlyStatesTheUsersName() throws IOException {
        String name = "user.name=" + SharedSandbox.endpoints().principal().replaceFirst("@.*", "");
        int oozie = URI.create(sandbox.oozie()).getPort();
        for (String request :
                List.of("GET /oozie/versions", "GET /oozie/v2/admin/configuration", "POST /oozie/v2/jobs")) {
            assertThat(ask(oozie, request + "?" + name)).as(request).startsWith("HTTP/1.1 401");
        }
        assertThat(ask(oozie, "GET /oozie/callback?id=a@b&status=OK")).startsWith("HTTP/1.1 404");
        assertThat(ask(URI.create(sandbox.webHdfs()).getPort(), "GET /webhdfs/v1/?op=LISTSTATUS&" + name))
                .startsWith("HTTP/1.1 401");
    }

    @Test
    void hdfsAndYarnRefuseAClientWithoutKerberos() throws Exception {
        assertThat(outputOf(0, Stranger.class, sandbox.fileSystem(), sandbox.resourceManager()))
                .contains("HDFS: SIMPLE authentication is not enabled", "YARN: SIMPLE authentication is not enabled");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void noPortShowsAPageOrTakesAnApplication() throws IOException {
        List<Integer> guarded = new ArrayList<>();
        for (int port : SharedSandbox.ports()) {
            for (String page : List.of(
                    "/",
                    "/conf",
                    "/jmx",
                    "/logs/",
                    "/stacks",
                    "/logLevel",
                    "/static/",
                    "/fsck",
                    "/ws/v1/node",
                    "/ws/v1/cluster/apps")) {
                assertThat(ask(port, "GET " + page))
                        .as("%s on port %d", page, port)
                        .doesNotContainPattern("^HTTP/1.1 [235]");
            }
            if (ask(port, "POST /ws/v1/cluster/apps/new-application").startsWith("HTTP/1.1 401")) {
                guarded.add(port);
            }
        }
        assertThat(guarded)
                .as("the web ports of the name node, the resource manager, the node manager, and the data node's two")
                .hasSize(5);
    }

    @Test
    void keysLieInAFolderThatOnlyTheUserCanOpen() throws IOException {
        Path work = Path.of(sandbox.hadoopConf()).getParent();
        assertThat(Path.of(sandbox.keytab())).startsWith(work);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(work)))
                .isEqualTo("rwx------");
    }

    @Test
    void connectsWithAKeytabByEitherWayToTheFiles() throws IOException {
        OnSandbox project = project();
        assertThat(project.out("connect"))
                .contains("as " + sandbox.principal() + ", with Kerberos", "File system: hdfs:");
        project.edit("gridloom.yaml", "login:", "web-hdfs: '" + sandbox.webHdfs() + "', login:");
        assertThat(project.out("connect")).contains("File system: http:");
    }

    @Test
    void connectsWithATicketAndSaysWhenThereIsNone() throws Exception {
        Path project = project()
                .edit(
                        "gridloom.yaml",
                        ", principal: '" + sandbox.principal() + "', keytab: '" + sandbox.keytab() + "'",
                        "")
                .folder();
        assertThat(outputOf(1, Main.class, "connect", project, "--grid", "local"))
                .isEqualTo(
                        "Login failed: there is no valid Kerberos ticket; run kinit, or give the grid a principal and a keytab\n");

        KrbClient kinit = new KrbClient(new KrbConfig());
        kinit.setKdcRealm(sandbox.principal().replaceFirst(".*@", ""));
        kinit.setKdcHost("127.0.0.1");
        kinit.setAllowUdp(false);
        kinit.setKdcTcpPort(Integer.parseInt(Files.readString(Path.of(sandbox.hadoopConf(), "krb5.conf"))
                .replaceFirst("(?s).*kdc = 127.0.0.1:(\\d+).*", "$1")));
        kinit.init();
        kinit.storeTicket(
                kinit.requestTgt(sandbox.principal(), Path.of(sandbox.keytab()).toFile()),
                folder.resolve("tickets").toFile());

        assertThat(outputOf(0, Main.class, "connect", project, "--grid", "local"))
                .contains("as " + sandbox.principal() + ", with Kerberos");
    }

    @Test
    void wrongKeytabIsNamed() throws IOException {
        Keytab keys = Keytab.loadKeytab(Path.of(sandbox.keytab()).toFile());
        keys.getKeytabEntries(keys.getPrincipals().get(0)).get(0).getKey().getKeyData()[0] ^= 1;
        Path stale = folder.resolve("stale.keytab");
        keys.store(stale.toFile());
        OnSandbox project = project().edit("gridloom.yaml", sandbox.keytab(), stale.toString());
        Invocation connect = project.run("connect");
        assertThat(connect.exitCode()).isEqualTo(1);
        assertThat(connect.err()).contains("the key in " + stale + " is not the current one of " + sandbox.principal());

        project.edit("gridloom.yaml", "principal: '", "principal: 'other-");
        assertThat(project.run("connect").err()).contains("the keytab " + stale + " holds no key for other-");
    }

    @Test
    void brokenKerberosSettingsOfOneGridSpoilNoOther() throws IOException {
        Path conf = Designs.write(
                folder.resolve("conf"), "core-site.xml", "<configuration/>", "krb5.conf", "[libdefaults]\n}\n");
        assertThat(project()
                        .edit("gridloom.yaml", "conf: '" + sandbox.hadoopConf(), "conf: '" + conf)
                        .run("connect")
                        .err())
                .contains("Kerberos is not set up by " + conf.resolve("krb5.conf"));
        project().out("connect");
    }

    @Test
    void submitGoesByTheLoginWhateverTheSystemCallsTheUser() {
        String own = System.setProperty("user.name", "Jo.Doe@corp");
        try {
            project().out("submit", "--wait");
        } finally {
            System.setProperty("user.name", own);
        }
    }

    @Test
    void jobsReachHdfsAndTheirOutputIsGathered() {
        OnSandbox project = project()
                .write(
                        "",
                        "workflows/w.yaml",
                        """
                steps:
                  a: {type: hadoop-shell, with: {commands: [sh copy.sh]}}
                """,
                        "files/copy.sh",
                        "echo carried | hadoop fs -put -f - /tmp/access.txt\nhdfs dfs -cat /tmp/access.txt | tr a-z A-Z\n");
        String id = OnSandbox.startedId(project.out("submit", "--wait"));
        assertThat(SharedSandbox.lines("/tmp/access.txt")).containsExactly("carried");
        assertThat(project.out("logs", id, "--step", "a")).contains("CARRIED");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void killedAppLeavesNothing() throws Exception {
        Process app = start(Main.class, "submit", napping(), "--grid", Grid.SANDBOX, "--wait");
        try {
            assertKillLeavesNothing(app.toHandle());
        } finally {
            app.destroyForcibly();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void secondSandboxWorksBesideTheFirstAndLeavesNothingWhenKilled() throws Exception {
        try (Clusters second = new Clusters()) {
            Storage other = second.storage(Grid.named(Grid.SANDBOX), Progress.UNHEARD);
            for (int round = 0; round < 2; round++) {
                other.touch("/tmp/second/" + round);
                project().out("connect");
            }
            assertThat(OnSandbox.storage().list("/tmp/second")).isEmpty();
            SharedSandbox.submission(
                            ProjectFolder.open(napping()).project(), LocalDateTime.of(2024, 3, 1, 0, 0), Map.of())
                    .plan(second, Progress.UNHEARD)
                    .start(Progress.UNHEARD);
            assertKillLeavesNothing(second.sandbox(Progress.UNHEARD).process());
        }
        project().out("connect");
    }

    /** Its step sleeps, and so does a process that has left the step's family. */
    private Path napping() {
        return Designs.write(
                folder.resolve("napping"),
                "gridloom.yaml",
                "format: 1\n",
                "workflows/w.yaml",
                "steps: {nap: {type: command, with: {commands: sh nap.sh}}}",
                "files/nap.sh",
                """
                (setsid sleep 600 >/dev/null 2>&1 & echo $! > '%1$s/orphan')
                pwd > '%1$s/place'
                touch '%1$s/asleep'
                sleep 600
                """.formatted(folder));
    }

    private void assertKillLeavesNothing(ProcessHandle victim) throws Exception {
        SharedSandbox.await("the step has begun", () -> Files.exists(folder.resolve("asleep")));
        Path work = Path.of(
                Files.readString(folder.resolve("place")).replaceFirst("(?s)(.*/gridloom-sandbox\\d+)/.*", "$1"));
        List<ProcessHandle> all = new ArrayList<>(victim.descendants().toList());
        all.add(ProcessHandle.of(Long.parseLong(
                        Files.readString(folder.resolve("orphan")).strip()))
                .orElseThrow());
        assertThat(work).isDirectory();
        assertThat(all).hasSizeGreaterThan(4).allMatch(SandboxAccessTest::runs);

        victim.destroyForcibly();

        SharedSandbox.await("all have ended", () -> all.stream().noneMatch(SandboxAccessTest::runs));
        assertThat(work).doesNotExist();
    }

    /** Java counts a process as alive until its parent has collected it. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
