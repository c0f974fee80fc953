package org.gridloom.app.operations;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.app.testing.FaultyProxy;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.oozie.Manifest;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.run.Slice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.text.BusinessDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a failed run to a mended one, on the real Oozie. */
class OperatingTest {
    @TempDir
    Path folder;

    private OnSandbox project(String name) {
        return new OnSandbox(folder.resolve("p"), name);
    }

    private static List<String> succeeded(String out) {
        return out.lines()
                .filter(line -> line.endsWith(": succeeded"))
                .map(line -> line.strip().replace(": succeeded", ""))
                .toList();
    }

    @Test
    void partOfAWorkflowRuns() {
        OnSandbox project = project("parts")
                .write(
                        "",
                        "workflows/w.yaml",
                        """
      steps:
        a: {type: no-op}
        inner: {workflow: w/inner, after: a}
        c: {type: no-op, after: inner}
        aside: {type: no-op, after: a}
      """,
                        "workflows/w/inner.yaml",
                        "steps: {x: {type: no-op}, y: {type: no-op, after: x}}");
        assertThat(succeeded(project.out("submit", "--wait", "--step", "y")))
                .containsExactlyInAnyOrder("w/inner", "w/inner/y");
        assertThat(succeeded(project.out("submit", "--wait", "--from", "y")))
                .containsExactlyInAnyOrder("w/inner", "w/inner/y", "w/c");
        assertThat(succeeded(project.out("submit", "--wait", "--up-to", "x")))
                .containsExactlyInAnyOrder("w/a", "w/inner", "w/inner/x");
        assertThat(project.out("status").lines()).hasSize(3).allMatch(line -> line.contains(" w  succeeded "));
    }

    @Test
    void failureInAChildIsDiagnosedAndRerunWithoutRepeatingOrDeleting() throws Exception {
        Path log = folder.resolve("log");
        OnSandbox project = project("mend")
                .write(
                        "",
                        "workflows/w.yaml",
                        """
      steps:
        first: {type: command, with: {commands: sh bin/say.sh first}}
        inner: {workflow: w/inner, after: first}
        later: {type: no-op, after: inner}
      """,
                        "workflows/w/inner.yaml",
                        "steps:\n  crash: {type: command, with: {commands: 'sh job/crash.sh ${run:date}'}}",
                        "files/bin/say.sh",
                        "echo $1 >> " + log,
                        "files/job/crash.sh",
                        "echo no such table >&2; exit 3");
        Invocation submit = project.run("submit", "--wait", "--date", "2024-05-06");
        String id = OnSandbox.startedId(submit.out());
        assertThat(submit.exitCode()).isEqualTo(1);
        assertThat(submit.out()).endsWith(" FAILED\n").doesNotContain("later");
        assertThat(submit.err()).contains("inner.yaml:2: step w/inner/crash: ", "no such table", "2024-05-06");
        assertThat(project.out("status")).contains(id + "  w  failed");
        assertThat(project.out("logs", id, "--step", "crash")).contains("no such table");
        assertThat(project.out("logs", id)).contains(id);

        project.edit("files/job/crash.sh", "exit 3", "echo mended $1 >> " + log);
        assertThat(project.run("rerun", id, "--wait").err()).contains("step w/inner/crash");
        assertThat(project.out("rerun", id, "--updated", "--wait"))
                .contains("Changed: ", "w/later: succeeded")
                .doesNotContain(": failed")
                .endsWith(id + " SUCCEEDED\n");
        assertThat(Files.readAllLines(log)).containsExactly("first", "mended 2024-05-06");
        assertThat(project.run("rerun", id).err()).contains("only a workflow's run that failed");
    }

    @Test
    void rerunGoesOnAfterAHandledFailureInParallelBranches() {
        String move =
                "{type: oozie-fs, after: start, with: {operations: [move /tmp/branches/%s /tmp/branches/%<s-moved]}}";
        OnSandbox project = project("branches")
                .write("", "workflows/w.yaml", """
      steps:
        start: {type: no-op}
        left: %s
        right: %s
        alarm: {type: no-op, after-failure: [left, right]}
        end: {type: no-op, after: [left, right]}
      """.formatted(move.formatted("a"), move.formatted("b")));
        OnSandbox.storage().touch("/tmp/branches/a");
        Invocation submit = project.run("submit", "--wait");
        assertThat(submit.out())
                .as(submit.err())
                .contains("w/alarm: succeeded", "w/right: failed")
                .doesNotContain("w/end");
        OnSandbox.storage().touch("/tmp/branches/b");
        // A second move of a would fail.
        assertThat(project.out("rerun", OnSandbox.startedId(submit.out()), "--wait"))
                .contains("w/end: succeeded");
    }

