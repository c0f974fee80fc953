package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.gridloom.app.testing.Invocation;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.spark.LocalSpark;
import org.gridloom.exporters.spark.SparkSql;
import org.gridloom.model.data.HiveDdl;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs SQL and DDL on real Spark. */
class SqlPreviewTest {
    private static final LocalDateTime DATE = LocalDateTime.of(2024, 3, 1, 0, 0);

    @TempDir
    Path folder;

    @Test
    void sampleJoinsItsTwoFilesEvenAfterAViewIsRenamed() throws Exception {
        Project sample = ElementEdits.rename(Address.of(Address.Kind.VIEW, "customers"), "clients")
                .applyTo(ProjectFolder.open(Designs.sample("cdf-orders")).project());
        assertThat(new SqlPreview(sample, GridChoice.DEFAULTS, "revenue", DATE).run(Progress.UNHEARD))
                .isEqualTo(new SparkSql.Rows(
                        List.of("name", "country", "orders", "revenue", "business_date"),
                        Stream.of(
                                        "Cedar Tea,FR,1,64.90",
                                        "Alder Books,GB,2,49.75",
                                        "Dogwood Tools,NL,1,29.99",
                                        "Birch Cycles,AT,1,18.00")
                                .map(row -> List.of((row + ",2024-03-01").split(",", -1)))
                                .toList(),
                        false));
    }

    @Test
    void framedFileIsReadAsCdfWouldAndAnErrorNamesItsLine() {
        String app = """
      steps:
        app:
          type: cdf
          reads: [feed, lookup]
          writes: out
          with:
            sources: {feed.hasExtraHeader: true, feed.hasFooterRowCount: true, feed.optional_fields: 'id, colour'}
            sql: |
              create temporary view kept as select * from feed;
              select kept.*, n
              from kept left join lookup on n = %s
      """;
        Designs.write(
                folder,
                "gridloom.yaml",
                """
      format: 1
      views:
        feed: {location: /feed, format: csv, header: true}
        lookup: {storage: hive, location: db.lookup, fields: {n: int}}
        out: {location: /out, format: json}
      """,
                "workflows/w.yaml",
                app.formatted("id"),
                "files/samples/feed.csv",
                "made today\r\nid\r\n7\r\n1\r\n");
        assertThat(Invocation.of("preview", folder, "--job", "app").succeeding().out())
                .isEqualTo("id\tcolour\tn\n7\t#NA#\tNULL\n");
        Designs.write(folder, "workflows/w.yaml", app.formatted("idd"));
        assertThat(Invocation.of("preview", folder, "--job", "app").err())
                .contains("app: line 3 of its SQL: ", "`idd`");
    }

    @Test
    void sparkAcceptsTheDdlOfAwkwardNamesAndComments() throws Exception {
        String comment = "it's \"a\"; -- \\ ${x}\nZ\u00fcrich";
        Designs.write(folder, "year=2024/month=03/day=01/part", "1\ta;b\t5\n");
        Project project = Designs.project("""
      views:
        order-lines:
          location: file:%s
          format: tsv
          partitioned: daily
          collection-delimiter: ';'
          fields: {select: int, two words: array<string>, "a`b": 'decimal(8,2)'}
      """.formatted(folder), "w", "steps: {a: {type: no-op}}");
        View plain = project.views().get("order-lines");
        View view = plain.withDescription(comment).withFields(plain.fields().map(field -> field.withComment(comment)));
        Problems problems = new Problems();
        List<String> ddl = HiveDdl.of(Resolver.resolve(view, project, GridChoice.DEFAULTS, problems), DATE, problems);
        assertThat(problems.list()).isEmpty();
        assertThat(rows(ddl, "describe order_lines"))
                .contains(
                        List.of("select", "int", comment),
                        List.of("two words", "array<string>", comment),
                        List.of("a`b", "decimal(8,2)", comment));
        assertThat(rows(ddl, "select * from order_lines"))
                .containsExactly(List.of("1", "[a, b]", "5.00", "2024", "03", "01"));
    }

    private static List<List<String>> rows(List<String> ddl, String query) throws InterruptedException {
        SparkSql.Result result = new SparkSql(LocalSpark.inUserCache())
                .run(
                        new SparkSql.Query(
                                List.of(),
                                Stream.concat(ddl.stream(), Stream.of(query))
                                        .map(text -> new SparkSql.Statement(text, 1))
                                        .toList(),
                                50),
                        Duration.ofMinutes(5),
                        Progress.UNHEARD);
        assertThat(result).isInstanceOf(SparkSql.Rows.class);
        return ((SparkSql.Rows) result).rows();
    }
}
