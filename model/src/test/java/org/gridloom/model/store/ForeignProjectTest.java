package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A project that someone else made, in the user's own clone and beside the user's own files. */
class ForeignProjectTest {
    @TempDir
    Path home;

    private Path folder;

    @BeforeEach
    void writeProject() {
        Designs.write(home, "private/key.yaml", "format: 1\n");
        folder = Designs.write(
                home.resolve("project"), "gridloom.yaml", "format: 1\n", ".git/config", "mine", ".env", "mine");
    }

    private void link(String path, String target) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.deleteIfExists(folder.resolve(path));
        Files.createSymbolicLink(folder.resolve(path), Path.of(target));
    }

    @ParameterizedTest
    @CsvSource({
        "gridloom.yaml, ../private/key.yaml, leads out of the project",
        "workflows, ../private, leads out of the project",
        "layout/w.yaml, ../../private/key.yaml, leads out of the project",
        "files, ../private, leads out of the project",
        "files/lib, ../../private, leads out of the project",
        "files/run.sh, ../.git/config, leads to a hidden file",
        "files/run.sh, ../.env, leads to a hidden file",
        "files, .git, leads to a hidden file",
        "files/run.sh, gone, leads nowhere",
        "files/again, ., makes a loop"
    })
    void aLinkIsRefused(String path, String target, String cause) throws IOException {
        link(path, target);
        assertThatThrownBy(() -> ProjectFolder.open(folder))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(path + ": this symbolic link " + cause);
    }

    @Test
    void aLinkWithinTheProjectIsFollowed() throws IOException {
        Designs.write(folder, "build/app.jar", "jar");
        link("files/lib", "../build");
        assertThat(ProjectFolder.open(folder).project().files()).containsOnlyKeys("lib/app.jar");
    }

    @Test
    void aLinkToTheProjectItselfBringsNoHiddenFile() throws IOException {
        link("files", ".");
        assertThatThrownBy(() -> ProjectFolder.open(folder)).hasMessageContaining("makes a loop");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "write/.git/config",
                "write/git/config",
                "delete/git/config",
                "write/out/key.yaml",
                "delete/out/key.yaml"
            })
    void aPlantedSaveReachesNeitherGitNorTheOutside(String planted) throws IOException {
        link("git", ".git");
        link("out", "../private");
        Designs.write(folder, ".gridloom-commit/" + planted, "theirs");
        Map<String, String> before = Designs.contents(home);
        assertThatThrownBy(() -> ProjectFolder.open(folder)).isInstanceOf(Failure.class);
        assertThat(Designs.contents(home)).isEqualTo(before);
    }

    @Test
    void plantedWorkFoldersAreNotFollowed() throws IOException {
        link(".gridloom-staging-999999999-1", "../private");
        link(
                ".gridloom-staging-" + ProcessHandle.current().pid() + "-"
                        + Thread.currentThread().getId(),
                "../private");
        link(".gridloom-commit/write", "../../private");
        ProjectFolder opened = ProjectFolder.open(folder);
        Project saved = opened.save(
                        opened.project().withFiles(opened.project().files().plus("a.sh", FileContent.of("a"))))
                .project();
        assertThat(ProjectFolder.openToEdit(folder).project()).isEqualTo(saved);
        assertThat(home.resolve("private").toFile().list()).containsExactly("key.yaml");
    }

    @Test
    void anExportDoesNotMixWithTheProjectThroughALink() throws IOException {
        Files.createDirectory(folder.resolve("files"));
        link("out", "files");
        assertThatThrownBy(() -> ProjectFolder.open(folder).requireOutside(folder.resolve("out/export")))
                .hasMessageContaining("would mix");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../run.sh", "/run.sh", ".git/config"})
    void theClipboardCannotPlaceAFileElsewhere(String path) {
        assertThatThrownBy(() -> DesignText.read("gridloom-steps-of: w\nworkflows: {w: {}}\nfiles: {" + path + ": x}"))
                .hasMessageContaining("outside the project");
    }
}
