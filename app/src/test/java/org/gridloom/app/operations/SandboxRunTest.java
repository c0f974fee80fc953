package org.gridloom.app.operations;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;

/** Runs on the real Oozie, HDFS and YARN of the sandbox. */
class SandboxRunTest {
    private static final LocalDateTime DATE = LocalDateTime.of(2024, 3, 1, 7, 0);

    @TempDir
    Path folder;

    private static Run start(Project project, Map<String, String> parameters) {
        Submission submission = SharedSandbox.submission(project, DATE, parameters);
        assertThat(submission.problems()).noneMatch(Problem::isError);
        return submission.plan(SharedSandbox.CLUSTERS, Progress.UNHEARD).start(Progress.UNHEARD);
    }

    private static RunStatus run(Project project) throws InterruptedException {
        return start(project, Map.of()).follow(status -> {});
    }

    /** A jar whose class {@code Record} writes its arguments after the first, and one property, to the file that the first names. */
    private Path recordingJar() throws IOException {
        Designs.write(folder, "Record.java", """
                public class Record {
                    public static void main(String[] words) throws Exception {
                        java.nio.file.Files.writeString(java.nio.file.Path.of(words[0]),
                                String.join("|", java.util.List.of(words).subList(1, words.length)) + "|" + System.getProperty("title"));
                    }
                }""");
        Path jar = Files.createDirectories(folder.resolve("jobs/lib")).resolve("record.jar");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                folder.resolve("Record.java").toString()))
                .isZero();
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", folder.toString(), "Record.class"))
                .isZero();
        return jar;
    }

    @Test
    void importedAzkabanJobsGetTheBusinessDate() throws Exception {
        Path jar = recordingJar();
        String job =
                "type=javaprocess\njava.class=Record\njvm.args=\"-Dtitle=two words\"\nclasspath=%s\nmain.args=%s ${day} ${azkaban.flow.start.hour}\n";
        Designs.write(
                folder.resolve("jobs"),
                "common.properties",
                "day=${azkaban.flow.start.year}-${azkaban.flow.start.month}-${azkaban.flow.start.day}\n",
                "own_jar.job",
                job.formatted("lib/*", folder.resolve("own")),
                "installed_jar.job",
                job.formatted(jar, folder.resolve("installed")) + "dependencies=own_jar\n");
        Invocation.of("import", folder.resolve("jobs"), "--out", folder.resolve("project"))
                .succeeding();
        assertThat(run(ProjectFolder.open(folder.resolve("project")).project()).failures())
                .isEmpty();
        assertThat(folder.resolve("own")).hasContent("2024-03-01|07|two words");
        assertThat(folder.resolve("installed")).hasContent("2024-03-01|07|two words");
    }

    @Test
    void awkwardArgumentsAndParametersArriveIntact() throws Exception {
        Project project = Designs.project("", "w", """
                parameters: {preset: 'd-${run:date-1d:dd}'}
                steps:
                  child: {workflow: w/child, parameters: {passed: '${given}'}}
                """, "w/child", """
                steps:
                  record:
                    type: command
                    with:
                      environment: {OUT: '%s'}
                      commands:
                        - 'true'
                        - >-
                          ./bin/record.sh "two words" '"' "it's" $HOME '#{x}' ${a-b} <&> back\\slash Z\u00fcrich a,b ${preset} ${passed}
                """.formatted(folder.resolve("out")))
                .withFiles(TreePMap.singleton(
                        "bin/record.sh", FileContent.of("#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$OUT\"\n")));
        assertThat(start(project, Map.of("given", "a & b")).follow(status -> {}).failures())
                .isEmpty();
        assertThat(Files.readAllLines(folder.resolve("out")))
                .containsExactly(
                        "two words",
                        "\"",
                        "it's",
                        "$HOME",
                        "#{x}",
                        "${a-b}",
                        "<&>",
                        "back\\slash",
                        "Z\u00fcrich",
                        "a,b",
                        "d-29",
                        "a & b");
    }

    @Test
    void ooziesOwnActionsRunInTheSchemasOfVersionFive() throws Exception {
        Project project = Designs.project(
                        "grids: {sandbox: {oozie-version: 5.2.1}}", "w", """
                oozie:
                  defaults: {greeting: hello}
                  global: {configuration: {mapreduce.job.queuename: default}}
                steps:
                  stale: {type: oozie-fs, with: {operations: ['mkdir "/tmp/own/old one"', touchz /tmp/own/a, move /tmp/own/a /tmp/own/b]}}
                  probe:
                    type: oozie-shell
                    after: stale
                    with: {program: echo, arguments: [rows=3], capture-output: true, prepare: ['delete "/tmp/own/old one"'], launcher: {memory.mb: 600}}
                  record:
                    type: oozie-shell
                    after: probe
                    with:
                      program: record.sh
                      files: [bin/record.sh]
                      environment: ['OUT=%s']
                      arguments: ["${wf:actionData('probe')['rows'] + 1}", "${fs:exists('/tmp/own/b') and not fs:exists('/tmp/own/old one')}", '${greeting}', '"a" b', $HOME, '#{x}', "${'$'}{x}", Z\u00fcrich]
                """.formatted(folder.resolve("out")))
                .withFiles(TreePMap.singleton(
                        "bin/record.sh", FileContent.of("#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$OUT\"\n")));

        assertThat(run(project).failures()).isEmpty();

        assertThat(Files.readAllLines(folder.resolve("out")))
                .containsExactly("4", "true", "hello", "\"a\" b", "$HOME", "#{x}", "${x}", "Z\u00fcrich");
    }

    @Test
    void importedWorkflowRunsOnTheChosenGridWithItsChildAndAnAddedJob() throws Exception {
        String app =
                "<workflow-app xmlns='uri:oozie:workflow:0.4' name='%s'><start to='a'/><action name='a'>%s<ok to='end'/><error to='kill'/></action>"
                        + "<kill name='kill'><message>no</message></kill><end name='end'/></workflow-app>";
        Designs.write(
                folder.resolve("source"),
                "main/job.properties",
                "nn=hdfs://old.invalid:8020\nrm=old.invalid:8032\nword=kept\nchild=${nn}/deploy/util/say\noozie.wf.application.path=${nn}/deploy/main",
                "main/workflow.xml",
                app.formatted(
                        "main", "<sub-workflow><app-path>${child}</app-path><propagate-configuration/></sub-workflow>"),
                "util/say/workflow.xml",
                app.formatted(
                        "say",
                        "<shell xmlns='uri:oozie:shell-action:0.1'><job-tracker>${rm}</job-tracker><name-node>${nn}</name-node>"
                                + "<exec>say.sh</exec><argument>${word}</argument><file>say.sh</file></shell>"),
                "util/say/say.sh",
                "#!/bin/sh\necho \"$1\" >> " + folder.resolve("out") + "\n");
        Invocation.of("import", folder.resolve("source"), "--out", folder.resolve("project"))
                .succeeding();
        Project project = ProjectFolder.open(folder.resolve("project"))
                .project()
                .updateWorkflow(
                        "util/say",
                        workflow -> workflow.withStep(Step.of("again", Designs.command("sh say.sh ${run:date}"))
                                .withFolder("util/say")
                                .withLink(Link.after("a"))));

        assertThat(run(project).failures()).isEmpty();

        assertThat(Files.readAllLines(folder.resolve("out"))).containsExactly("kept", "2024-03-01");
    }

    /** Steps are file actions, which take no container: a no-op to succeed, and a move of a missing path to fail. Long notes split the last rounds. */
    @Test
    void randomControlFlowRunsAsTheInterpreterSays() throws Exception {
        Random random = new Random(11);
        for (int round = 0; round < 16; round++) {
            String note = round < 12 ? "" : "long ".repeat(3000);
            Workflow plain = RandomDesigns.controlFlow(random, 10);
            Workflow drawn = plain.withSteps(plain.steps().map(step -> step.withNote(note)));
            Interpreter.Scenario scenario = RandomDesigns.scenario(random, drawn);
            Workflow workflow = drawn.withSteps(drawn.steps()
                    .map(step -> !(step.action() instanceof Job)
                            ? step
                            : step.withAction(
                                    scenario.failing().contains(step.name())
                                            ? new Action.Carried(
                                                    "oozie",
                                                    "<fs><move source='${nameNode}/missing' target='/tmp/never'/></fs>")
                                            : Job.ofType("no-op"))));
            Project project = Project.named("p").withWorkflow(workflow);
            Interpreter.Run expected =
                    Interpreter.run(Designs.resolve(project, "").workflow("random"), scenario);
            RunStatus status = start(project, scenario.cases()).follow(any -> {});
            assertThat(status.state())
                    .as("round %d: %s", round, status)
                    .isEqualTo(expected.succeeded() ? RunState.SUCCEEDED : RunState.FAILED);
            Set<String> ran =
                    status.steps().keySet().stream().map(Address::step).collect(toSet());
            for (Step step : workflow.steps()) {
                if (!(step.action() instanceof Action.End || step.action() instanceof Action.Stop)
                        && (ran.contains(step.name()) || !expected.cutShort())) {
                    assertThat(ran.contains(step.name()))
                            .as("round %d: %s runs", round, step.name())
                            .isEqualTo(expected.ran(step.name()));
                }
            }
        }
    }

    @Test
    void sandboxListensOnLoopbackAloneAndLeavesNothingBehind() throws IOException {
        Assumptions.assumeTrue(Files.exists(Path.of("/proc/net/tcp")), "the sockets are read from /proc");
        ProcessHandle server;
        Path work;
        try (Clusters own = new Clusters()) {
            server = own.sandbox(Progress.UNHEARD).process();
            Path process = Path.of("/proc", Long.toString(server.pid()));
            work = process.resolve("cwd").toRealPath();
            assertThat(SharedSandbox.listeners(server))
                    .hasSizeGreaterThan(5)
                    .allMatch(address -> address.startsWith("0100007F:"));
        }
        assertThat(server.isAlive()).isFalse();
        assertThat(work).doesNotExist();
    }
}
