package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFolderTest {
    private static final String HAND_WRITTEN = """
            # The nightly run.
            steps:
                # Fetches the feed.
                fetch:   # keep first
                    type: "command"
                    with: &usual
                        commands: [ 'curl feed' ]  # no shell here
                        retries: 010

                load:
                    type: command
                    disabled: no
                    after: fetch # after nothing else
                    with:
                        <<: *usual
                        commands: load
            # The end.
            """;

    @TempDir
    Path folder;

    private ProjectFolder handWritten(String text) {
        return ProjectFolder.open(
                Designs.write(folder, "gridloom.yaml", "format: 1 # first\nname: p\n", "workflows/w.yaml", text));
    }

    private String save(ProjectFolder opened, Edit edit) {
        Project edited = edit.applyTo(opened.project());
        opened.save(edited);
        assertThat(ProjectFolder.open(folder).project()).isEqualTo(edited);
        return Designs.contents(folder)
                .get("workflows/" + edited.workflows().names().get(0) + ".yaml");
    }

    private static Edit setField(String step, String field, String value) {
        return Edit.ofWorkflow(
                "Change",
                "w",
                workflow -> workflow.updateStep(
                        step,
                        old -> old.withAction(((Job) old.action()).withField(field, new FieldValue.Text(value)))));
    }

    @Test
    void oneEditChangesOneLine() {
        assertThat(save(handWritten(HAND_WRITTEN), setField("load", "commands", "load all")))
                .isEqualTo(HAND_WRITTEN.replace("commands: load", "commands: load all"));
    }

    @Test
    void renamingKeepsCommentsAndLineEnds() {
        String saved = save(
                handWritten(HAND_WRITTEN.replace("\n", "\r\n")),
                ElementEdits.rename(Address.step("w", "fetch"), "pull")
                        .andThen(ElementEdits.rename(Address.workflow("w"), "v")));
        assertThat(saved)
                .isEqualTo(HAND_WRITTEN
                        .replace("fetch:   # keep", "pull: # keep")
                        .replace("after: fetch", "after: [pull]")
                        .replace("\n", "\r\n"));
    }

    @Test
    void changingAnAnchoredValueLeavesItsAliasesAsTheyWere() {
        assertThat(save(handWritten(HAND_WRITTEN), setField("fetch", "retries", "2")))
                .contains(
                        "# The nightly run.",
                        "# Fetches the feed.",
                        "# keep first",
                        "# no shell here",
                        "# after nothing else",
                        "# The end.",
                        "retries: 010");
    }

    @Test
    void movingAStepTouchesOnlyItsLayoutFile() {
        ProjectFolder opened = handWritten(HAND_WRITTEN);
        Map<String, String> expected = new TreeMap<>(Designs.contents(folder));
        expected.put("layout/w.yaml", "steps:\n  load: 10, -20\n");
        save(opened, CanvasEdits.place("Move", "w", Map.of(NodeId.step("load"), new Point(10, -20))));
        assertThat(Designs.contents(folder)).isEqualTo(expected);
    }

    @Test
    void byteOrderMarkChangesNothing() {
        assertThat(handWritten("\ufeff" + HAND_WRITTEN).project())
                .isEqualTo(handWritten(HAND_WRITTEN).project());
    }

    @Test
    void whatEditorsAndSystemsLeaveBehindIsIgnored() throws IOException {
        Project clean = handWritten(HAND_WRITTEN).project();
        Designs.write(
                folder,
                "workflows/._w.yaml",
                "\0",
                "workflows/w.yaml~",
                "[",
                "files/.DS_Store",
                "",
                "files/desktop.ini",
                "");
        Files.createSymbolicLink(folder.resolve("workflows/.#w.yaml"), Path.of("user@host.1"));
        assertThat(ProjectFolder.open(folder).project()).isEqualTo(clean);
    }

    @Test
    void charactersOfTwoHalvesAreReadWhereverTheyFall() {
        for (String start : List.of("", "x")) {
            String text = start + "\ud83d\ude00".repeat(10_000);
            ProjectFolder opened = handWritten("# " + text + "\ndescription: " + text + "\n" + HAND_WRITTEN);
            assertThat(opened.project().workflows().get("w").description()).isEqualTo(text);
            assertThat(save(opened, setField("load", "commands", "x"))).startsWith("# " + text);
        }
    }

    @Test
    void aPrivateFileStaysPrivate() throws IOException {
        ProjectFolder opened = handWritten(HAND_WRITTEN);
        Set<PosixFilePermission> own = PosixFilePermissions.fromString("rw-------");
        Path file = Files.setPosixFilePermissions(folder.resolve("workflows/w.yaml"), own);
        save(opened, setField("load", "commands", "x"));
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(own);
    }

    @Test
    void workflowsThatMoveTogetherKeepTheirOwnComments() {
        Designs.write(
                folder, "workflows/w/a.yaml", "steps: {s: {}} # a\n", "workflows/w/b.yaml", "steps: {s: {}} # b\n");
        save(handWritten(HAND_WRITTEN), ElementEdits.rename(Address.workflow("w"), "v"));
        assertThat(Designs.contents(folder))
                .containsEntry("workflows/v/a.yaml", "steps: {s: {}} # a\n")
                .containsEntry("workflows/v/b.yaml", "steps: {s: {}} # b\n");
    }

    @Test
    void aFirstSaveThatWasCutShortIsNotMixedWithAnother() {
        Designs.write(folder, ".gridloom-commit/write/workflows/v.yaml", "steps: {}");
        assertThatThrownBy(() -> ProjectFolder.create(folder, Project.named("other")))
                .hasMessageContaining("it already holds files");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "steps:;  a:;    tpye: command|w.yaml:3: step a: unknown key 'tpye'; did you mean 'type'?",
                "steps:;  a: {};  a: {}|w.yaml:3: 'a' is already given on line 2",
                "steps:;  a:;\ttype: pig|w.yaml:3: not valid YAML",
                "steps:;  a:;    note: 'open;  b: {}|that starts on line 3",
                "steps:;  - a|w.yaml:1: workflow w: 'steps' takes names with values",
                "steps:;  a:;    disabled: maybe|w.yaml:3: step a: 'disabled' is true or false, not 'maybe'",
                "steps:;  a:;    reads: v@x|w.yaml:3: step a: 'v@x' is not a view with its instances",
                "naming:\u00a0qualified;steps: {}|w.yaml:2: not valid YAML: mapping values are not allowed here; replace the no-break",
                "steps: *gone|w.yaml:1: there is no anchor &gone"
            })
    void brokenFileNamesLineAndCause(String lines, String message) {
        assertThatThrownBy(() -> handWritten(lines.replace(';', '\n')))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesANewerFormatAndOtherEncodings() throws IOException {
        assertThatThrownBy(
                        () -> ProjectFolder.open(Designs.write(folder, "gridloom.yaml", "format: 2\nnew-thing: x\n")))
                .hasMessageContaining("gridloom.yaml:1: project: it has format 2");
        Files.writeString(
                folder.resolve("gridloom.yaml"), "format: 1\nname: Z\u00fcrich\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> ProjectFolder.open(folder))
                .hasMessageContaining("gridloom.yaml:2: the text is not UTF-8");
    }

    @Test
    void refusesALinkOutOfTheProject(@TempDir Path elsewhere) throws IOException {
        handWritten(HAND_WRITTEN);
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("files")).resolve("key"),
                Files.writeString(elsewhere.resolve("key"), "private"));
        assertThatThrownBy(() -> ProjectFolder.open(folder)).hasMessageContaining("leads out of the project");
    }

    @Test
    void failedSaveLeavesEveryFileAsItWas() {
        ProjectFolder opened = handWritten(HAND_WRITTEN);
        Map<String, String> before = Designs.contents(folder);
        Project edited = setField("load", "commands", "x")
                .andThen(ElementEdits.putFile("zz.jar", new FileContent.OnDisk(folder.resolve("vanished"))))
                .applyTo(opened.project().withName("q"));
        assertThatThrownBy(() -> opened.save(edited))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("vanished does not exist");
        assertThat(Designs.contents(folder)).isEqualTo(before);
    }

    @Test
    void saveThatWasCutShortAfterItsCommitIsFinishedOnOpening() {
        handWritten(HAND_WRITTEN);
        Designs.write(
                folder,
                ".gridloom-commit/write/workflows/v.yaml",
                "steps: {}",
                ".gridloom-commit/delete/workflows/w.yaml",
                "");
        assertThat(ProjectFolder.open(folder).project().workflows().names()).containsExactly("v");
        assertThat(Designs.contents(folder)).containsOnlyKeys("gridloom.yaml", "workflows/v.yaml");
    }

    @Test
    void neverOverwritesAChangeMadeOutside() {
        ProjectFolder opened = handWritten(HAND_WRITTEN);
        Designs.write(folder, "workflows/w.yaml", "description: theirs\n");
        assertThatThrownBy(() -> opened.save(setField("load", "commands", "x").applyTo(opened.project())))
                .hasMessageContaining("changed outside Gridloom");
        assertThat(Designs.contents(folder)).containsEntry("workflows/w.yaml", "description: theirs\n");
    }

    @Test
    void undoingAScriptEditAfterASaveBringsTheScriptBack() {
        Designs.write(folder, "files/a.sh", "old");
        ProjectFolder opened = handWritten(HAND_WRITTEN);
        opened.save(ElementEdits.putFile("a.sh", FileContent.of("new")).applyTo(opened.project()))
                .save(opened.project());
        assertThat(Designs.contents(folder)).containsEntry("files/a.sh", "old");
    }

    @Property(seed = "3", tries = 150)
    void anyDesignReopensEqualAfterEachSave(@ForAll long seed) {
        Random random = new Random(seed);
        Designs.inTemporaryFolder(temporary -> {
            ProjectFolder saved = ProjectFolder.create(temporary, awkward(random));
            assertThat(ProjectFolder.open(temporary).project()).isEqualTo(saved.project());
            saved = saved.save(awkward(random));
            assertThat(ProjectFolder.open(temporary).project()).isEqualTo(saved.project());
            return saved;
        });
    }

    private static Project awkward(Random random) {
        Supplier<String> text = () -> RandomDesigns.awkwardText(random);
        Workflow workflow = RandomDesigns.controlFlow(random, 6);
        return Project.named("p")
                .withDescription(text.get())
                .withDefinitionSets(
                        ByName.of(List.of(new DefinitionSet("default", text.get(), Map.of(text.get(), text.get())))))
                .withWorkflow(workflow.withSteps(workflow.steps()
                        .map(step -> step.withNote(text.get())
                                .withAction(
                                        step.action() instanceof Job job
                                                ? job.withField(
                                                                "commands",
                                                                new FieldValue.Items(List.of(text.get(), text.get())))
                                                        .withField("sql", new FieldValue.Text(text.get()))
                                                : step.action()))));
    }
}
