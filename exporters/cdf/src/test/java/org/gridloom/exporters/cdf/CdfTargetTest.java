package org.gridloom.exporters.cdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CdfTargetTest {
    private final Problems report = new Problems();

    private FileTree export(Project project, String grid) {
        return new CdfTarget().export(Designs.resolve(project, grid), report);
    }

    @Test
    void sourcesAndOutputsComeFromTheLinkedViews() {
        FileTree tree =
                export(ProjectFolder.open(Designs.sample("web-analytics")).project(), "prod");
        assertThat(Designs.errors(report)).isEmpty();
        assertThat(tree.text("conf/app_score-campaigns.yml")).isEqualTo("""
                sources:
                  - alias: "sessions"
                    type: "file"
                    path: !path "/data/web/sessions/day=${para_1}"
                    format: "parquet"
                  - alias: "campaigns"
                    type: "reference"
                    table: "web.campaigns"
                outputs:
                  - output_type: "parquet"
                    output: "/data/web/campaign-results"
                """);
        assertThat(tree.text("sql/sql_score-campaigns.sql")).contains("'${cob}' as reported_on");
    }

    private static Project app(String views, String step) {
        return Designs.project("views: {" + views + "}", "w", "steps: {app: {type: cdf, " + step + "}}");
    }

    @Test
    void everyStorageHasItsKeysAndPartsAndTestTablesHaveTheirFiles() {
        Map<String, String> files = Apps.exported(app("""
                        db: {storage: jdbc, location: 'jdbc:mysql://db/shop', table: items, user: etl},
                          index: {storage: elasticsearch, location: logs},
                          table: {storage: hive, location: d.t, fields: {id: int}}""", """
                        reads: [db, index, table], writes: [index, table], with: {
                          sql: "select '${para_1}';\\n-- next part\\nselect '${run:date-1d}'",
                          sources: {db.type: driver}, outputs: {index.idx_type_else: 'text:a'}}"""), "");
        assertThat(files.get("conf/app_app.yml")).isEqualTo("""
                sources:
                  - alias: "db"
                    type: "jdbc driver"
                    jdbcUrl: "jdbc:mysql://db/shop"
                    query: "items"
                    user: "etl"
                  - type: "elastic"
                    es.index: "logs"
                  - alias: "table"
                    type: "reference"
                    table: "d.t"
                sql_file_part: "2"
                outputs:
                  - output_type: "elastic"
                    output: "unused"
                    idx_name: "logs"
                    idx_type_default_else: "text:a"
                  - output_type: "hive"
                    output: "unused"
                    hive_db_tbl_name: "d.t"
                """);
        assertThat(files)
                .containsEntry("sql/sql_app.sql.part1", "select '${para_1}';\n")
                .containsEntry("sql/sql_app.sql.part2", "select '${para_2}'\n")
                .containsEntry(
                        "setup/tsql_app.sql",
                        "create database if not exists d;\n\ncreate table if not exists d.t (\n  `id` int\n)\n");
    }

    @Test
    void sharedFilesDifferPerGrid() {
        assertThat(Apps.exported(Apps.sample(), "dev").get("conf/env.properties"))
                .contains("DE_LOG_ROOT_PATH=/user/shop-dev/log\n");
        assertThat(Apps.exported(Apps.sample(), "prod").get("application.yml"))
                .contains("spark:\n  - spark.sql.shuffle.partitions: \"200\"\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            storage: kafka | reads: v | | CDF cannot read view
            storage: kite | writes: v | | CDF cannot write view
            storage: jdbc, table: t | reads: v | | has drivers only for
            format: avro | reads: v | | would take avro for csv
            format: csv | reads: v | sources: {v.disabled: maybe} | write true or false
            format: csv | reads: v | sources: {old.alias: a} | which is not linked
            format: csv | reads: v | environment: {A: "${run:date}"} | serves every run
            format: parquet | writes: v | outputs: {v.output_partition: a} | a folder called parquet
            """)
    void refusesWhatCdfCannotDo(String view, String link, String keys, String error) {
        export(
                app(
                        "v: {location: x, " + view + "}",
                        link + ", with: {sql: select 1, " + Objects.toString(keys, "") + "}"),
                "");
        assertThat(Designs.errors(report)).singleElement().asString().contains(error);
    }

    @Test
    void aSchedulerNeitherAwaitsNorFlagsADisabledEntry() {
        ResolvedProject design = CdfOnSpark.convert(
                Designs.resolve(
                        app(
                                "a: {location: /a}, b: {location: /b, format: json}",
                                "reads: a, writes: b, with: {sql: select 1, jar: /cdf.jar, sources: {a.disabled: true}, outputs: {b.disabled: true}}"),
                        ""),
                report);
        assertThat(design.awaitedBy("w")).isEmpty();
        assertThat(design.workflow("w").steps()).noneMatch(step -> step.work() instanceof Work.MarkDone);
    }

    @Test
    void refusesAnOutputThatCdfWouldWriteElsewhere() {
        export(
                Designs.project(
                        "views: {out: {location: '/o/${run:date}', format: parquet}}",
                        "w",
                        "steps: {app: {type: cdf, writes: out, with: {sql: select 1}}}"),
                "");
        assertThat(Designs.errors(report))
                .singleElement()
                .asString()
                .contains("end the location in /run_date=${run:date}");
    }

    @Test
    void forASchedulerTheAppIsASparkJobGivenTheBusinessDate() {
        ResolvedProject design = CdfOnSpark.convert(
                Designs.resolve(
                        ProjectFolder.open(Designs.sample("web-analytics")).project(), "dev"),
                report);
        ResolvedJob job = Designs.job(design, "web-analytics", "score-campaigns");
        assertThat(job.type()).isEqualTo(CoreTypes.SPARK);
        assertThat(job.text(Fields.SPARK_ARGUMENTS)).isEqualTo("app_score-campaigns.yml ${run:date},${run:date-1d}");
        assertThat(design.files().keySet())
                .containsAll(job.items(Fields.SPARK_FILES))
                .containsAll(job.items(Fields.SPARK_JARS));
    }
}
