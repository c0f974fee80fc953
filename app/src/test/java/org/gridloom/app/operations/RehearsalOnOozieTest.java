package org.gridloom.app.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.gridloom.app.testing.ImportedCoordinator;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.Rehearsal;
import org.gridloom.exporters.api.rehearsal.WhatIf;
import org.gridloom.exporters.api.rehearsal.Works;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.text.BusinessDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds rehearsals against what the real Oozie resolves. */
class RehearsalOnOozieTest {
    private static final Set<String> SET_BY_OOZIE =
            Set.of("name-node", "job-tracker", "resource-manager", "configuration", "propagate-configuration");

    @TempDir
    Path folder;

    private final OozieClient oozie = SharedSandbox.oozie();

    @Test
    void helloSandboxGetsTheRehearsedArguments() throws Exception {
        OnSandbox project = sample("hello-sandbox").edit("gridloom.yaml", "/tmp/hello-sandbox", "/tmp/rehearsed");
        Map<String, String> runs = new LinkedHashMap<>();
        for (String date : List.of("2024-02-29", "2024-03-31 02:30")) {
            runs.put(date, OnSandbox.startedId(project.out("submit", "--date", date)));
        }
        for (Map.Entry<String, String> run : runs.entrySet()) {
            SharedSandbox.await(
                    "both reports have started",
                    () -> resolved(run.getValue(), "").keySet().containsAll(List.of("sum-by-city", "rank-products")));
            Map<String, List<String>> real = resolved(run.getValue(), "");
            oozie.kill(run.getValue());
            Rehearsal rehearsal = rehearse(
                    project.folder(), "local", BusinessDate.parse(run.getKey()).orElseThrow(), run.getValue());
            assertThat(real).hasSizeGreaterThanOrEqualTo(4);
            assertThat(rehearsed(rehearsal)).containsAllEntriesOf(real);
        }
    }

    /** The sandbox has neither Pig nor Hive, so each such action's texts become the properties of one that does nothing. */
    @Test
    void webAnalyticsAwaitsAndGetsWhatIsRehearsedAcrossAMonthEndAndAClockChange() throws Exception {
        OnSandbox project = sample("web-analytics")
                .edit("gridloom.yaml", "root: /tmp/web-analytics", "root: /tmp/rehearsed-web")
                .edit(
                        "gridloom.yaml",
                        "time-zone: UTC",
                        "time-zone: Europe/Berlin\n    concurrency: 4\n    end: 2024-04-03")
                .edit("gridloom.yaml", "2027-02-01 00:00", "2024-03-30 00:00")
                .edit("workflows/web-analytics.yaml", "only-on: [prod]", "only-on: [local]");
        Path out = folder.resolve("out");
        project.out("export", "--target", "oozie", "--out", out);
        for (String file : Designs.contents(out).keySet().stream()
                .filter(path -> path.endsWith("workflow.xml"))
                .toList()) {
            Xml app = XmlReader.document(Files.readAllBytes(out.resolve(file)));
            app.all("action").forEach(action -> action.children().replaceAll(RehearsalOnOozieTest::withoutContainer));
            Files.writeString(out.resolve(file), app.document());
        }
        upload(out, "gridloom/web-analytics");
        Properties properties = oozie.createConfiguration();
        properties.load(new StringReader(Files.readString(out.resolve("coordinators/nightly/job.properties"))));

        compareRuns(oozie.run(properties), 4, "Europe/Berlin", project.folder(), "local");
    }

    @Test
    void importedCoordinatorsFunctionsAreRehearsedAsOozieWorksThemOut() throws Exception {
        Path source = Designs.write(
                folder.resolve("source"),
                ImportedCoordinator.files(SharedSandbox.endpoints().fileSystem()));
        upload(source, "/tmp/rehearsed-app");
        Invocation.of("import", source, "--out", folder.resolve("imported")).succeeding();
        Properties properties = oozie.createConfiguration();
        properties.load(new StringReader(Files.readString(source.resolve("job.properties"))));

        compareRuns(oozie.run(properties), 4, "Europe/Berlin", folder.resolve("imported"), "");
    }

    /** Lets each run start once it is seen to wait for what was rehearsed. */
    private void compareRuns(String coordinator, int count, String zone, Path project, String grid) throws Exception {
        SharedSandbox.await(
                "all runs wait",
                () -> oozie.getCoordJobInfo(coordinator).getActions().size() == count);
        List<CoordinatorAction> runs = oozie.getCoordJobInfo(coordinator).getActions();
        Function<CoordinatorAction, LocalDateTime> date =
                run -> LocalDateTime.ofInstant(run.getNominalTime().toInstant(), ZoneId.of(zone));
        Set<String> awaited = new HashSet<>();
        for (CoordinatorAction run : runs) {
            Rehearsal rehearsal = rehearse(project, grid, date.apply(run), coordinator);
            List<String> paths = rehearsal.facts().stream()
                    .filter(fact -> fact.kind() == Fact.Kind.AWAITS)
                    .map(Fact::value)
                    .toList();
            assertThat(rehearsal.businessDate()).isEqualTo(date.apply(run));
            assertThat(paths)
                    .as("awaited for %s", date.apply(run))
                    .containsExactlyElementsOf(new LinkedHashSet<>(
                            List.of(run.getMissingDependencies().split("#"))));
            awaited.addAll(paths);
        }
        SharedSandbox.connection().files("cannot write", "/", files -> {
            for (String path : awaited) {
                files.mkdirs(new org.apache.hadoop.fs.Path(path));
            }
            return awaited;
        });
        for (CoordinatorAction run : runs) {
            // It asks the workflow itself, since the coordinator's action only hears of its end afterwards.
            SharedSandbox.await(
                    "the run has started",
                    () -> oozie.getCoordActionInfo(run.getId()).getExternalId() != null);
            String id = oozie.getCoordActionInfo(run.getId()).getExternalId();
            SharedSandbox.await(
                    "its workflow is over", () -> oozie.getJobInfo(id).getEndTime() != null);
            assertThat(oozie.getJobInfo(id).getStatus()).isEqualTo(WorkflowJob.Status.SUCCEEDED);
            Map<String, List<String>> rehearsed = rehearsed(rehearse(project, grid, date.apply(run), id));
            // An export, unlike Submit, leaves no checksums.
            rehearsed.values().forEach(values -> values.removeIf(value -> value.contains("/_checksum-")));
            assertThat(rehearsed).as("for %s", date.apply(run)).isEqualTo(resolved(id, ""));
        }
    }

