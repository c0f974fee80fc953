package org.gridloom.exporters.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.cdf.CdfPreview;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.exporters.oozie.el.Expression;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.Fuzzer;
import org.gridloom.model.text.Placeholders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever is done to sound input, only clear errors come out. {@code -Dfuzz.scale=N} makes N times as many tries. */
class FuzzTest {

    /** Every quote in it is closed. */
    private static final Pattern WHOLE_SQL =
            Pattern.compile("(?s)(?:/\\*.*?\\*/|'(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\"|`[^`]*`|[^'\"`])*+");

    @ParameterizedTest
    @CsvSource({"AZKABAN, 40", "AZKABAN2, 60", "CDF, 40", "OOZIE, 12", "HADOOP_DSL, 12"})
    void importedFilesAreCheckedAndExportedOrRefused(Format format, int tries) {
        SortedMap<String, String> sound = Samples.of(format);
        Fuzzer.run(
                tries,
                fuzzer -> requireSound(Designs.inTemporaryFolder(
                        folder -> importAndExport(format, Samples.write(folder, fuzzer.mutate(sound))))));
    }

    @Test
    void expressionsAreWorkedOutOrCalledFaulty() {
        Evaluator evaluator = new Evaluator().with(name -> Optional.of("7").filter(any -> name.length() == 1));
        Fuzzer.run(1000, fuzzer -> {
            String text = fuzzer.mutate(
                    "/a/${concat(a, \"x\") += replaceAll(trim(b), '[0-9]', 'y')}/${a + 2 * KB / 1.5 mod 3 gt -b and not empty c ? wf:actionData('s')['k'] : appendAll('a,b', c, ',')}");
            Expression expression = Expression.parse(text);
            expression.fault().ifPresent(Fuzzer::assertClear);
            assertThat(expression.valueWith(name -> name, "/app")).isNotNull();
            assertThat(evaluator.text(text)).doesNotContain("Exception");
            requireSound(expression.fault().isEmpty());
        });
    }

    @Test
    void sqlReachesCdfInWholeStatementsOrIsRefused() {
        Project app = Shape.CHAIN.design(Format.CDF, 2);
        String sound =
                Samples.of(Format.CDF).get("sql/sql_sales.sql") + "where a = ';--' /* ; */ and b = `c` -- it's; done";
        Fuzzer.run(200, fuzzer -> {
            FieldValue sql = new FieldValue.Text(Placeholders.escape(fuzzer.mutate(sound)));
            Problems report = new Problems();
            ResolvedProject design = Resolver.resolve(
                    app.updateWorkflow(
                            "w0",
                            workflow -> workflow.updateStep(
                                    "s1", step -> step.withAction(((Job) step.action()).withField("sql", sql)))),
                    GridChoice.DEFAULTS,
                    report);
            CdfPreview preview =
                    CdfPreview.of(design, Designs.step(design, "w0", "s1"), LocalDateTime.of(2027, 1, 1, 0, 0), report);
            report.list().forEach(problem -> Fuzzer.assertClear(problem.text()));
            if (!report.hasErrors()) {
                assertThat(preview.statements())
                        .isNotEmpty()
                        .allMatch(
                                statement -> WHOLE_SQL.matcher(statement.sql()).matches());
            }
            requireSound(!report.hasErrors());
        });
    }

    /** Counts the input as refused. */
    private static void requireSound(boolean isSound) {
        if (!isSound) {
            throw new Failure("it has errors");
        }
    }

    private static boolean importAndExport(Format format, Path folder) {
        Problems report = new Problems();
        Project project;
        try {
            project = format.importIn(folder, report);
        } catch (Failure refused) {
            Fuzzer.assertClear(refused.getMessage());
            assertThat(refused.getMessage())
                    .as("the file and line")
                    .matches("(?s)" + Pattern.quote(folder + "/source/")
                            + "((.+:\\d+)?: .+|.*rename.*)|.*'files/.+' is not a path.*");
            return false;
        }
        ResolvedProject design = Resolver.resolve(project, GridChoice.DEFAULTS, report);
        boolean isSound = !report.hasErrors();
        if (isSound) {
            Stream.of(Format.values()).forEach(target -> target.export(design, report));
        }
        report.list().forEach(problem -> Fuzzer.assertClear(problem.text()));
        return isSound;
    }
}
