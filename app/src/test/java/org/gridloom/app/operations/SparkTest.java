package org.gridloom.app.operations;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.spark.LaunchInputs;
import org.gridloom.exporters.spark.LocalSpark;
import org.gridloom.exporters.spark.SparkRun.State;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs a job on real Spark, directly and in the sandbox. The limit only keeps a fault from hanging the build. */
@Timeout(600)
class SparkTest {
    private static final LocalDateTime DATE = LocalDateTime.of(2024, 3, 1, 7, 0);
    private static final String JOB = """
            import java.nio.file.*;
            import java.util.*;
            import org.apache.spark.api.java.JavaSparkContext;

            public class Probe {
                public static void main(String[] words) throws Exception {
                    try (JavaSparkContext spark = new JavaSparkContext(new org.apache.spark.SparkConf())) {
                        if (words[0].equals("crash")) {
                            throw new IllegalStateException("bad data");
                        }
                        if (words[0].equals("wait")) {
                            System.out.println("waiting " + ProcessHandle.current().pid() + " " + Path.of("").toAbsolutePath());
                            Thread.sleep(Long.MAX_VALUE);
                        }
                        List<String> seen = new ArrayList<>(List.of(words).subList(1, words.length));
                        seen.add("sum=" + spark.parallelize(List.of(1, 2, 3)).reduce(Integer::sum));
                        seen.add(spark.master());
                        seen.add(System.getProperty("title"));
                        seen.add(spark.hadoopConfiguration().get("region"));
                        seen.add(Files.readString(Path.of("note.txt")));
                        Files.write(Path.of(words[0]), seen);
                        System.out.print("got " + seen);
                    }
                }
            }""";

    @TempDir
    static Path compiled;

    @TempDir
    Path folder;

