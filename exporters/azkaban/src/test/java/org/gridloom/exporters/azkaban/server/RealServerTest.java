package org.gridloom.exporters.azkaban.server;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.gridloom.exporters.azkaban.testing.TestAzkaban.await;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.azkaban.AzkabanTarget;
import org.gridloom.exporters.azkaban.Deployment;
import org.gridloom.exporters.azkaban.RunDates;
import org.gridloom.exporters.azkaban.server.RunOptions.IfRunning;
import org.gridloom.exporters.azkaban.server.RunOptions.OnFailure;
import org.gridloom.exporters.azkaban.testing.TestAzkaban;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.Interval;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("azkaban-server")
class RealServerTest {
    private static final String QUICK = "steps: {a: {type: command, with: {commands: 'echo done'}}}";
    private static final Interval DAY = new Interval(1, Interval.Unit.DAY);

    private static TestAzkaban azkaban;
    private static AzkabanServer server;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path home) {
        azkaban = TestAzkaban.start(home);
        server = azkaban.logIn();
    }

    @AfterAll
    static void stop() {
        if (azkaban != null) {
            azkaban.close();
        }
    }

    /** With a connection left open by each, the server would run out of memory at about 22. */
    @Test
    void servesManyUsersWhoStayLoggedIn() {
        assertThat(Stream.generate(azkaban::logIn).limit(60).toList()).noneMatch(user -> user.hasProject("absent"));
    }

    @Test
    void uploadsTheSampleAndThenANewVersion() {
        Project sample = ProjectFolder.open(Designs.sample("web-analytics")).project();
        List<Double> fractions = new ArrayList<>();
        server.upload(
                "sample", export(new AzkabanTarget(), sample, "prod"), (doing, fraction) -> fractions.add(fraction));
        assertThat(fractions).isSorted().startsWith(0.0).endsWith(1.0);
        assertThat(server.flows("sample")).containsExactly("web-analytics");
        upload("sample", "w", QUICK);
        assertThat(server.flows("sample")).containsExactly("w");
    }

    @Test
    void namesTheFailedJobAndRerunsOnlyWhatIsLeft() throws IOException {
        upload("rerun", "w", """
                steps:
                  first: {type: command, with: {commands: "sh -c 'echo first >> ${dir}/trace'"}}
                  part: {workflow: inner, grouped: true, after: first}
                  last: {type: command, after: part, with: {commands: "sh -c 'echo last >> ${dir}/trace'"}}
                """, "inner", """
                steps:
                  load: {type: command, with: {commands: "sh -c 'echo load >> ${dir}/trace'"}}
                  check: {type: command, after: load, with: {commands: "cp ${dir}/input ${dir}/${run:date-1d}"}}
                """);
        RunOptions options = inFolder().with(OnFailure.FINISH_POSSIBLE);
        Run failed = runToEnd("rerun", options);
        assertThat(failed.standing().state()).isEqualTo(State.FAILED);
        assertThat(failedJobs(failed)).extracting(JobRun::id).containsExactly("w_part__flow:w_part_check");
        assertThat(states(failed)).contains(entry("w_first", State.SUCCEEDED), entry("w_last", State.CANCELLED));
        Standing check = failedJobs(failed).get(0).standing();
        assertThat(check.started().orElseThrow())
                .isBetween(
                        failed.standing().started().orElseThrow(), check.ended().orElseThrow());
        assertThat(server.jobLog(failed.id(), "w_part__flow:w_part_check", 0).text())
                .contains("No such file");
        assertThat(server.flowLog(failed.id(), 0).text()).contains("w_part_check", "FAILED");

        Files.createFile(folder.resolve("input"));
        RunOptions again = server.rerunOptions(failed.id(), TestAzkaban.ZONE);
        assertThat(again.onFailure()).isEqualTo(OnFailure.FINISH_POSSIBLE);
        assertThat(again.parameters())
                .isEqualTo(options.withBusinessDate(startOf(failed)).parameters());
        Run rerun = runToEnd("rerun", again);
        assertThat(rerun.standing().state()).isEqualTo(State.SUCCEEDED);
        assertThat(folder.resolve("trace")).hasContent("first\nload\nlast");
        assertThat(folder.resolve(startOf(failed).toLocalDate().minusDays(1).toString()))
                .exists();
        assertRefused(() -> server.rerunOptions(rerun.id(), TestAzkaban.ZONE), "it has succeeded");

        assertThat(server.history("rerun", "w", 0, 1)).extracting(PastRun::id).containsExactly(rerun.id());
        assertThat(server.history("rerun", "w", 1, 5)).containsExactly(new PastRun(failed.id(), failed.standing()));
    }

    @Test
    void pausesResumesAndCancels() {
        upload("steer", "w", "steps: {a: {type: command, with: {commands: [echo begun, sleep 600]}}}");
        long id = server.execute("steer", "w", RunOptions.DEFAULT);
        await("the job", () -> states(server.run(id)).get("w_a") == State.RUNNING);
        await("its log", () -> server.jobLog(id, "w_a", 0).text().contains("sleep 600"));
        assertRefused(() -> server.execute("steer", "w", RunOptions.DEFAULT.with(IfRunning.REFUSE)), "already running");
        assertRefused(() -> server.rerunOptions(id, TestAzkaban.ZONE), "still under way");
        long behind = server.execute(
                "steer", "w", RunOptions.DEFAULT.with(IfRunning.PIPELINE).withDisabledJobs(Set.of("w_a")));
        server.pause(id);
        await("the pause", () -> server.run(id).standing().state() == State.PAUSED);
        server.resume(id);
        await("the resumption", () -> server.run(id).standing().state() == State.RUNNING);
        assertThat(server.run(behind).standing().isOver()).isFalse();
        server.cancel(id);
        assertThat(TestAzkaban.awaitEnd(server, id).standing().state()).isEqualTo(State.KILLED);
        assertThat(states(TestAzkaban.awaitEnd(server, behind))).containsEntry("w_a", State.SKIPPED);
        assertRefused(() -> server.cancel(id), "isn't running");
        assertRefused(() -> server.resume(id), "isn't running");
    }

    @Test
    void readsALongLogInParts() {
        upload("log", "w", "steps: {a: {type: command, with: {commands: \"seq -f 'line %g €€€€€€€€€€' 6000\"}}}");
        long id = runToEnd("log", RunOptions.DEFAULT).id();
        List<String> parts = Stream.iterate(
                        server.jobLog(id, "w_a", 0),
                        part -> !part.text().isEmpty(),
                        part -> server.jobLog(id, "w_a", part.nextOffset()))
                .map(LogPart::text)
                .toList();
        assertThat(parts).hasSizeGreaterThan(1);
        assertThat(String.join("", parts)
                        .lines()
                        .filter(line -> line.matches(".* line \\d+ €{10}"))
                        .count())
                .isEqualTo(6000);
        assertRefused(() -> server.jobLog(id, "absent", 0), "Job absent doesn't exist");
    }

    @Test
    void shiftedDatesFollowTheStartOrTheFlowParameter() {
        String workflow = """
                parameters: {month: '${run:date-1mo:yyyy/M}'}
                steps:
                  a: {type: no-op}
                  b:
                    type: command
                    after: a
                    with: {commands: "sh -c 'echo ${run:date} ${run:date-1d} ${month} > ${dir}/dates'"}
                """;
        upload("dates", "w", workflow);
        LocalDateTime start = startOf(runToEnd("dates", inFolder()));
        LocalDateTime lastMonth = start.minusMonths(1);
        assertThat(folder.resolve("dates"))
                .hasContent(start.toLocalDate() + " " + start.toLocalDate().minusDays(1) + " " + lastMonth.getYear()
                        + "/" + lastMonth.getMonthValue());
        runToEnd("dates", inFolder().withParameters(Map.of("run.date", "2024-03-01")));
        assertThat(folder.resolve("dates")).hasContent("2024-03-01 2024-02-29 2024/2");
        Run wrong = runToEnd("dates", inFolder().withParameters(Map.of("run.date", "2023-02-29")));
        assertThat(failedJobs(wrong)).extracting(JobRun::id).containsExactly(RunDates.JOB);

        server.upload("dates", export(new AzkabanTarget(), Designs.project("", "w", workflow), ""), Progress.UNHEARD);
        assertThat(server.jobLog(runToEnd("dates", inFolder()).id(), "w_b", 0).text())
                .as("without the date job, this version passes the expression on as text")
                .contains("$(new(");
    }

    @Test
    void awkwardArgumentsAndParametersArriveIntact() throws IOException {
        List<String> words = List.of(
                "two  spaces ",
                " lead",
                "it's",
                "say \"hi\"",
                "'\"",
                "back\\slash\\",
                "C:\\new\\u0041",
                "tab\there",
                "line\nbreak",
                "a=b:c",
                "#!",
                "größe€日本😀",
                "$HOME",
                "*",
                "a;b|c&d>e",
                "%20+",
                "a,b");
        String secret = "s&c=r+t %é€";
        String command = "sh -c 'printf \"%s\\0\" \"$@\" > ${dir}/words' sh "
                + words.stream().map(CommandWords::quote).collect(joining(" ")) + " \"${secret:key}\"";
        Project project = Designs.project("", "w", QUICK);
        Workflow workflow = project.workflows().get("w");
        project = project.withWorkflow(
                workflow.withSteps(workflow.steps().map(step -> step.withAction(Designs.command(command)))));
        server.upload("words", export(new AzkabanTarget(), project, ""), Progress.UNHEARD);
        runToEnd("words", inFolder().withParameters(Map.of("secret.key", secret)));
        assertThat(Files.readString(folder.resolve("words")).split("\0", 0))
                .containsExactlyElementsOf(
                        Stream.concat(words.stream(), Stream.of(secret)).toList());
    }

    @Test
    void schedulesByPeriodAndRefusesCron() {
        upload("schedule", "w", QUICK);
        assertThat(server.scheduleOf("schedule", "w")).isEmpty();
        Schedule daily = server.schedule(
                "schedule", "w", new Recurrence.Every(DAY, Instant.parse("2099-03-04T00:05:00Z")), RunOptions.DEFAULT);
        assertThat(daily.nextRun()).isEqualTo("2099-03-04 05:35:00");
        assertThat(daily.recurrence()).isEqualTo("1 day(s)");
        Recurrence later =
                new Recurrence.Every(new Interval(2, Interval.Unit.MONTH), Instant.parse("2099-03-04T12:00:00Z"));
        Schedule replaced = server.schedule("schedule", "w", later, RunOptions.DEFAULT);
        assertThat(replaced).isEqualTo(new Schedule(daily.id(), "2099-03-04 17:30:00", "2 month(s)"));
        assertRefused(
                () -> server.schedule("schedule", "w", new Recurrence.Cron("0 0 3 ? * *"), RunOptions.DEFAULT),
                "has no cron schedules");
        assertThat(server.unschedule("schedule", "w")).isTrue();
        assertThat(server.unschedule("schedule", "w")).isFalse();
    }

    @Test
    void explainsRefusals() {
        assertThatThrownBy(
                        () -> TestAzkaban.logIn(azkaban.address(), TestAzkaban.USER, "n0t-it", Duration.ofMinutes(1)))
                .hasMessageContaining("logging in as analyst failed: Incorrect Login")
                .hasMessageNotContaining("n0t-it");
        upload("refusals", "w", QUICK);
        FileTree broken = new FileTree(new Problems());
        broken.add("a.job", "type=noop\ndependencies=absent", Address.PROJECT);
        assertRefused(() -> server.upload("refusals", broken, Progress.UNHEARD), "cannot find dependency absent");
        assertRefused(() -> upload("9 lives", "w", QUICK), "must start with a letter");
        assertRefused(() -> server.flows("absent"), "there is no project 'absent'");
        assertRefused(() -> server.execute("refusals", "x", RunOptions.DEFAULT), "no such flow, only [w]");
        assertRefused(
                () -> server.execute("refusals", "w", RunOptions.DEFAULT.withDisabledJobs(Set.of("a"))),
                "no job 'a' to disable");
        assertRefused(
                () -> server.execute("refusals", "w", RunOptions.DEFAULT.withDisabledJobs(Set.of("w_a:b"))),
                "no embedded flow");
        assertRefused(() -> server.run(999_999), "no such run");
        assertRefused(() -> server.cancel(999_999), "no such run");
        assertThat(server.history("refusals", "w", 0, 1)).isEmpty();
    }

    @Test
    void renewsAnExpiredLoginForEachKindOfRequest() {
        try (FaultyServer proxy = FaultyServer.inFrontOf(azkaban.address())) {
            AzkabanServer client = logInThrough(proxy);
            for (String request : List.of("fetchprojectflows", "action=create", "export.zip", "executeFlow")) {
                proxy.onceOn(request, (expiring, exchange) -> {
                    FaultyServer.forward(
                            new FaultyServer.Request("GET", URI.create("/?logout"), expiring.headers(), new byte[0]),
                            azkaban.address());
                    FaultyServer.reply(
                                    200,
                                    FaultyServer.forward(expiring, azkaban.address())
                                            .body())
                            .give(expiring, exchange);
                });
            }
            client.upload("expiry", export(new AzkabanTarget(), Designs.project("", "w", QUICK), ""), Progress.UNHEARD);
            client.execute("expiry", "w", RunOptions.DEFAULT.withParameters(Map.of("secret.key", "hush")));
            assertThat(proxy.requestsWith("action=login")).hasSize(5);
            assertThat(client.history("expiry", "w", 0, 5)).hasSize(1);
            assertThat(proxy.requestsWith(""))
                    .allSatisfy(request ->
                            assertThat(request.uri().toString()).doesNotContain("password", "session", "hush"));
        }
    }

    @Test
    void findsItsOwnRunWhenTheReplyIsLost() {
        upload("lost", "w", QUICK);
        for (FaultyServer.Answer loss : List.of(FaultyServer.HANG_UP, FaultyServer.reply(504, "Gateway Timeout"))) {
            try (FaultyServer proxy = FaultyServer.inFrontOf(azkaban.address())) {
                List<Long> others = new ArrayList<>();
                proxy.on("executeFlow", (request, exchange) -> {
                    others.add(server.execute("lost", "w", RunOptions.DEFAULT));
                    FaultyServer.forward(request, azkaban.address());
                    others.add(server.execute("lost", "w", RunOptions.DEFAULT));
                    loss.give(request, exchange);
                });
                long id = logInThrough(proxy).execute("lost", "w", RunOptions.DEFAULT);
                assertThat(others).containsExactly(id - 1, id + 1);
                assertThat(proxy.requestsWith("executeFlow")).hasSize(1);
            }
        }
        assertThat(server.history("lost", "w", 0, 10)).hasSize(6);
    }

    private static AzkabanServer logInThrough(FaultyServer proxy) {
        return TestAzkaban.logIn(proxy.address(), TestAzkaban.USER, TestAzkaban.PASSWORD, Duration.ofMinutes(1));
    }

    private static FileTree export(Target target, Project project, String grid) {
        Problems report = new Problems();
        FileTree tree = new CdfOnSpark(target).export(Designs.resolve(project, grid), report);
        assertThat(Designs.errors(report)).isEmpty();
        return tree;
    }

    private static void upload(String project, String... namesAndWorkflows) {
        server.upload(
                project,
                export(
                        (design, report) -> Deployment.of(design, report).files(),
                        Designs.project("", namesAndWorkflows),
                        ""),
                Progress.UNHEARD);
    }

    private RunOptions inFolder() {
        return RunOptions.DEFAULT.withParameters(Map.of("dir", folder.toString()));
    }

    private static Run runToEnd(String project, RunOptions options) {
        return TestAzkaban.awaitEnd(server, server.execute(project, "w", options));
    }

    private static LocalDateTime startOf(Run run) {
        return LocalDateTime.ofInstant(run.standing().started().orElseThrow(), TestAzkaban.ZONE);
    }

    private static Map<String, State> states(Run run) {
        return run.allJobs().stream()
                .collect(toMap(JobRun::id, job -> job.standing().state()));
    }

    private static void assertRefused(ThrowingCallable call, String reason) {
        assertThatThrownBy(call).isInstanceOf(Failure.class).hasMessageContaining(reason);
    }

    /** Without the embedded flows that failed because of them. */
    private static List<JobRun> failedJobs(Run run) {
        return run.allJobs().stream()
                .filter(job ->
                        job.standing().state() == State.FAILED && job.jobs().isEmpty())
                .toList();
    }
}
