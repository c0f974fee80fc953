package org.gridloom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.gridloom.app.testing.Invocation;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
    private static final Path SAMPLE = Designs.sample("hello-sandbox");

    @TempDir
    private Path folder;

    @Test
    void drawsTheOnlyWorkflowTheSameEachTime() {
        Invocation.of("render", SAMPLE, "--out", folder.resolve("new/a.svg")).succeeding();
        Invocation.of("render", SAMPLE, "--workflow", "daily-sales", "--out", folder.resolve("b.svg"))
                .succeeding();
        assertThat(folder.resolve("new/a.svg"))
                .hasSameBinaryContentAs(folder.resolve("b.svg"))
                .content()
                .contains(">load-orders<");
    }

    @Test
    void drawsTheLineage() {
        Path file = folder.resolve("lineage.PNG");
        Invocation.of("render", Designs.sample("schedoscope-prices"), "--lineage", "--dark", "--out", file)
                .succeeding();
        assertThat(file).binaryContent().startsWith(0x89, 'P', 'N', 'G');
    }

    @Test
    void writesNothingIfAskedForWhatIsNotThere() {
        Path file = folder.resolve("a.svg");
        assertThat(Invocation.of("render", SAMPLE, "--out", folder.resolve("a.pdf"))
                        .exitCode())
                .isEqualTo(2);
        assertThat(Invocation.of("render", SAMPLE, "--workflow", "x", "--out", file)
                        .err())
                .contains("daily-sales");
        assertThat(Invocation.of("render", SAMPLE, "--grid", "x", "--out", file).err())
                .contains("no grid 'x'");
        assertThat(folder).isEmptyDirectory();
    }
}
