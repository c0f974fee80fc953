package org.gridloom.exporters.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.azkaban.AzkabanImporter;
import org.gridloom.exporters.azkaban.AzkabanTarget;
import org.gridloom.exporters.azkaban.Flow2Importer;
import org.gridloom.exporters.azkaban.Flow2Target;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Gridloom against what the real compiler made of the same scripts. */
class ConformanceTest {
    private static final Path CASES = Path.of("src/test/resources/conformance");

    static Stream<String> soundCases() {
        return Stream.of(CASES.toFile().list())
                .filter(name -> name.matches("(0\\d|1[0-4])-.*"))
                .sorted();
    }

    private static Imported imported(String name) {
        return Imported.from(CASES.resolve(name).resolve("input.gradle"));
    }

    private static Map<String, Map<String, String>> flows(Imported imported) {
        return Meaning.ofFlowFiles(
                Meaning.texts(Imported.export(imported.project(), new Flow2Target(), GridChoice.DEFAULTS)));
    }

    private static Map<String, Map<String, String>> expectedFlows(String name) {
        return Meaning.ofFlowFiles(Designs.contents(CASES.resolve(name).resolve("expected-flow2")));
    }

    @ParameterizedTest
    @MethodSource("soundCases")
    void bothFormatsMeanWhatTheCompilersDo(String name) {
        Imported imported = imported(name);

        assertThat(imported.jobs(GridChoice.DEFAULTS))
                .isNotEmpty()
                .isEqualTo(
                        Meaning.ofJobFiles(Designs.contents(CASES.resolve(name).resolve("expected"))));
        assertThat(flows(imported)).isNotEmpty().isEqualTo(expectedFlows(name));
    }

    @Test
    void folderOfSeveralProjectsImportsInBothFormats() {
        Path namespaces = CASES.resolve("09-namespaces");
        try (Source jobs = Source.open(namespaces.resolve("expected"));
                Source flows = Source.open(namespaces.resolve("expected-flow2"))) {
            assertThat(new Imported(new AzkabanImporter().read(jobs, new Problems()), List.of())
                            .jobs(GridChoice.DEFAULTS))
                    .isEqualTo(Meaning.ofJobFiles(Designs.contents(namespaces.resolve("expected"))));
            assertThat(flows(new Imported(new Flow2Importer().read(flows, new Problems()), List.of())))
                    .isEqualTo(expectedFlows("09-namespaces"));
        }
    }

    @Test
    void awkwardValuesArriveAsIntended() {
        Imported imported = imported("15-awkward-values");
        Map<String, Map<String, String>> intended = expectedFlows("15-awkward-values");
        intended.get("survey-export.flow:jvm").put("jvm.args", "\"-Dreport.title=Spring wave\"");

        assertThat(flows(imported)).isEqualTo(intended);
        for (String job : List.of("keys", "lines", "text", "jvm")) {
            assertThat(imported.jobs(GridChoice.DEFAULTS).get("survey-export/survey-export_" + job + ".job"))
                    .containsAllEntriesOf(Ordered.without(intended.get("survey-export.flow:" + job), "dependsOn"));
        }
    }

    @Test
    void conditionsGoToFlow2AndAreNeverDroppedFromJobFiles() {
        Imported imported = imported("16-conditions-and-trigger");
        Problems report = new Problems();
        new AzkabanTarget().export(Designs.resolve(imported.project(), ""), report);

        assertThat(flows(imported)).isEqualTo(expectedFlows("16-conditions-and-trigger"));
        assertThat(Designs.errors(report)).hasSize(2).allMatch(error -> error.contains("export to azkaban2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        n01-dependency-cycle             | step recommendations/candidates | candidates > rerank > feedback
        n02-unknown-dependency           | step payroll/calculate          | there is no step 'extract'
        n03-invalid-name                 | step user-growth/count_signups  | its name is not allowed
        n04-missing-required-field       | step cohorts/weekly-cohorts     | required field 'script'
        n05-required-parameter-inherited | step billing/invoice            | required parameter 'tenant.id'
        n06-property-set-cycle           | property set cheap              | cheap > fast > cheap
        n07-read-write-race              | step funnel/drop-off            | race: it reads /derived/funnel/steps
        n08-spark-memory-unit            | step embeddings/fit             | 'driver-memory' cannot be '1.5g'
        n09-untargeted-job               | step backups/test-restore       | unreachable
        n10-job-named-like-workflow      | step digest/digest              | named like its workflow
        """)
    void faultyCaseGivesTheSameRuleElementAndSeverity(String name, String element, String rule) throws IOException {
        String severity =
                Files.readString(CASES.resolve(name).resolve("expected.txt")).split(",", -1)[0];

        assertThat(Designs.problems(imported(name).project(), ""))
                .filteredOn(problem -> !problem.contains("is not among the project's files"))
                .singleElement()
                .asString()
                .startsWith(severity + " " + element + " ")
                .contains(rule);
    }
}