    @Test
    void runIsSuspendedResumedAndStopped() throws Exception {
        OnSandbox project = project("nap")
                .write("", "workflows/w.yaml", "steps: {nap: {type: command, with: {commands: sleep 600}}}");
        String id = OnSandbox.startedId(project.out("submit"));
        SharedSandbox.await("it runs", () -> project.out("status", id).contains("nap  running"));
        assertThat(project.out("suspend", id)).contains("suspended");
        assertThat(project.out("resume", id)).contains("running");
        assertThat(project.out("kill", id)).contains("killed");
        assertThat(project.out("status")).contains(id + "  w  killed");
    }

    @Test
    void protectedGridShowsTheChangeAndNeedsAYes() throws Exception {
        OnSandbox project = project("guarded")
                .write("", "workflows/w.yaml", "steps: {a: {type: no-op}}")
                .edit("gridloom.yaml", "{oozie:", "{protected: true, oozie:");
        assertThat(project.run("submit").err()).contains("nothing was changed", "--yes");
        assertThat(project.out("status")).isEmpty();
        project.out("submit", "--yes", "--wait");
        assertThat(project.out("submit", "--preview")).contains("No file has changed.");
        assertThat(project.edit("workflows/w.yaml", "{a:", "{b:").out("submit", "--preview"))
                .contains("Changed: ", "workflow.xml");
        assertThat(project.out("status").lines()).hasSize(1);
    }

    @Test
    void protectedGridShowsTheValuesThatDifferFromThoseDeployed() throws Exception {
        OnSandbox project = project("compared")
                .write(
                        "definition-sets: {default: {values: {root: /tmp/compared, unused: private}}}\n",
                        "workflows/w.yaml",
                        "steps: {a: {type: oozie-fs, with: {operations: 'mkdir ${def:root}/${secret:token}'}}, b: {type: no-op}}")
                .edit("gridloom.yaml", "{oozie:", "{protected: true, oozie:");
        Submission.Planned planned = new Submission(
                        ProjectFolder.open(project.folder()).project(),
                        GridChoice.of("local"),
                        new Request.Once("w", BusinessDate.now(), Slice.WHOLE),
                        Map.of(),
                        Map.of("token", "hush"))
                .plan(SharedSandbox.CLUSTERS, Progress.UNHEARD);
        String upload = SharedSandbox.oozie()
                .getJobInfo(planned.start(Progress.UNHEARD).id())
                .getAppPath()
                .replace("workflows/w", "");
        assertThat(String.join("\n", SharedSandbox.lines(upload + Manifest.FILE)))
                .contains("${secret:token}")
                .doesNotContain("hush", "private");

        project.edit("gridloom.yaml", "/tmp/compared", "/tmp/moved").edit("workflows/w.yaml", "/${secret:token}", "");
        assertThat(project.out("submit", "--preview"))
                .contains(
                        "Against what is deployed: 1 job",
                        "`root` changed: 1 job on local",
                        "- mkdir /tmp/compared/${secret:token}",
                        "+ mkdir /tmp/moved");
    }

