package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

class CdfImporterTest {
    private static final String YAML = "conf/app_a.yml";
    private static final String SQL = "sql/sql_a.sql";

    private final Problems report = new Problems();

    /** What CDF sees: texts, tags and structure. */
    private static Object meaning(Node node) {
        if (node instanceof MappingNode mapping) {
            Map<Object, Object> entries = new HashMap<>();
            mapping.getValue()
                    .forEach(entry -> entries.put(meaning(entry.getKeyNode()), meaning(entry.getValueNode())));
            return entries;
        }
        return node instanceof SequenceNode items
                ? items.getValue().stream().map(CdfImporterTest::meaning).toList()
                : (node.getTag().equals(CdfYaml.PATH) ? "!path " : "") + ((ScalarNode) node).getValue();
    }

    private static Object meaning(String yaml) {
        return meaning(new Compose(CdfYaml.LOADING).composeString(yaml).orElseThrow());
    }

    private static Arbitrary<String> keys(String indent, String names) {
        return Arbitraries.maps(
                        Arbitraries.of(names.split(" ", -1)),
                        Arbitraries.of(
                                "",
                                "true",
                                "'false'",
                                "010",
                                "a",
                                "b.c",
                                "file driver",
                                "jdbc",
                                "elastic",
                                "hive",
                                "Parquet",
                                "json",
                                "avro",
                                "'|'",
                                "\"\\t\"",
                                "' '",
                                "\"x\\ny\\n\"",
                                "!path /in/",
                                "!path 'd/${cob}/${para_2}'",
                                "'${cob}'",
                                "${ROOT}",
                                "'${def:x}'",
                                "!path '$${cob}'",
                                "[p, {q: !path '${cob}'}]",
                                "'#: \u00e9'"))
                .ofMinSize(1)
                .ofMaxSize(6)
                .map(keys -> keys.entrySet().stream()
                        .map(key -> key.getKey() + ": " + key.getValue() + "\n")
                        .collect(joining(indent)));
    }

    private static Arbitrary<String> list(String name, String names) {
        return Arbitraries.frequencyOf(
                Tuple.of(1, Arbitraries.of("", name + ": []\n", name + ":\n")),
                Tuple.of(
                        3,
                        keys("    ", names)
                                .list()
                                .ofMinSize(1)
                                .ofMaxSize(3)
                                .map(entries -> name + ":\n  - " + String.join("  - ", entries))));
    }

    @Provide
    Arbitrary<String> apps() {
        return Combinators.combine(
                        list(
                                "sources",
                                "alias type path format delimiter quote header table database disabled jdbcUrl query user es.index own"),
                        keys(
                                "",
                                "output_type output output_partition idx_name hive_db_tbl_name disabled sql_init etl_meta_enabled own"),
                        list("outputs", "output_type output output_partition idx_name hive_db_tbl_name disabled own"))
                .as((sources, settings, outputs) -> sources + settings + outputs);
    }

    @Property(seed = "2", tries = 150)
    void anyAppKeepsItsMeaningAndAnExportImportsToItself(@ForAll("apps") String yaml) {
        Map<String, String> export = Apps.exported(Apps.imported(report, YAML, yaml, SQL, "select 1"), "");
        assertThat(meaning(export.get(YAML))).isEqualTo(meaning(yaml));
        assertThat(Apps.exported(Apps.imported(export), "")).isEqualTo(export);
    }

    @Test
    void aDesignedAppImportsToTheSameExport() {
        Map<String, String> export = Apps.exported(Apps.sample(), "prod");
        assertThat(Apps.exported(Apps.imported(export), "")).isEqualTo(export);
    }

