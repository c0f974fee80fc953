package org.gridloom.exporters.spark;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.launcher.JavaModuleOptions;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.spark.sql.ConfinedFileSystem;
import org.gridloom.exporters.spark.sql.SqlProcess;
import org.gridloom.model.problem.Failure;

/** Runs SQL on the local Spark, in a process that reads local files and writes only in a temporary folder. */
public final class SparkSql {
    private static final Pattern NEEDS_METASTORE = Pattern.compile("(?i)\\bcreate\\s+(external\\s+)?table\\b");

    private final LocalSpark spark;

    /**
     * Local data that the statements can name.
     *
     * @param format one of Spark's, such as csv, json, parquet, orc, avro or text
     * @param schema columns such as {@code id INT, name STRING}; if empty, Spark finds them
     */
    public record Table(
            String alias,
            String format,
            String path,
            Map<String, String> options,
            String schema,
            Map<String, String> defaults,
            String firstRowsOf)
            implements Serializable {
        public Table {
            options = Map.copyOf(options);
            defaults = new TreeMap<>(defaults);
        }

        public Table(String alias, String format, Path path, Map<String, String> options) {
            this(alias, format, path.toAbsolutePath().toString(), options, "", Map.of(), "");
        }

        public Table withSchema(String columns) {
            return new Table(alias, format, path, options, columns, defaults, firstRowsOf);
        }

        /** Columns to add, each with its value, where the data lacks them. */
        public Table withDefaults(Map<String, String> columns) {
            return new Table(alias, format, path, options, schema, columns, firstRowsOf);
        }

        /** Keeps the first row of each partition of a window, and its number in a column {@code rn}. */
        public Table withFirstRowsOf(String window) {
            return new Table(alias, format, path, options, schema, defaults, window);
        }
    }

    /** The line is the one on which the text starts, counted from 1. */
    public record Statement(String text, int line) implements Serializable {}

    public record Query(List<Table> tables, List<Statement> statements, int rowLimit) implements Serializable {
        public Query {
            tables = List.copyOf(tables);
            statements = List.copyOf(statements);
            if (statements.isEmpty() || rowLimit < 0) {
                throw new IllegalArgumentException("a query needs a statement, and a row limit of 0 or more");
            }
        }
    }

    public sealed interface Result extends Serializable {}

    /** The first rows of the last statement, with each value as Spark casts it to text, and NULL for none. */
    public record Rows(List<String> columns, List<List<String>> rows, boolean hasMore) implements Result {}

    /** The line is 0 if no statement is at fault, as when a table cannot be read. */
    public record SqlError(String message, int line) implements Result {}

    public SparkSql(LocalSpark spark) {
        this.spark = spark;
    }

    /**
     * Waits for the result. The timeout starts once Spark is fetched; passing it is a {@link Failure}.
     *
     * @throws InterruptedException which also ends the process, or the fetching of Spark
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Ending the child has no result.
    public Result run(Query query, Duration timeout, Progress progress) throws InterruptedException {
        Path jars = spark.jars(progress);
        progress.report("Running the SQL", 1);
        AtomicReference<String> answer = new AtomicReference<>("");
        AtomicReference<String> lastLine = new AtomicReference<>("");
        CompletableFuture<Boolean> isLate =
                new CompletableFuture<Boolean>().completeOnTimeout(true, timeout.toMillis(), TimeUnit.MILLISECONDS);
        try {
            Scratch scratch = Scratch.create();
            Child child = new Child(
                    scratch,
                    command(query, jars, scratch),
                    line -> (line.startsWith(SqlProcess.ANSWER) ? answer : lastLine).set(line));
            isLate.thenRun(child::end);
            int exit = child.await();
            if (exit != 0 || answer.get().isEmpty()) {
                throw new Failure(
                        isLate.isDone()
                                ? "the SQL took more than " + timeout.toSeconds() + " seconds, so it was stopped"
                                : "Spark ended without an answer: " + lastLine.get());
            }
            return SerializationUtils.deserialize(
                    Base64.getDecoder().decode(answer.get().substring(SqlProcess.ANSWER.length())));
        } catch (IOException | URISyntaxException failed) {
            throw new Failure("cannot run Spark: " + failed.getMessage(), failed);
        } finally {
            isLate.complete(false);
        }
    }

    private static List<String> command(Query query, Path jars, Scratch scratch)
            throws IOException, URISyntaxException {
        Path ownClasses = Path.of(SparkSql.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> command = new ArrayList<>(List.of(
                "env",
                "SPARK_LOCAL_IP=127.0.0.1",
                "SPARK_LOCAL_DIRS=" + scratch.temporary(),
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData"));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptions().split(" ", -1)));
        settings(query, scratch).forEach((name, value) -> command.add("-D" + name + "=" + value));
        command.addAll(List.of(
                "-cp",
                ownClasses + File.pathSeparator + jars + File.separator + "*",
                SqlProcess.class.getName(),
                Files.write(scratch.folder().resolve("query"), SerializationUtils.serialize(query))
                        .toString()));
        return command;
    }

    private static Map<String, String> settings(Query query, Scratch scratch) {
        Map<String, String> settings = new HashMap<>(LocalSpark.LOOPBACK_ONLY);
        settings.put("java.io.tmpdir", scratch.temporary().toString());
        settings.put("file.encoding", "UTF-8");
        settings.put("spark.master", "local[2]");
        settings.put("spark.app.name", "preview");
        settings.put("spark.log.level", "OFF");
        settings.put("spark.sql.shuffle.partitions", "2");
        settings.put(ConfinedFileSystem.WRITABLE, scratch.folder().toString());
        List.of("file", "hdfs", "webhdfs", "swebhdfs", "viewfs", "ftp", "http", "https")
                .forEach(scheme ->
                        settings.put("spark.hadoop.fs." + scheme + ".impl", ConfinedFileSystem.class.getName()));
        // The metastore takes seconds to start, and only tables need it.
        if (query.statements().stream()
                .anyMatch(statement -> NEEDS_METASTORE.matcher(statement.text()).find())) {
            settings.put("spark.sql.catalogImplementation", "hive");
            settings.put("spark.hadoop.javax.jdo.option.ConnectionURL", "jdbc:derby:memory:metastore;create=true");
            settings.put(
                    "spark.hadoop.hive.exec.scratchdir",
                    scratch.temporary().resolve("hive").toString());
            settings.put("spark.hadoop.hive.exec.dynamic.partition.mode", "nonstrict");
        }
        return settings;
    }
}