    @Test
    void secretStaysOutOfUploadsAndReports() throws Exception {
        Project project = Designs.project(
                        "", "w", "steps: {tell: {type: command, with: {commands: 'ls /missing/${secret:token}'}}}")
                .withName("hush");
        Request.Order order = new Request.Once("w", LocalDateTime.of(2024, 1, 1, 0, 0), Slice.WHOLE);
        assertThat(new Submission(project, GridChoice.of(Grid.SANDBOX), order, Map.of(), Map.of()).missingSecrets())
                .containsExactly("token");
        Run run = new Submission(project, GridChoice.of(Grid.SANDBOX), order, Map.of(), Map.of("token", "s3cr&et<"))
                .plan(SharedSandbox.CLUSTERS, Progress.UNHEARD)
                .start(Progress.UNHEARD);
        RunStatus last = run.follow(status -> {});
        assertThat(run.cluster().details(last.failures().get(0)))
                .contains("/missing/***")
                .doesNotContain("s3cr");
        assertThat(last + run.cluster().log(run.id())).doesNotContain("s3cr");
        assertThat(OnSandbox.storage().list("gridloom/hush").orElseThrow())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(OnSandbox.storage().firstLines("gridloom/hush/" + file.path(), 1000))
                        .noneMatch(line -> line.contains("s3cr")));
    }

    @Test
    void standbyNameNodeIsPassedOver() throws Exception {
        Path settings = Files.createDirectory(folder.resolve("conf"));
        PathUtils.copyDirectory(Path.of(SharedSandbox.endpoints().hadoopConf().toString()), settings);
        int closed;
        try (ServerSocket gone = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            closed = gone.getLocalPort();
        }
        Files.writeString(
                settings.resolve("hdfs-site.xml"),
                Map.of(
                                "dfs.nameservices",
                                "pair",
                                "dfs.ha.namenodes.pair",
                                "one,two",
                                "dfs.namenode.rpc-address.pair.one",
                                "127.0.0.1:" + closed,
                                "dfs.namenode.rpc-address.pair.two",
                                URI.create(SharedSandbox.endpoints().fileSystem())
                                        .getAuthority(),
                                "dfs.client.failover.proxy.provider.pair",
                                "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider")
                        .entrySet()
                        .stream()
                        .map(entry -> "<property><name>" + entry.getKey() + "</name><value>" + entry.getValue()
                                + "</value></property>")
                        .collect(joining("", "<configuration>", "</configuration>")));
        assertThat(project("pair")
                        .write("")
                        .edit(
                                "gridloom.yaml",
                                SharedSandbox.endpoints().hadoopConf().toString(),
                                settings.toString())
                        .edit("gridloom.yaml", SharedSandbox.endpoints().fileSystem(), "hdfs://pair")
                        .out("connect"))
                .contains("File system: hdfs://pair", "Deploy path: hdfs://pair/");
    }

    @Test
    void tlsCertificateMustComeFromTheGridsAuthorities() throws Exception {
        Path keys = folder.resolve("keys.p12");
        assertThat(new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "keytool")
                                        .toString(),
                                "-genkeypair",
                                "-keyalg",
                                "EC",
                                "-alias",
                                "own",
                                "-dname",
                                "CN=localhost",
                                "-ext",
                                "san=dns:localhost,ip:127.0.0.1",
                                "-keystore",
                                keys.toString(),
                                "-storepass",
                                "secret")
                        .start()
                        .waitFor())
                .isZero();
        KeyStore store = KeyStore.getInstance(keys.toFile(), "secret".toCharArray());
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, "secret".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        Path authority = Files.writeString(
                folder.resolve("own.pem"),
                "-----BEGIN CERTIFICATE-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(store.getCertificate("own").getEncoded())
                        + "\n-----END CERTIFICATE-----\n");
        try (FaultyProxy oozie = new FaultyProxy(SharedSandbox.endpoints().oozie(), tls.getServerSocketFactory());
                FaultyProxy files =
                        new FaultyProxy(SharedSandbox.endpoints().webHdfs(), tls.getServerSocketFactory())) {
            OnSandbox project = project("tls")
                    .write("")
                    .edit(
                            "gridloom.yaml",
                            "oozie: '" + SharedSandbox.endpoints().oozie(),
                            "web-hdfs: '" + files.address().replace("http:", "https:") + "', oozie: '"
                                    + oozie.address().replace("http:", "https:"));
            assertThat(project.run("connect").err().lines())
                    .hasSize(2)
                    .allMatch(line -> line.contains("TLS certificate is not trusted"));
            assertThat(project.edit("gridloom.yaml", "web-hdfs:", "certificates: '" + authority + "', web-hdfs:")
                            .out("connect"))
                    .contains("Oozie: https://", "File system: https://");
        }
    }

    @Test
    void connectionTestNamesThePartThatFails() throws Exception {
        OnSandbox project = project("probe").write("", "workflows/w.yaml", "steps: {a: {type: no-op}}");
        assertThat(project.out("connect"))
                .contains("Login: as ", "version 5.2.1", "File system: hdfs://", "Deploy path: ");
        try (FaultyProxy proxy = new FaultyProxy(SharedSandbox.endpoints().oozie())) {
            project.edit("gridloom.yaml", SharedSandbox.endpoints().oozie(), proxy.address());
        }
        Invocation test = project.run("connect");
        assertThat(test.exitCode()).isEqualTo(1);
        assertThat(test.err())
                .startsWith("Oozie failed: ")
                .containsIgnoringCase("refused")
                .hasLineCount(1);
    }
}
