package org.gridloom.exporters.sandbox.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.hadoop.conf.Configuration;
import org.gridloom.exporters.sandbox.Leftovers;

/**
 * The sandbox's own process. It reports on standard output, one tab-separated line at a time. A line on standard input
 * names a folder of Spark's jars to install.
 */
public final class SandboxServer {
    static final String LOOPBACK = "127.0.0.1";

    private SandboxServer() {}

    /** Takes the folder to work in and the folder of the jars. */
    public static void main(String[] arguments) throws IOException {
        Path work = Path.of(arguments[0]);
        Path libraries = Path.of(arguments[1]);
        PrintStream reports = System.out;
        System.setOut(System.err);
        Process watch = Leftovers.watch(work);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(watch)));
        BlockingQueue<String> sparkFolders = new LinkedBlockingQueue<>();
        Thread starter = new Thread(() -> serve(work, libraries, sparkFolders, reports), "starter");
        starter.setUncaughtExceptionHandler((thread, failure) -> reports.println(
                "failed\t" + String.valueOf(failure).lines().findFirst().orElse("")));
        starter.start();
        new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(sparkFolders::add);
        end(watch);
    }

    private static void serve(Path work, Path libraries, BlockingQueue<String> sparkFolders, PrintStream reports) {
        try {
            reports.println("progress\tStarting HDFS\t0.15");
            MiniRealm realm = new MiniRealm(work);
            realm.start();
            MiniHadoop hadoop = new MiniHadoop(work, libraries, realm);
            hadoop.startFileSystem();
            reports.println("progress\tStarting YARN\t0.45");
            Configuration client = hadoop.startYarn();
            reports.println("progress\tStarting Oozie\t0.65");
            MiniOozie oozie = new MiniOozie(work.resolve("oozie"), client, realm);
            String url = oozie.start(libraries);
            reports.println(String.join(
                    "\t",
                    "ready",
                    url,
                    client.get("fs.defaultFS"),
                    client.get("yarn.resourcemanager.address"),
                    hadoop.webHdfs(),
                    realm.clientFolder().toString(),
                    realm.userPrincipal(),
                    realm.userKeytab().toString()));
            oozie.installSpark(Path.of(sparkFolders.take()));
            reports.println("ready");
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Halts, since the servers' own shutdown takes long and would only tidy data that the watch then removes. */
    private static void end(Process watch) {
        for (int round = 0; round < 2; round++) {
            ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.pid() != watch.pid())
                    .forEach(ProcessHandle::destroyForcibly);
        }
        Runtime.getRuntime().halt(0);
    }
}
