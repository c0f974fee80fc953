package org.gridloom.exporters.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjDoubleConsumer;

/**
 * Real Oozie, HDFS and YARN in a child process, on free loopback ports, behind a Kerberos realm of their own. The child
 * ends as soon as its standard input closes, which also happens if this process is killed; its jobs and data go with it.
 */
public final class Sandbox implements AutoCloseable {
    private static final String SERVER = "org.gridloom.exporters.sandbox.server.SandboxServer";
    private static final Duration START_TIMEOUT = Duration.ofMinutes(3);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(15);

    private final Process process;
    private final Path work;
    private final Endpoints endpoints;
    private boolean hasSpark;

    /** The Hadoop configuration folder holds the realm's {@code krb5.conf} too. Only this user can read it and the keytab. */
    public record Endpoints(
            String oozie,
            String fileSystem,
            String resourceManager,
            String webHdfs,
            String hadoopConf,
            String principal,
            String keytab) {}

    private Sandbox(Process process, Path work, Endpoints endpoints) {
        this.work = work;
        this.process = process;
        this.endpoints = endpoints;
    }

    /**
     * Returns once the servers answer.
     *
     * @param libraries the folder of the servers' jars
     * @param progress hears what is being started, and the fraction done
     */
    public static Sandbox start(Path libraries, ObjDoubleConsumer<String> progress) throws IOException {
        if (!Files.isDirectory(libraries)) {
            throw new IOException("its libraries are missing from " + libraries);
        }
        // A temporary folder is its owner's alone, which is what keeps the keys private.
        Path work = Files.createTempDirectory("gridloom-sandbox").toAbsolutePath();
        Process process;
        try {
            process = launcher(libraries.toAbsolutePath(), work).start();
        } catch (IOException unstarted) {
            Leftovers.remove(work);
            throw unstarted;
        }
        progress.accept("Starting the sandbox", 0.05);
        String[] ready = awaitReady(process, work, progress);
        return new Sandbox(
                process, work, new Endpoints(ready[1], ready[2], ready[3], ready[4], ready[5], ready[6], ready[7]));
    }

    /** Makes the jars in the folder Oozie's share library for Spark, unless it has one. A failure ends the sandbox. */
    public synchronized void installSpark(Path jars, ObjDoubleConsumer<String> progress) throws IOException {
        if (!hasSpark) {
            progress.accept("Starting Spark in the sandbox", 0.85);
            process.getOutputStream().write((jars.toAbsolutePath() + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            awaitReady(process, work, progress);
            hasSpark = true;
        }
    }

    private static String[] awaitReady(Process process, Path work, ObjDoubleConsumer<String> progress)
            throws IOException {
        CompletableFuture<?> deadline = CompletableFuture.runAsync(
                process::destroyForcibly,
                CompletableFuture.delayedExecutor(START_TIMEOUT.toSeconds(), TimeUnit.SECONDS));
        // Opened now, since the folder goes when the process does.
        try (InputStream log = Files.newInputStream(work.resolve("server.log"))) {
            BufferedReader reports = process.inputReader(UTF_8);
            for (String line = reports.readLine(); line != null; line = reports.readLine()) {
                String[] words = line.split("\t", -1);
                if (words[0].equals("progress")) {
                    progress.accept(words[1], Double.parseDouble(words[2]));
                } else if (words[0].equals("ready")) {
                    return words;
                } else if (words[0].equals("failed")) {
                    throw new IOException(words[1]);
                }
            }
            throw new IOException("its process ended"
                    + new String(log.readAllBytes(), UTF_8)
                            .lines()
                            .filter(line -> line.matches("\\S.*"))
                            .reduce((earlier, later) -> later)
                            .map(last -> " after: " + last)
                            .orElse(""));
        } catch (IOException | RuntimeException failed) {
            stop(process, work);
            throw failed;
        } finally {
            deadline.cancel(false);
        }
    }

    public Endpoints endpoints() {
        return endpoints;
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    @Override
    public void close() {
        stop(process, work);
    }

    private static void stop(Process process, Path work) {
        try {
            process.getOutputStream().close();
            process.waitFor(STOP_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        } catch (IOException alreadyGone) {
            // Whatever is left of it is ended below.
        }
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        Leftovers.remove(work);
    }

    private static ProcessBuilder launcher(Path libraries, Path work) throws IOException {
        // YARN puts these two paths into commands and lists as they are, so a space or a comma would cut them.
        String javaHome = Files.createSymbolicLink(work.resolve("java"), Path.of(System.getProperty("java.home")))
                .toString();
        Path linkedLibraries = Files.createSymbolicLink(work.resolve("libraries"), libraries);
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(javaHome, "bin", "java").toString(),
                "-Xmx900m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--add-opens=java.security.jgss/sun.security.krb5=ALL-UNNAMED",
                "-Djava.net.preferIPv4Stack=true",
                "-Duser.timezone=UTC",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + Files.createDirectory(work.resolve("tmp")),
                "-Djdk.net.hosts.file=" + hostsFile(work),
                "-cp",
                ownClasses() + File.pathSeparator + libraries + File.separator + "*",
                SERVER,
                work.toString(),
                linkedLibraries.toString());
        Map<String, String> environment = builder.environment();
        // The user's own Hadoop settings and secrets must not leak into the sandbox's jobs.
        environment.keySet().removeIf(name -> name.matches("(HADOOP|YARN|OOZIE|SPARK|GRIDLOOM)_.*|KRB5.*|CLASSPATH"));
        environment.put(Leftovers.MARK, work.getFileName().toString());
        environment.put("JAVA_HOME", javaHome);
        // Any of these would beat LANG, and give the servers and jobs another encoding or other rules of case.
        environment.keySet().removeIf(name -> name.startsWith("LC_"));
        environment.put("LANG", "C.UTF-8");
        environment.put(
                "PATH",
                String.join(
                        File.pathSeparator,
                        work.resolve("bin").toString(),
                        Path.of(javaHome, "bin").toString(),
                        environment.getOrDefault("PATH", "")));
        return builder.directory(work.toFile())
                .redirectError(work.resolve("server.log").toFile());
    }

    /** Hadoop binds to whatever the machine's name resolves to, so in the child that is loopback. */
    private static Path hostsFile(Path work) throws IOException {
        String name = new String(
                        new ProcessBuilder("uname", "-n")
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .strip();
        return Files.writeString(work.resolve("hosts"), "127.0.0.1 localhost\n127.0.0.1 " + name + "\n");
    }

    static Path ownClasses() throws IOException {
        try {
            return Path.of(Sandbox.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException impossible) {
            throw new IOException(impossible);
        }
    }
}
