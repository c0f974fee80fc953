package org.gridloom.exporters.formats;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Large designs on a small stack, where whatever recurses for each step fails early. */
class ScaleTest {
    private static final int STEPS = 1_000;
    private static final int STACK_BYTES = 256 << 10;

    private final Problems report = new Problems();

    @TempDir
    Path folder;

    private static <T> T onSmallStack(Callable<T> work) throws InterruptedException, ExecutionException {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(null, task, "small-stack", STACK_BYTES).start();
        return task.get();
    }

    private static long jobsIn(Project project) {
        return project.workflows().stream()
                .flatMap(workflow -> workflow.steps().stream())
                .filter(step -> step.action() instanceof Job job && !job.type().equals("no-op"))
                .count();
    }

    private FileTree export(Format format, Project project) throws InterruptedException, ExecutionException {
        FileTree tree =
                onSmallStack(() -> format.export(Resolver.resolve(project, GridChoice.DEFAULTS, report), report));
        assertThat(Designs.errors(report)).isEmpty();
        return tree;
    }

    @ParameterizedTest
    @CsvSource({
        "AZKABAN2, DECISIONS",
        "AZKABAN2, NESTED",
        "OOZIE, DECISIONS",
        "KITE, CHAIN",
        "SCHEDOSCOPE, NESTED",
        "HADOOP_DSL, NESTED"
    })
    void everyStepIsExported(Format format, Shape shape) throws InterruptedException, ExecutionException {
        Project project = shape.design(format, STEPS);
        FileTree tree = export(format, project);
        Set<String> names = tree.files().keySet().stream()
                .flatMap(path -> Pattern.compile("\\W+").splitAsStream(tree.text(path)))
                .collect(toSet());
        assertThat(project.workflows().stream()
                        .flatMap(workflow -> workflow.steps().stream())
                        .map(Step::name))
                .allMatch(names::contains);
    }

    @ParameterizedTest
    @CsvSource({"AZKABAN, CHAIN", "AZKABAN2, CHAIN", "OOZIE, CHAIN", "CDF, CHAIN", "HADOOP_DSL, FAN"})
    void everyJobComesBackFromAnExport(Format format, Shape shape) throws InterruptedException, ExecutionException {
        Destination.write(export(format, shape.design(format, STEPS)), folder);
        try (Source source = Source.open(folder)) {
            Project imported = onSmallStack(() -> format.read(source, report));
            assertThat(jobsIn(imported)).isEqualTo(STEPS);
            if (shape == Shape.FAN) {
                assertThat(imported.workflows()
                                .get("w0")
                                .steps()
                                .get("s" + (STEPS - 1))
                                .links())
                        .hasSize(STEPS - 2);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FAN", "FORKS"})
    void aLongOozieWorkflowBecomesLinks(OozieShape shape) throws InterruptedException, ExecutionException {
        try (Source source = Source.open(Designs.write(folder, "workflow.xml", shape.xml(STEPS)))) {
            Workflow workflow = onSmallStack(() -> Format.OOZIE.read(source, report))
                    .workflows()
                    .get("large");
            assertThat(workflow.steps().size()).isBetween(STEPS - 1, STEPS);
            assertThat(workflow.oozie().flow().transitions()).isEmpty();
        }
    }

    @Test
    void deepXmlIsRefusedWithItsLine() {
        Designs.write(
                folder,
                "source/workflow.xml",
                "<workflow-app>\n" + "<a>".repeat(900) + "</a>".repeat(900) + "</workflow-app>");
        assertThatThrownBy(() -> Format.OOZIE.importIn(folder, report))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("workflow.xml:2")
                .hasMessageContaining("nest more than 50 deep");
    }

    static Stream<String> longValues() {
        return Stream.of(
                "${" + "a += ".repeat(5_000) + "a}",
                "${" + "(".repeat(5_000) + "a" + ")".repeat(5_000) + "}",
                "${" + "trim(".repeat(40) + "a" + ")".repeat(40) + "}",
                "${YEAR}/".repeat(5_000));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("longValues")
    void longAndDeepExpressionsComeBack(String value) throws InterruptedException, ExecutionException {
        Designs.write(
                folder,
                "source/workflow.xml",
                OozieShape.CHAIN
                        .xml(1)
                        .replaceFirst(
                                "<fs>.*</fs>",
                                Matcher.quoteReplacement(
                                        "<sub-workflow><app-path>" + value + "</app-path></sub-workflow>")),
                "source/datasets.xml",
                "<datasets><dataset name='d' frequency='60' initial-instance='2027-01-01T00:00Z' timezone='UTC'><uri-template>"
                        + value + "</uri-template></dataset></datasets>");
        FileTree tree = export(Format.OOZIE, onSmallStack(() -> Format.OOZIE.importIn(folder, report)));
        assertThat(List.of("workflow.xml", "datasets.xml"))
                .allMatch(file -> tree.text(file).contains(value));
    }
}