    @Test
    void afterAnEditOfAViewOnlyThatDiffers() {
        String yaml =
                "sources: [{alias: o, type: file, path: !path 'in/${cob}'}, {database: d, table: t}]\noutput_type: json\n";
        Project project = Apps.imported(report, YAML, yaml, SQL, "select 1");
        assertThat(project.views().stream().map(View::location))
                .containsExactly("in/${run:date}", "d.t", "${DE_OUTPUT_ROOT_PATH}/a");
        ByName<View> views = project.views()
                .update("o", view -> view.withDelimiter(";"))
                .update("t", view -> view.withLocation("e.u"));
        assertThat(meaning(Apps.exported(project.withViews(views), "").get(YAML)))
                .isEqualTo(meaning(yaml.replace("file,", "file, delimiter: ;,").replace("d, table: t", "e, table: u")));
        assertThat(Apps.exported(project.withViews(views.update("a-json", view -> view.withLocation("/out"))), "")
                        .get(YAML))
                .endsWith("outputs:\n  - output_type: \"json\"\n    output: \"/out\"\n");
    }

    @Test
    void sqlAndSideFilesKeepTheirPathsAndBytes() {
        Map<String, String> files = Map.of(
                "main/sql/sql_a.sql.part1", "\uFEFFset a = '${cob}';\r\n",
                "main/sql/sql_a.sql.part2", "/* ---- \n */ select '${ppd}', '${def:x}';\n",
                "main/sql/sql_b.sql", "select *\r\nfrom t --driver\n",
                "main/sql/init.sql", "set b = 2;",
                "main/conf/env.properties", "# ours\nDRY_RUN=true\n",
                "main/scripts/cdf_processing.sh", "echo ours",
                "test/setup/tsql_b.sql", "create table t (a int);");
        Map<String, String> all = new HashMap<>(files);
        all.put("main/conf/app_a.yml", "\uFEFF# Why.\r\nsql_file_part: 1\r\nsql_file_part: 2\r\n");
        all.put("main/conf/app_b.yml", "sql_init: true");
        all.put("main/conf/app_no-sql.yml", "sources: []");
        assertThat(Apps.exported(Apps.imported(all), ""))
                .containsAllEntriesOf(files)
                .containsEntry("main/conf/app_a.yml", "# Why.\nsql_file_part: \"2\"\n")
                .containsKey("main/scripts/cdf_launch.sh")
                .doesNotContainKey("main/sql/sql_no-sql.sql");
    }

    @Test
    void theReadmesSpellingsBecomeTheCodes() {
        Map<String, String> export = Apps.exported(Apps.imported(report, YAML, """
                        source: [{alias: f, type: file, path: p, delimitor: ','}, {table: t, look_back: 3}]
                        lookback_defalt: 5
                        cetl_meta_enabled: true
                        output_type: elastic
                        idx_type_else: text:a
                        cleaned_null_as: x
                        """, "sql/app_a.sql", "select 1"), "");
        assertThat(meaning(export.get(YAML))).isEqualTo(meaning("""
                sources: [{alias: f, type: file, path: p, delimiter: ','}, {table: t, lookback: 3, lookback_default: 5}]
                etl_meta_enabled: true
                output_type: elastic
                idx_type_default_else: text:a
                cleaned_null_as: x
                """));
        assertThat(export).containsEntry(SQL, "select 1\n");
        assertThat(Apps.texts(report))
                .anyMatch(text -> text.contains("says 'delimitor', but its code reads only 'delimiter'"))
                .anyMatch(text -> text.contains("'cleaned_null_as' does not work as documented"));
    }

    @Test
    void aBlockThatEndsTheFileGainsNoLineBreak() {
        assertThat(Apps.exported(Apps.imported(report, YAML, "a: >\n  x\nb: >\n  y"), ""))
                .containsEntry(YAML, "a: \"x\\n\"\nb: \"y\"\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a: 1\n\tb: 2", "a: 1\nsources: none", "sources:\n  - text", "a: 1\nb: *none", "a: 1\n--- \nb: 2"
            })
    void aMalformedFileIsRefusedWithItsLine(String yaml) {
        assertThatThrownBy(() -> Apps.imported(report, YAML, yaml))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("app_a.yml:2: ");
    }
}
