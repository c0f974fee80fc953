package org.gridloom.exporters.sandbox.server;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;

/** The sandbox's own process. It reports on standard output, one tab-separated line at a time. */
public final class SandboxServer {
    static final String LOOPBACK = "127.0.0.1";

    private SandboxServer() {}

    /** Takes the folder to work in and the folder of the jars. */
    public static void main(String[] arguments) throws IOException {
        Path work = Path.of(arguments[0]);
        Path libraries = Path.of(arguments[1]);
        PrintStream reports = System.out;
        System.setOut(System.err);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(work)));
        Thread starter = new Thread(() -> start(work, libraries, reports), "starter");
        starter.setUncaughtExceptionHandler((thread, failure) -> reports.println(
                "failed\t" + String.valueOf(failure).lines().findFirst().orElse("")));
        starter.start();
        System.in.transferTo(OutputStream.nullOutputStream());
        end(work);
    }

    private static void start(Path work, Path libraries, PrintStream reports) {
        try {
            MiniHadoop hadoop = new MiniHadoop(work, libraries);
            reports.println("progress\tStarting HDFS\t0.15");
            hadoop.startFileSystem();
            reports.println("progress\tStarting YARN\t0.45");
            Configuration client = hadoop.startYarn();
            reports.println("progress\tStarting Oozie\t0.65");
            String oozie = new MiniOozie(work.resolve("oozie"), client).start(libraries);
            reports.println(String.join(
                    "\t", "ready", oozie, client.get("fs.defaultFS"), client.get("yarn.resourcemanager.address")));
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Halts, since the servers' own shutdown takes long and would only tidy data that is being removed. */
    private static void end(Path work) {
        for (int round = 0; round < 2; round++) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            FileUtil.fullyDelete(work.toFile(), true);
        }
        Runtime.getRuntime().halt(0);
    }
}
