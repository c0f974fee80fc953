package org.gridloom.exporters.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.spark.SparkSql.Query;
import org.gridloom.exporters.spark.SparkSql.Rows;
import org.gridloom.exporters.spark.SparkSql.SqlError;
import org.gridloom.exporters.spark.SparkSql.Statement;
import org.gridloom.exporters.spark.SparkSql.Table;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on real Spark. */
class SparkSqlTest {
    private static final String ORDERS = "shop,amount\nb,5\na,1\na,2\nc,\n";
    private static final Duration GENEROUS = Duration.ofMinutes(5);

    private final SparkSql sql = new SparkSql(LocalSpark.inUserCache());

    @TempDir
    Path folder;

    private Query onOrders(Statement... statements) {
        Designs.write(folder, "orders [1]/part.csv", ORDERS);
        Table orders = new Table("orders", "csv", folder.resolve("orders [1]"), Map.of("header", "true"))
                .withSchema("shop STRING, amount INT");
        return new Query(List.of(orders), List.of(statements), 2);
    }

    @Test
    void givesTheFirstRowsOfTheLastStatement() throws InterruptedException {
        Query query = onOrders(
                new Statement("CREATE TEMP VIEW sums AS SELECT shop, sum(amount) total FROM orders GROUP BY shop", 1),
                new Statement("SELECT shop, total, 'é' AS shop FROM sums ORDER BY total", 2));
        assertThat(sql.run(query, GENEROUS, Progress.UNHEARD))
                .isEqualTo(new Rows(
                        List.of("shop", "total", "shop"),
                        List.of(List.of("c", "NULL", "é"), List.of("a", "3", "é")),
                        true));
    }

    @Test
    void errorHasItsLineInTheWholeText() throws InterruptedException {
        Query query = onOrders(new Statement("SELECT 1", 1), new Statement("SELECT shop,\n\n  amuont\nFROM orders", 7));
        assertThat(sql.run(query, GENEROUS, Progress.UNHEARD)).isInstanceOfSatisfying(SqlError.class, error -> {
            assertThat(error.line()).isEqualTo(9);
            assertThat(error.message()).contains("amuont").hasLineCount(1);
        });
    }

    @Test
    void readsATableThatHiveDdlDeclares() throws InterruptedException {
        Designs.write(folder, "clicks/day=1/part", "ann\t3\n");
        String declaration = """
                CREATE EXTERNAL TABLE %s (name STRING, hits INT) PARTITIONED BY (day STRING)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' STORED AS TEXTFILE LOCATION '%s'""";
        List<Statement> statements = List.of(
                new Statement(declaration.formatted("absent", folder.resolve("absent")), 1),
                new Statement(declaration.formatted("clicks", folder.resolve("clicks")), 3),
                new Statement("MSCK REPAIR TABLE clicks", 5),
                new Statement("SELECT * FROM clicks", 6));
        assertThat(sql.run(new Query(List.of(), statements, 5), GENEROUS, Progress.UNHEARD))
                .isEqualTo(new Rows(List.of("name", "hits", "day"), List.of(List.of("ann", "3", "1")), false));
        assertThat(folder.resolve("absent")).doesNotExist();
    }

    @Test
    void cannotOverwriteItsInput() throws InterruptedException {
        Query query = onOrders(new Statement("INSERT OVERWRITE TABLE orders VALUES ('z', 0)", 4));
        assertThat(sql.run(query, GENEROUS, Progress.UNHEARD))
                .isInstanceOfSatisfying(
                        SqlError.class, error -> assertThat(error.message()).contains("temporary folder"));
        assertThat(Designs.contents(folder)).isEqualTo(Map.of("orders [1]/part.csv", ORDERS));
    }

    @Test
    void endlessQueryTimesOutOrIsInterrupted() {
        Query endless = onOrders(new Statement("SELECT max(hash(id)) FROM range(1000000000000000)", 1));
        assertThatThrownBy(() -> sql.run(endless, Duration.ofSeconds(1), Progress.UNHEARD))
                .hasMessageContaining("took more than");
        assertThat(ProcessHandle.current().descendants()).isEmpty();
        Thread caller = Thread.currentThread();
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(caller::interrupt);
        assertThatThrownBy(() -> sql.run(endless, GENEROUS, Progress.UNHEARD)).isInstanceOf(InterruptedException.class);
        assertThat(ProcessHandle.current().children())
                .allSatisfy(child -> assertThat(child.onExit()).succeedsWithin(GENEROUS));
    }
}
