package org.gridloom.exporters.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationTest {
    @TempDir
    Path folder;

    private static FileTree tree(String... pathsAndTexts) {
        FileTree tree = new FileTree(new Problems());
        for (int index = 0; index < pathsAndTexts.length; index += 2) {
            tree.add(pathsAndTexts[index], pathsAndTexts[index + 1], Address.PROJECT);
        }
        return tree;
    }

    @Test
    void secondExportReplacesItsOwnFilesAndKeepsOthers() {
        Destination.write(tree("old/a.job", "1", "b.job", "1"), folder);
        Designs.write(folder, "notes.txt", "mine");
        Destination.write(tree("b.job", "2"), folder);
        assertThat(Designs.contents(folder))
                .containsOnlyKeys("b.job", "notes.txt", ".gridloom-export")
                .containsEntry("b.job", "2");
        assertThat(folder.resolve("old")).doesNotExist();
    }

    @Test
    void refusesToOverwriteWhatItDidNotWrite() {
        Destination.write(tree("a.job", "1", "b.job", "1"), folder);
        Designs.write(folder, "b.job", "edited by hand", "c.job", "mine", "mine.zip", "mine");
        Map<String, String> before = Designs.contents(folder);
        assertThatThrownBy(() -> Destination.write(tree("a.job", "2", "b.job", "2"), folder))
                .hasMessageContaining("b.job: Gridloom did not write");
        assertThatThrownBy(() -> Destination.write(tree("a.job", "2"), folder))
                .hasMessageContaining("b.job: Gridloom did not write");
        assertThatThrownBy(() -> Destination.write(tree("c.job", "2"), folder))
                .hasMessageContaining("c.job: Gridloom did not write");
        assertThatThrownBy(() -> Destination.write(tree("a.job", "2"), folder.resolve("mine.zip")))
                .hasMessageContaining("mine.zip: Gridloom did not write");
        assertThat(Designs.contents(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"out", "out.zip"})
    void failedExportLeavesTheEarlierOneWhole(String name) {
        Destination.write(tree("a.job", "1"), folder.resolve(name));
        Map<String, String> before = Designs.contents(folder);
        FileTree broken = tree("a.job", "2");
        broken.add("z.jar", new FileContent.OnDisk(folder.resolve("vanished")), Address.PROJECT);
        assertThatThrownBy(() -> Destination.write(broken, folder.resolve(name)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("vanished does not exist");
        assertThat(Designs.contents(folder)).isEqualTo(before);
    }

    @Test
    void aPrivateExportStaysPrivate() throws IOException {
        Path out = folder.resolve("out");
        Destination.write(tree("conf/a.job", "1"), out);
        Destination.write(tree("a.job", "1"), folder.resolve("out.zip"));
        List<Path> paths = List.of(out, out.resolve("conf"), out.resolve("conf/a.job"), folder.resolve("out.zip"));
        Set<PosixFilePermission> own = PosixFilePermissions.fromString("rwx------");
        for (Path path : paths) {
            Files.setPosixFilePermissions(path, own);
        }
        Destination.write(tree("conf/a.job", "2"), out);
        Destination.write(tree("a.job", "2"), folder.resolve("out.zip"));
        assertThat(paths).extracting(Files::getPosixFilePermissions).containsOnly(own);
    }

    @Test
    void aLinkToTheFolderAndAnEmptyFolderInItStay() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Files.createDirectory(folder.resolve("out")));
        Destination.write(tree("a.job", "1"), link);
        Destination.write(tree("a.job", "2"), link);
        Files.createDirectory(link.resolve("logs"));
        Destination.write(tree("a.job", "3"), link);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("out/logs")).isDirectory();
        assertThat(folder.resolve("out/a.job")).hasContent("3");
    }

    @Test
    void neverWritesThroughALinkInTheFolder(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(folder.resolve("conf"), elsewhere);
        assertThatThrownBy(() -> Destination.write(tree("conf/a.job", "1"), folder))
                .hasMessageContaining("symbolic link leads out");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a", "/a", ".git/hooks/a", ".gridloom-export", "a\n0:0 mine", "conf", "conf/a.job/b"})
    void aPathThatLeadsElsewhereOrClashesIsAnError(String path) {
        Problems report = new Problems();
        FileTree tree = new FileTree(report);
        tree.add("conf/a.job", "1", Address.PROJECT);
        tree.add(path, "2", Address.PROJECT);
        assertThat(report.hasErrors()).isTrue();
    }

    @Test
    void equalFilesGiveEqualZipsInAnyTimeZone() {
        TimeZone original = TimeZone.getDefault();
        Destination.write(tree("b", "2", "a", "1"), folder.resolve("one.zip"));
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
            Destination.write(tree("a", "1", "b", "2"), folder.resolve("two.zip"));
        } finally {
            TimeZone.setDefault(original);
        }
        assertThat(folder.resolve("one.zip")).hasSameBinaryContentAs(folder.resolve("two.zip"));
    }
}