    private final List<State> states = new CopyOnWriteArrayList<>();
    private final List<String> log = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void compileJob() {
        Designs.write(compiled, "Probe.java", JOB);
        String jars = Stream.of(
                        LocalSpark.inUserCache().jars(Progress.UNHEARD).toFile().listFiles())
                .map(File::toString)
                .collect(joining(File.pathSeparator));
        tool("javac", "-proc:none", "-cp", jars, compiled + "/Probe.java");
        tool("jar", "cf", compiled + "/probe.jar", "-C", compiled.toString(), "Probe.class");
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private Project project(String settings, String workflow) throws IOException {
        Designs.write(
                folder,
                "gridloom.yaml",
                "format: 1\nname: test\n" + settings,
                "workflows/w.yaml",
                workflow.replace("OUT", folder.resolve("out").toString()),
                "files/conf/note.txt",
                "a note");
        Files.copy(compiled.resolve("probe.jar"), folder.resolve("files/probe.jar"));
        return ProjectFolder.open(folder).project();
    }

    private static String sparkJob(String arguments) {
        return """
                parameters: {who: two words}
                steps:
                  job:
                    type: spark
                    with:
                      application: probe.jar
                      class: Probe
                      spark-files: [conf/note.txt]
                      executors: 20
                      executor-memory: 8g
                      jvm-options: -Dtitle=t-${run:date:yyyy}
                      arguments: >-
                        %s
                    properties: {region: emea}
                """.formatted(arguments);
    }

    @Test
    void localJobGetsAwkwardArgumentsIntactAndItsSecretIsNotShown() throws Exception {
        String secret = "it's \"hush\" $HOME";
        Project project = project(
                "", sparkJob("OUT '${who}' '$HOME *' \"it's\" '\"' a\\b --master ${run:date-1d} ${secret:key}"));
        SparkLaunch launch = new SparkLaunch(
                project, GridChoice.DEFAULTS, "job", new LaunchInputs(DATE, Map.of(), name -> Optional.of(secret)));
        assertThat(launch.problems()).noneMatch(Problem::isError);
        assertThat(launch.run(Progress.UNHEARD, states::add, log::add))
                .as(String.join("\n", log))
                .isEqualTo(State.SUCCEEDED);
        assertThat(Files.readAllLines(folder.resolve("out")))
                .containsExactly(
                        "two words",
                        "$HOME *",
                        "it's",
                        "\"",
                        "a\\b",
                        "--master",
                        "2024-02-29",
                        secret,
                        "sum=6",
                        "local[*]",
                        "t-2024",
                        "emea",
                        "a note");
        assertThat(states).containsExactly(State.STARTING, State.RUNNING, State.SUCCEEDED);
        assertThat(String.join("\n", log)).contains("2024-02-29, ***, sum=6").doesNotContain("hush");
    }

    @Test
    void jobThatThrowsAfterSparkHasFinishedFails() throws IOException {
        project("", sparkJob("crash"));
        Invocation launch = Invocation.of("launch", folder, "--job", "w/job");
        assertThat(launch.exitCode()).isEqualTo(1);
        assertThat(launch.out()).contains("bad data").endsWith("w/job on the local Spark: FAILED\n");
    }

    @Test
    void stoppedJobLeavesNothingBehind() throws Exception {
        SparkLaunch launch = new SparkLaunch(
                project("", sparkJob("wait")),
                GridChoice.DEFAULTS,
                "job",
                new LaunchInputs(DATE, Map.of(), name -> Optional.empty()));
        CompletableFuture<String[]> waiting = new CompletableFuture<>();
        waiting.thenRunAsync(launch::stop);
        State last = launch.run(Progress.UNHEARD, states::add, line -> {
            if (line.startsWith("waiting ")) {
                waiting.complete(line.split(" ", 3));
            }
        });
        assertThat(last).isEqualTo(State.STOPPED);
        assertThat(ProcessHandle.of(Long.parseLong(waiting.get()[1]))).isEmpty();
        assertThat(Path.of(waiting.get()[2])).doesNotExist();
    }

    @Test
    void oozieActionRunsWithTheGridsSparkHome() throws IOException {
        project("grids: {own: {spark-home: '" + LocalSpark.inUserCache().home(Progress.UNHEARD) + "'}}", """
                steps:
                  job:
                    type: oozie-spark
                    with:
                      application: probe.jar
                      class: Probe
                      name: probe
                      master: local[1]
                      files: [conf/note.txt]
                      options: --driver-java-options "-Dtitle=a -Dother=b" --conf spark.ui.enabled=false --conf spark.hadoop.region=${region}
                      arguments: [OUT, 'one "word"', "${wf:conf('region')}"]
                """);
        Invocation.of("launch", folder, "--job", "job", "--grid", "own", "--param", "region=apac")
                .succeeding();
        assertThat(Files.readAllLines(folder.resolve("out")))
                .containsExactly("one \"word\"", "apac", "sum=6", "local[1]", "a", "apac", "a note");
    }

    @Test
    void whatIsMissingIsNamedBeforeAnythingStarts() throws IOException {
        project("grids: {far: {spark-home: '" + folder + "'}}", sparkJob("${unset} ${secret:never_set} ${wf:id()}"));
        Invocation launch = Invocation.of("launch", folder, "--job", "job", "--grid", "far");
        assertThat(launch.exitCode()).isEqualTo(1);
        assertThat(launch.err())
                .contains(
                        "${unset} has no value",
                        "GRIDLOOM_SECRET_NEVER_SET",
                        "only Oozie can work out ${wf:id()}",
                        "there is no bin/spark-submit",
                        "nothing was launched");
        assertThat(Invocation.of("launch", folder, "--job", "other").err()).contains("the project has w/job");
    }

    @Test
    void jobSizedForAClusterRunsOnTheSandboxesYarn() throws Exception {
        Submission submission =
                SharedSandbox.submission(project("", sparkJob("OUT '${who}' ${run:date}")), DATE, Map.of());
        assertThat(submission.problems()).noneMatch(Problem::isError);
        RunStatus last = submission
                .plan(SharedSandbox.CLUSTERS, Progress.UNHEARD)
                .start(Progress.UNHEARD)
                .follow(status -> {});
        assertThat(last.failures()).isEmpty();
        assertThat(Files.readAllLines(folder.resolve("out")))
                .containsExactly("two words", "2024-03-01", "sum=6", "yarn", "t-2024", "emea", "a note");
    }
}
