package org.gridloom.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    @TempDir
    Path folder;

    private void jar(String name, String entry, String text) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(text.getBytes(UTF_8));
        }
    }

    @Test
    void namesEachForeignJarAndGivesEachWordingOnce() throws IOException {
        jar("a-1.jar", "META-INF/LICENSE", "Use it freely.");
        jar("b-2-linux.jar", "NOTICE.txt", "Use it freely.\n");
        jar("c-3.jar", "c/License.class", "code");
        jar("gridloom-model-1.jar", "x", "");
        assertThat(Notices.of(folder, List.of("a-1\tMIT", "b-2\tBSD", "c-3\tEPL", "unshipped-1\tGPL")))
                .contains("a-1.jar\n    MIT", "b-2-linux.jar\n    BSD", "c-3.jar\n    EPL")
                .contains("==> a-1.jar: META-INF/LICENSE\n==> b-2-linux.jar: NOTICE.txt\n\nUse it freely.")
                .containsOnlyOnce("freely")
                .doesNotContain("code", "GPL", "gridloom");
    }

    @Test
    void jarThatMavenDidNotListStopsTheBuild() throws IOException {
        jar("a-10.jar", "x", "");
        assertThatThrownBy(() -> Notices.of(folder, List.of("a-1\tMIT"))).hasMessageContaining("a-10.jar");
    }
}
