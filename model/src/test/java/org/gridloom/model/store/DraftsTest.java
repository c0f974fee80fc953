package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcollections.HashTreePMap;
import org.pcollections.TreePMap;

class DraftsTest {
    private static final Project BASE =
            Project.named("p").withWorkflow(RandomDesigns.dependencies(new Random(1), 2000));

    @TempDir
    Path folder;

    private Drafts drafts() {
        return new Drafts(new StateFolder(folder.resolve("state")));
    }

    private Draft recovered() {
        try (DraftFolder draft = drafts().claim(drafts().abandoned().get(0))) {
            return draft.read();
        }
    }

    private static Draft noted(String note) {
        return new Draft(
                Optional.empty(),
                BASE,
                BASE.updateWorkflow("random", workflow -> workflow.updateStep("s1000", step -> step.withNote(note))));
    }

    @Property(seed = "5", tries = 25)
    void theLastWriteComesBackEqual(@ForAll long seed) {
        Random random = new Random(seed);
        Designs.inTemporaryFolder(temporary -> {
            folder = temporary;
            Project base = ProjectFolder.open(Designs.sample("regional-sales"))
                    .project()
                    .withFiles(TreePMap.empty());
            Draft draft = noted("");
            try (DraftFolder own = drafts().create()) {
                for (int write = 0; write < 3; write++) {
                    Project edited = base.withDescription(RandomDesigns.awkwardText(random))
                            .withWorkflow(RandomDesigns.controlFlow(random, 1 + random.nextInt(300))
                                    .withDescription("d")
                                    .withPositions(HashTreePMap.singleton(NodeId.step("s0"), new Point(write, 1))))
                            .withFiles(TreePMap.<String, FileContent>singleton(
                                            "a b/c.sh", FileContent.of(RandomDesigns.awkwardText(random)))
                                    .plus("large.jar", new FileContent.OnDisk(temporary.resolve("x"), "v")));
                    draft = new Draft(Optional.of(temporary), base, edited);
                    own.write(draft);
                }
            }
            assertThat(recovered()).isEqualTo(draft);
            return draft;
        });
    }

    @Test
    void aSmallEditWritesLittleAndOldWritesGo() throws IOException {
        try (DraftFolder own = drafts().create()) {
            IntStream.range(0, 10).forEach(typed -> own.write(noted("x".repeat(typed + 1))));
        }
        List<Path> zips = DraftFolder.zipsIn(drafts().abandoned().get(0).path());
        assertThat(zips).hasSize(2);
        assertThat(Files.size(zips.get(1))).isLessThan(Files.size(zips.get(0)) / 4);
    }

    @Test
    void aDraftIsOfferedOnlyWhileNoWindowHasIt() {
        DraftFolder own = drafts().create();
        own.write(noted("x"));
        assertThat(drafts().abandoned()).isEmpty();
        own.close();
        DraftFolder.Summary offered = drafts().abandoned().get(0);
        DraftFolder claimed = drafts().claim(offered);
        assertThatThrownBy(() -> drafts().claim(offered)).hasMessageContaining("Another window");
        claimed.delete();
        assertThat(folder.resolve("state/drafts")).isEmptyDirectory();
    }

    @Test
    void aDamagedDraftIsListedAndExplained() throws IOException {
        try (DraftFolder own = drafts().create()) {
            own.write(noted("x"));
        }
        Files.writeString(DraftFolder.zipsIn(drafts().abandoned().get(0).path()).get(0), "noise");
        assertThatThrownBy(this::recovered).isInstanceOf(Failure.class).hasMessageContaining("cannot read the draft");
    }

    @Test
    void onlyTheUserMayLookIn() throws IOException {
        drafts().create().close();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("state"))))
                .isEqualTo("rwx------");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, /state, /state/gridloom",
        "Linux, relative, /home/u/.local/state/gridloom",
        "Mac OS X, '', /home/u/Library/Application Support/gridloom",
        "Windows 11, '', /local/gridloom"
    })
    void stateLiesInTheSystemsUsualPlace(String system, String variable, Path expected) {
        assertThat(StateFolder.of(
                        Map.of("XDG_STATE_HOME", variable, "LOCALAPPDATA", "/local"), system, Path.of("/home/u")))
                .isEqualTo(new StateFolder(expected));
    }
}
