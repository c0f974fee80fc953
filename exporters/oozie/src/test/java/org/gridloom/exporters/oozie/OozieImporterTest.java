package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OozieImporterTest {
    private static final String LOAD = "apps/load/workflow.xml";

    private final Problems report = new Problems();
    private final Map<String, String> shop = Designs.contents(Path.of("src/test/resources/shop"));

    private Project importShop() {
        return Imports.read(
                report,
                shop.entrySet().stream()
                        .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                        .toArray(String[]::new));
    }

    /** The facts that an export of the project has and the original lacks. */
    private List<String> changes(Project project) {
        FileTree tree = Imports.export(project);
        RealOozie.validate(tree);
        assertThat(tree.files().keySet()).containsExactlyElementsOf(shop.keySet());
        List<String> changes = new ArrayList<>();
        shop.keySet().stream().filter(path -> path.endsWith(".xml")).forEach(path -> {
            List<String> before = Imports.facts(shop.get(path));
            List<String> after = Imports.facts(tree.text(path));
            assertThat(after).as(path).hasSameSizeAs(before);
            IntStream.range(0, after.size())
                    .filter(index -> !after.get(index).equals(before.get(index)))
                    .forEach(index -> changes.add(after.get(index)));
        });
        return changes;
    }

    private static String workflow(String nodes) {
        return "<workflow-app xmlns='uri:oozie:workflow:0.5' name='w'>" + nodes
                + "<kill name='kill'><message>no</message></kill><end name='end'/></workflow-app>";
    }

    private static String action(String name, String ok, String error) {
        return "<action name='%s'><fs/><ok to='%s'/><error to='%s'/></action>".formatted(name, ok, error);
    }

    private Project assertComesBack(String xml) {
        Project project = Imports.read(report, "workflow.xml", xml);
        assertThat(Imports.facts(Imports.export(project).text("workflow.xml"))).isEqualTo(Imports.facts(xml));
        return project;
    }

    @Test
    void wholeFolderComesBackAndRaisesNoProblem() {
        Project project = importShop();

        assertThat(changes(project)).isEmpty();
        assertThat(project.files().keySet()).containsExactly("apps/load/load.hql", "apps/load/probe.sh");
        assertThat(Imports.export(project).text("job.properties"))
                .isEqualTo(shop.get("job.properties").replace(" = ", "="));
        assertThat(Imports.problems(project, ""))
                .noneMatch(problem -> problem.startsWith("error"))
                .filteredOn(problem -> problem.startsWith("warning"))
                .allMatch(problem -> problem.contains("unreachable"));
    }

    @Test
    void forksBecomeLinksActionsBecomeJobsAndPathsBecomeReferences() {
        Project project = importShop();
        Workflow load = project.workflows().get("apps/load");

        assertThat(load.steps().get("report").links())
                .containsExactlyInAnyOrder(
                        Link.after("load"),
                        Link.after("copy"),
                        Link.after("old-cleanup"),
                        Link.onCase("wants-copy", "otherwise"));
        assertThat(load.steps().get("mail").links()).containsExactly(Link.of("report", Link.Kind.FAILURE));
        assertThat(((Job) load.steps().get("load").action())
                        .fields()
                        .get("parameters")
                        .items())
                .containsExactly("day=${day}", "rows=${wf:actionData('probe')['rows']}");
        assertThat(load.steps().get("report").action())
                .isEqualTo(Action.Child.of("apps/every-action").withParameters(Map.of("title", "Orders & <returns>")));
        assertThat(load.oozie().flow().transitions()).isEmpty();
        assertThat(project.workflows().get("apps/every-action").steps().stream()
                        .map(step -> ((Job) step.action()).type()))
                .containsExactlyInAnyOrderElementsOf(
                        OozieTypes.ALL.stream().map(JobType::key).toList());
        assertThat(project.bundles().get("shop").members().get("north").schedule())
                .isEqualTo("apps-load");
        assertThat(project.schedules().get("apps-load").workflow()).isEqualTo("apps/load");
        assertThat(project.schedules()
                        .get("apps-load")
                        .oozie()
                        .inputs()
                        .get("hours")
                        .view())
                .isEqualTo("orders");
        assertThat(project.views().get("orders").location())
                .isEqualTo("${data}/orders/${run:date:yyyy/MM/dd}/hour=${run:date:H}");
        assertThat(project.views().stream().map(View::doneFlag)).containsExactlyInAnyOrder("", "none", "_READY");
    }

    @Test
    void changingAFieldChangesOnlyThat() {
        Project project = importShop()
                .updateWorkflow(
                        "apps/load",
                        workflow -> workflow.updateStep(
                                "load",
                                step -> step.withAction(((Job) step.action())
                                        .withField("jdbc-url", new FieldValue.Text("jdbc:hive2://other")))));

        assertThat(changes(project)).containsExactly("jdbc:hive2://other");
    }

    @Test
    void renamingAStepChangesOnlyWhatNamesIt() {
        Project project =
                ElementEdits.rename(Address.step("apps/load", "probe"), "count").applyTo(importShop());

        assertThat(changes(project))
                .containsExactly(
                        "to=count",
                        "name=count",
                        "rows=${wf:actionData('count')['rows']}",
                        "${wf:conf('probe') eq 'probe' and wf:transition(\"count\") ne 'stop'}",
                        "${wf:lastErrorNode() eq 'count' ? 'early' : 'late'}");
    }

    @Test
    void aJobThatIsAddedRunsBesideTheOthersAndFindsItsScript() {
        Project project = importShop()
                .updateWorkflow(
                        "apps/load",
                        workflow -> workflow.withStep(Step.of("extra", Designs.command("sh probe.sh"))
                                        .withFolder("apps/load")
                                        .withLink(Link.after("probe")))
                                .updateStep("report", step -> step.withLink(Link.after("extra"))));
        FileTree tree = Imports.export(project);

        RealOozie.validate(tree);
        assertThat(tree.text(LOAD))
                .contains(
                        "<fork name=\"split\">",
                        "<path start=\"extra\"/>",
                        "/../../apps/load/probe.sh#probe.sh",
                        "the order matters")
                .doesNotContain("if-");
    }

    @Test
    void definitionsAndTheBusinessDateWorkInImportedValues() {
        Project project = importShop()
                .withDefinitionSets(ByName.of(List.of(new DefinitionSet("default", "", Map.of("zone", "eu")))))
                .updateWorkflow(
                        "apps/load",
                        workflow -> workflow.updateStep(
                                "probe",
                                step -> step.withAction(((Job) step.action())
                                        .withField(
                                                "arguments",
                                                new FieldValue.Items(List.of(
                                                        "${def:zone}/${run:date}",
                                                        "${concat('${run:date}', day)}"))))));
        FileTree tree = Imports.export(project);

        assertThat(Walk.all(Walk.parse(tree.text(LOAD)), "argument").stream()
                        .map(argument -> RealOozie.evaluate(
                                argument.getTextContent(), Map.of("run_date", "D", "day", "1"), Map.of())))
                .containsExactly("eu/D", "D1");
        assertThat(tree.text("apps/load/coordinator.xml")).contains("<name>run_date</name>");
    }

    @Test
    void variablesAreFollowedFromTheStartFileDownToTheChild() {
        shop.computeIfPresent("bundle.xml", (path, xml) -> xml.replace("<name>region</name>", "<name>regio</name>"));
        shop.computeIfPresent(
                LOAD,
                (path, xml) -> xml.replace("<name>title</name>", "<name>heading</name>")
                        .replace("actionData('probe')", "actionData('prob')"));

        assertThat(Imports.problems(importShop(), ""))
                .contains(
                        "warning schedule apps-load: ${region} has no value when it is started by job.properties; did you mean 'regio'?",
                        "warning step apps/load/load: an expression names 'prob', which is no step of its workflow; did you mean 'probe'?")
                .anyMatch(problem -> problem.startsWith("warning step apps/every-action/email: ${title} has no value"));
    }

    @Test
    void anEditThatOozieWouldRefuseIsAnError() {
        Project project = importShop()
                .updateWorkflow(
                        "apps/load",
                        workflow -> workflow.updateStep(
                                "load",
                                step -> step.withOozie(step.oozie().withCredentials("hiv"))
                                        .withAction(((Job) step.action())
                                                .withField("jdbc-url", new FieldValue.Text(""))
                                                .withField(
                                                        "parameters",
                                                        new FieldValue.Items(
                                                                List.of("a=${b +}", "c=${coord:nominalTime()}"))))));

        assertThat(Imports.problems(project, ""))
                .filteredOn(problem -> problem.startsWith("error step apps/load/load"))
                .hasSize(4)
                .anyMatch(problem -> problem.contains("schema refuses") && problem.contains("jdbc-url"))
                .anyMatch(problem -> problem.contains("did you mean 'hive'"))
                .anyMatch(problem -> problem.contains("cannot read 'a=${b +}'"))
                .anyMatch(problem -> problem.contains("no coord:nominalTime() in a workflow"));
    }

    @Test
    void prefixesAndUnknownActionsComeBack() {
        Project project = assertComesBack("""
                <w:workflow-app xmlns:w="uri:oozie:workflow:0.5" xmlns:s="uri:oozie:shell-action:0.3" xmlns:x="urn:example:plugin" name="w">
                  <w:start to="a"/>
                  <w:action name="a"><s:shell><s:exec>ls</s:exec><s:argument/></s:shell><w:ok to="b"/><w:error to="end"/></w:action>
                  <w:action name="b"><x:poke x:hard="yes"><!-- gently --><x:at>${def:x}</x:at></x:poke><w:ok to="end"/><w:error to="end"/></w:action>
                  <w:end name="end"/>
                </w:workflow-app>""");

        assertThat(project.workflows().get("w").steps().stream()
                        .map(step -> step.action().getClass().getSimpleName()))
                .containsExactly("Job", "Carried", "End");
    }

    @Test
    void crossingJoinsAreKeptAsWrittenUntilALinkChanges() {
        Project project =
                assertComesBack(workflow("<start to='f'/><fork name='f'><path start='a'/><path start='b'/></fork>"
                        + action("a", "j", "kill") + action("b", "g", "kill")
                        + "<fork name='g'><path start='j'/><path start='d'/></fork><join name='j' to='c'/>"
                        + action("c", "k", "kill") + action("d", "k", "kill") + "<join name='k' to='end'/>"));

        assertThat(Imports.texts(report))
                .anyMatch(problem -> problem.startsWith("warning workflow w: links cannot express"));
        assertThat(project.workflows().get("w").steps().get("c").links())
                .containsExactly(Link.after("a"), Link.after("b"));
        RealOozie.validate(Imports.export(project.updateWorkflow(
                "w", workflow -> workflow.updateStep("d", step -> step.withLink(Link.after("a"))))));
    }

    @Test
    void aHandlerThatBranchesShareStaysWithAWarningAndCanBeMadeToRunOnce() {
        Project project = assertComesBack(workflow(
                "<start to='f'/><fork name='f'><path start='a'/><path start='b'/></fork>" + action("a", "j", "mail")
                        + action("b", "j", "mail") + "<join name='j' to='end'/>" + action("mail", "kill", "kill")));
        assertThat(Imports.texts(report))
                .anyMatch(problem -> problem.startsWith("warning step w/mail: parallel branches share"));

        FileTree tree = Imports.export(project.updateWorkflow(
                "w",
                workflow -> workflow.withOozie(
                        workflow.oozie().withFlow(workflow.oozie().flow().withSharedHandlers(List.of())))));
        Walk walk = new Walk(tree, new Interpreter.Scenario(Set.of("a", "b"), Map.of()));

        RealOozie.validate(tree);
        assertThat(walk.run("workflow.xml")).isFalse();
        assertThat(walk.finishedBefore().get("mail")).contains("a", "b");
    }

    @Test
    void cyclesAndMissingNodesImportAndAreErrors() {
        Project project = Imports.read(
                report,
                "workflow.xml",
                workflow("<start to='a'/>" + action("a", "b", "lost") + action("b", "a", "kill")));

        assertThat(Imports.problems(project, ""))
                .anyMatch(problem -> problem.matches("error.*'a' leads to 'lost', and there is no such node.*"))
                .anyMatch(problem -> problem.matches("error.*go round: a > b > a.*"));
    }

    @Test
    void filesThatADesignCannotHoldAreCopiedAndNamed() {
        String twice =
                workflow("<start to='a'/>" + action("a", "end", "kill")).replace("uri:oozie:workflow:0.5", "@schema@");
        Project project = Imports.read(
                report,
                "a/workflow.xml",
                workflow("<start to='end'/>"),
                "b/workflow.xml",
                "<workflow-app>\n<start>\n</workflow-app>",
                "c/workflow.xml",
                twice);

        assertThat(Imports.export(project).text("c/workflow.xml")).isEqualTo(twice);
        assertThat(project.files().keySet()).containsExactly("b/workflow.xml", "c/workflow.xml");
        assertThat(Imports.texts(report))
                .anyMatch(problem -> problem.matches("error.*b/workflow.xml:3: the XML is not well formed.*"))
                .anyMatch(problem -> problem.matches("warning.*c/workflow.xml:1: a design cannot hold.*"));
    }

    @Test
    void entitiesAreNeverFetched(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "hidden");

        assertThatThrownBy(() -> Imports.read(
                        report,
                        "workflow.xml",
                        "<!DOCTYPE w [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>"
                                + workflow("<start to='end'/>").replace(">no<", ">&e;<")))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("workflow.xml:1")
                .hasMessageNotContaining("hidden");
    }

    @Test
    void commentInsideAValueIsKeptAndAddsNothingToIt() {
        shop.put(LOAD, shop.get(LOAD).replace("<![CDATA[", "<!-- the title --><![CDATA["));

        assertThat(Imports.facts(Imports.export(importShop()).text(LOAD)))
                .containsExactlyInAnyOrderElementsOf(Imports.facts(shop.get(LOAD)));
    }

    /** Comments and empty lines may stand between any two tags. */
    @Property(seed = "13", tries = 25)
    void commentsComeBackWhereverTheyStand(@ForAll long seed) {
        Random random = new Random(seed);
        shop.replaceAll((path, text) -> !path.endsWith(".xml")
                ? text
                : Pattern.compile("(?<!]])>(?=\\s*<(?!\\?|!\\[CDATA))")
                        .matcher(text)
                        .replaceAll(tag -> random.nextInt(6) == 0 ? "><!-- c" + random.nextInt(50) + " -->" : ">"));

        Project project = importShop();

        assertThat(project.files().keySet()).noneMatch(path -> path.endsWith(".xml"));
        assertThat(changes(project)).isEmpty();
    }
}
