package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.gridloom.app.cli.GridloomCommand;
import org.gridloom.model.store.StateFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BugLogTest {
    @TempDir
    Path folder;

    private BugLog log() {
        return new BugLog(new StateFolder(folder.resolve("state")), Map.of("GRIDLOOM_SECRET_KEY", "hush hush"));
    }

    @Test
    void keepsTracesAndVersionsButNoMessageThatCouldQuoteASecret() {
        Throwable cause = catchThrowable(() -> List.of("a", "b", "c").get(7));
        String news = log().report(new IllegalStateException("key=hush+hush\npassword=typed", cause));
        assertThat(news)
                .contains(log().file().toString(), "IllegalStateException: key=***")
                .hasLineCount(1);
        assertThat(log().file())
                .content()
                .contains(
                        Installation.nameAndVersion(),
                        Runtime.version().toString(),
                        System.getProperty("os.name"),
                        "java.lang.IllegalStateException\n\tat " + getClass().getName(),
                        "Caused by: " + cause)
                .doesNotContain("hush", "typed");
    }

    @Test
    void staysSmallAndKeepsTheNewest() {
        Throwable first = new IllegalStateException();
        first.initCause(new IllegalArgumentException(first));
        for (int count = 0; count < 100; count++) {
            log().report(first);
        }
        log().report(new ArithmeticException());
        assertThat(FileUtils.sizeOfDirectory(folder.toFile())).isBetween(256_000L, 700_000L);
        assertThat(log().file()).content().contains("ArithmeticException");
    }

    @Test
    void saysSoIfItCannotBeWritten() throws IOException {
        Files.createFile(folder.resolve("state"));
        assertThat(log().report(new IllegalStateException("odd"))).contains("cannot be written", "odd");
    }

    @Test
    void commandThatFailsUnexpectedlyNamesTheLogAndPrintsNoTrace() {
        PrintWriter broken = new PrintWriter(new StringWriter()) {
            @Override
            public void write(String text, int start, int length) {
                throw new AssertionError("odd");
            }
        };
        StringWriter err = new StringWriter();
        String home = System.setProperty("user.home", folder.toString());
        try {
            String sample = Installation.samples().get(0).toString();
            String picture = folder.resolve("picture.svg").toString();
            assertThat(GridloomCommand.run(broken, new PrintWriter(err), "render", sample, "--out", picture))
                    .isOne();
            assertThat(err.toString())
                    .contains(BugLog.ofUser().file().toString())
                    .hasLineCount(1);
            assertThat(BugLog.ofUser().file()).content().contains("java.lang.AssertionError", "RenderCommand.run");
        } finally {
            System.setProperty("user.home", home);
        }
    }
}
