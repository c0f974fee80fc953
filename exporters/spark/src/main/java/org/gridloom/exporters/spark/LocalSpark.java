package org.gridloom.exporters.spark;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.zip.CRC32;
import org.apache.commons.io.FileUtils;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.problem.Failure;

/** A Spark home in a cache, which the user's own Maven fills on first use. It is there whole or not at all. */
public final class LocalSpark {
    /** Keeps a driver out of the network's reach. */
    static final Map<String, String> LOOPBACK_ONLY = Map.of(
            "spark.driver.host", "127.0.0.1", "spark.driver.bindAddress", "127.0.0.1", "spark.ui.enabled", "false");

    private static final String LIBRARIES = "libraries.xml";
    private static final String SUBMIT = "spark-submit.sh";
    private static final String UNFINISHED = "unfinished-";
    private static final String FETCHING = "Starting Spark for the first time: fetching 250 MB with Maven";
    private static final double USUAL_DOWNLOADS = 600;
    private static final int COMMAND_NOT_FOUND = 127;

    /** A file lock keeps out other processes, but not other threads. */
    private static final Lock INSTALLING = new ReentrantLock();

    private final Path cache;
    private final Path home;

    public LocalSpark(Path cache) {
        CRC32 recipe = new CRC32();
        List.of(LIBRARIES, SUBMIT).forEach(name -> recipe.update(Scratch.resource(name)));
        this.cache = cache.toAbsolutePath();
        this.home = this.cache.resolve("spark-" + Long.toHexString(recipe.getValue()));
    }

    public static LocalSpark inUserCache() {
        return new LocalSpark(Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
                .resolve("gridloom"));
    }

    /** The one that an add-on has put into the folder, which then need not be writable. */
    public static Optional<LocalSpark> installedIn(Path folder) {
        return Optional.of(new LocalSpark(folder)).filter(spark -> Files.isDirectory(spark.home));
    }

    /** Maven has no PySpark or SparkR to give, so only applications for the JVM run. */
    public static boolean canRun(String application) {
        return !application.strip().matches("(?is).*\\.(py|r)");
    }

    /** Fetches Spark if it must; an interrupt gives that up. */
    public Path home(Progress progress) {
        try {
            if (!Files.isDirectory(home)) {
                installAlone(progress);
            }
            return home;
        } catch (IOException failed) {
            throw Failure.of("cannot install Spark in " + cache, failed);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new Failure("the fetching of Spark was cancelled", cancelled);
        }
    }

    public Path jars(Progress progress) {
        return home(progress).resolve("jars");
    }

    private void installAlone(Progress progress) throws IOException, InterruptedException {
        progress.report(FETCHING, 0);
        Path lockFile = Files.createDirectories(cache).resolve("spark.lock");
        INSTALLING.lockInterruptibly();
        try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            if (!Files.isDirectory(home)) {
                install(progress);
            }
        } finally {
            INSTALLING.unlock();
        }
    }

    private void install(Progress progress) throws IOException, InterruptedException {
        try (DirectoryStream<Path> abandoned = Files.newDirectoryStream(cache, UNFINISHED + "*")) {
            abandoned.forEach(folder -> FileUtils.deleteQuietly(folder.toFile()));
        }
        // A name of its own, since the Maven of a killed Gridloom may write for a moment longer.
        Path staged = Files.createTempDirectory(cache, UNFINISHED);
        try {
            fetch(staged.resolve("jars"), progress);
            Scratch.installScript(SUBMIT, staged.resolve("bin/spark-submit"));
            Files.move(staged, home, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileUtils.deleteQuietly(staged.toFile());
        }
    }

    private static void fetch(Path jars, Progress progress) throws IOException, InterruptedException {
        Scratch scratch = Scratch.create();
        Files.write(scratch.work().resolve("pom.xml"), Scratch.resource(LIBRARIES));
        AtomicInteger downloads = new AtomicInteger();
        List<String> errors = new ArrayList<>();
        int exit = new Child(scratch, List.of("mvn", "--batch-mode", "-DoutputDirectory=" + jars), line -> {
                    if (line.contains("Downloaded from")) {
                        progress.report(FETCHING, -Math.expm1(-downloads.incrementAndGet() / USUAL_DOWNLOADS));
                    } else if (line.startsWith("[ERROR]")) {
                        errors.add(line);
                    }
                })
                .await();
        if (exit == COMMAND_NOT_FOUND) {
            throw new Failure(
                    "Spark is fetched with Maven, and there is no mvn on the PATH; install Maven, or Gridloom's Spark add-on");
        }
        if (exit != 0 || !Files.isDirectory(jars)) {
            throw new Failure("Maven could not fetch Spark; check the network and Maven's settings: "
                    + errors.stream().findFirst().orElse("it exited with " + exit));
        }
    }
}