    private OnSandbox sample(String name) throws IOException {
        Path copy = folder.resolve(name);
        Designs.contents(Designs.sample(name)).forEach((path, text) -> Designs.write(copy, path, text));
        return new OnSandbox(copy, name)
                .write(Files.readString(copy.resolve("gridloom.yaml")).replaceFirst("(?s).*?(?=definition-sets:)", ""));
    }

    private static void upload(Path source, String to) {
        SharedSandbox.connection()
                .files(
                        "cannot upload",
                        "/",
                        files -> FileUtil.copy(
                                source.toFile(), files, new org.apache.hadoop.fs.Path(to), false, files.getConf()));
    }

    /** It is told who submitted the job and where it was uploaded, which a rehearsal leaves open. */
    private Rehearsal rehearse(Path project, String grid, LocalDateTime date, String job) throws Exception {
        Map<String, String> submitted = new HashMap<>(parse(
                        job.endsWith("-C")
                                ? oozie.getCoordJobInfo(job).getConf()
                                : oozie.getJobInfo(job).getConf())
                .properties(Xml::text));
        submitted.keySet().retainAll(Set.of("appRoot", "user.name"));
        Rehearsing rehearsing =
                new Rehearsing(ProjectFolder.open(project).project(), GridChoice.of(grid), Optional.empty(), submitted);
        return rehearsing.rehearse(rehearsing.starts().get(0), date, WhatIf.ALL_GOES_WELL);
    }

    /** By the paths of the steps that ran, each element as {@code name value}. */
    private static Map<String, List<String>> rehearsed(Rehearsal rehearsal) {
        return rehearsal.steps().stream()
                .filter(turn -> turn.outcome() == Interpreter.Outcome.SUCCEEDED
                        && Works.canFail(turn.step().work()))
                .collect(Collectors.toMap(
                        Rehearsal.Turn::path,
                        turn -> turn.facts().stream()
                                .filter(fact -> fact.kind().isSetting()
                                        && !SET_BY_OOZIE.contains(fact.name())
                                        && !fact.name().matches("(property |retry-).*"))
                                .map(fact -> fact.name().startsWith("param ")
                                        ? fact.name() + "=" + fact.value()
                                        : fact.name() + " " + fact.value())
                                .sorted(Comparator.comparing(RehearsalOnOozieTest::firstWord))
                                .collect(Collectors.toCollection(ArrayList::new))));
    }

    private Map<String, List<String>> resolved(String job, String path) throws Exception {
        Map<String, List<String>> steps = new HashMap<>();
        for (WorkflowAction action : oozie.getJobInfo(job).getActions()) {
            if (!action.getType().matches("switch|:.*") && action.getStatus() != WorkflowAction.Status.PREP) {
                Xml body = parse(action.getConf());
                Stream<String> carried = new TreeMap<>(
                                Field.withPrefix(body.at("configuration").properties(Xml::text), "carried."))
                        .values().stream();
                steps.put(
                        RelativePath.join(path, action.getName()),
                        Stream.concat(texts(body), carried)
                                .sorted(Comparator.comparing(RehearsalOnOozieTest::firstWord))
                                .toList());
                if (action.getType().equals("sub-workflow")) {
                    steps.putAll(resolved(action.getExternalId(), RelativePath.join(path, action.getName())));
                }
            }
        }
        return steps;
    }

    private static Xml withoutContainer(Xml body) {
        if (!body.name().matches("pig|hive2?|spark|shell")) {
            return body;
        }
        Map<String, String> carried = new LinkedHashMap<>();
        texts(body).forEach(text -> carried.put("carried." + (1000 + carried.size()), text));
        return new Xml("fs").add(Xml.properties("configuration", carried));
    }

    private static Stream<String> texts(Xml body) {
        return body.elements().stream()
                .filter(part -> !SET_BY_OOZIE.contains(part.name()))
                .map(part -> part.name() + " " + part.attribute("path") + part.text());
    }

    private static String firstWord(String text) {
        return text.substring(0, text.indexOf(' '));
    }

    private static Xml parse(String xml) throws XmlReader.Malformed {
        return XmlReader.document(xml.getBytes(UTF_8));
    }
}
