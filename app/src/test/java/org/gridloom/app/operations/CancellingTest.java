package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The thread is interrupted as writing begins, which is what the window's Cancel does. */
class CancellingTest {
    private static final Progress CANCEL_AT_WRITING = (doing, fraction) -> {
        if (doing.startsWith("Writing")) {
            Thread.currentThread().interrupt();
        }
    };

    @TempDir
    Path out;

    @ParameterizedTest
    @ValueSource(strings = {"", "new"})
    void aCancelledImportLeavesNothing(String place, @TempDir Path jobs) {
        try (Importing source = Importing.open(Designs.write(jobs, "a.job", "type=noop"))) {
            leavesNothing(() -> source.into(out.resolve(place), CANCEL_AT_WRITING, ProjectFolder::open));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "new", "new.zip"})
    void aCancelledExportLeavesNothing(String place) {
        Export export = new Export(
                Designs.project("", "w", "steps: {a: {type: no-op}}"),
                GridChoice.DEFAULTS,
                ExportFormat.AZKABAN,
                false);
        leavesNothing(() -> export.writeTo(out.resolve(place), CANCEL_AT_WRITING, line -> {}));
    }

    private void leavesNothing(Runnable work) {
        try {
            assertThatThrownBy(work::run).isInstanceOf(Failure.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(out).isEmptyDirectory();
    }
}
