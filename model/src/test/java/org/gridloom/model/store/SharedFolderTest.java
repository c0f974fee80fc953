package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.OwnJvm;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project that others change too. */
class SharedFolderTest {
    private static final int SAVES = 40;

    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() {
        Designs.write(folder, "gridloom.yaml", "format: 1\n", "workflows/w.yaml", "steps: {}\n", "files/a.sh", "0");
    }

    private static ProjectFolder put(ProjectFolder opened, String file, String text) {
        return opened.save(ElementEdits.putFile(file, FileContent.of(text)).applyTo(opened.project()));
    }

    @ParameterizedTest
    @CsvSource({"a.sh, true", "a.sh, false", "new.sh, true"})
    void theSecondSaveOfAFileIsRefused(String file, boolean held) {
        ProjectFolder second = held ? ProjectFolder.openToEdit(folder) : ProjectFolder.open(folder);
        put(ProjectFolder.openToEdit(folder), file, "1");
        assertThatThrownBy(() -> put(second, file, "2")).hasMessageContaining("changed outside Gridloom");
        assertThat(Designs.contents(folder)).containsEntry("files/" + file, "1");
    }

    @Test
    void aFileDeletedOutsideIsNotBroughtBackUnasked() throws IOException {
        ProjectFolder opened = ProjectFolder.openToEdit(folder);
        Files.delete(folder.resolve("workflows/w.yaml"));
        assertThatThrownBy(() -> opened.save(opened.project().updateWorkflow("w", w -> w.withDescription("d"))))
                .hasMessageContaining("changed outside Gridloom");
    }

    @Test
    void savingOneFileStillNoticesAChangeToAnother() {
        ProjectFolder opened = ProjectFolder.openToEdit(folder);
        Designs.write(folder, "files/a.sh", "theirs");
        ProjectFolder saved = put(opened, "b.sh", "mine");
        assertThat(saved.state()).isNotEqualTo(FolderState.of(folder));
        assertThat(saved.reread().project().files())
                .isEqualTo(Map.of("a.sh", FileContent.of("theirs"), "b.sh", FileContent.of("mine")));
    }

    @Test
    void anEditedScriptStaysExecutable() {
        folder.resolve("files/a.sh").toFile().setExecutable(true);
        put(ProjectFolder.openToEdit(folder), "a.sh", "1");
        assertThat(folder.resolve("files/a.sh")).isExecutable();
    }

    @Test
    void aCopyHasMyScriptsNotTheirs(@TempDir Path copy) {
        ProjectFolder opened = ProjectFolder.openToEdit(folder);
        Designs.write(folder, "files/a.sh", "theirs");
        assertThat(opened.saveAs(copy, opened.project()).state()).isEqualTo(FolderState.of(copy));
        assertThat(Designs.contents(copy)).containsEntry("files/a.sh", "0");
    }

    @ParameterizedTest
    @CsvSource({
        "'', w.yaml: the file is empty",
        "steps:;<<<<<<< HEAD;  a: {};=======;  b: {};>>>>>>> main;, w.yaml:2: git left conflict markers"
    })
    void aFileLeftUnfinishedIsNamed(String lines, String message) {
        ProjectFolder opened = ProjectFolder.openToEdit(folder);
        Designs.write(folder, "workflows/w.yaml", lines.replace(';', '\n'));
        assertThatThrownBy(opened::reread).isInstanceOf(Failure.class).hasMessageContaining(message);
    }

    @Test
    void anInterruptedChangeLeavesNothing() {
        Map<String, String> before = Designs.contents(folder);
        FolderChange change = new FolderChange(Map.of("x", FileContent.of("x")), Set.of(), false);
        for (Path target : List.of(folder, folder.resolve("new"))) {
            assertThatThrownBy(() -> {
                        Thread.currentThread().interrupt();
                        change.applyTo(target);
                    })
                    .isInstanceOf(IOException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(Designs.contents(folder)).isEqualTo(before);
    }

    @Test
    void processesThatSaveAtOnceLoseNoSave() throws Exception {
        ProcessBuilder counter = new ProcessBuilder(OwnJvm.command(List.of(), Counter.class, folder))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        List<Process> others = List.of(counter.start(), counter.start());
        for (Process other : others) {
            assertThat(other.getInputStream().read()).isEqualTo('.');
        }
        for (Process other : others) {
            other.getOutputStream().close();
        }
        Counter.count(folder);
        for (Process other : others) {
            assertThat(other.waitFor()).isZero();
        }
        assertThat(Designs.contents(folder))
                .containsEntry("files/a.sh", Integer.toString(3 * SAVES))
                .containsOnlyKeys("gridloom.yaml", "workflows/w.yaml", "files/a.sh");
    }

    /** Adds one to the number in the script, again and again. A refused save is tried anew. */
    static final class Counter {
        private Counter() {}

        public static void main(String[] arguments) throws IOException {
            ProjectFolder.open(Path.of(arguments[0]));
            System.out.print('.');
            System.out.flush();
            System.in.readAllBytes();
            count(Path.of(arguments[0]));
        }

        static void count(Path folder) {
            for (int saved = 0; saved < SAVES; ) {
                ProjectFolder opened = ProjectFolder.openToEdit(folder);
                int number = Integer.parseInt(
                        TextFiles.read("a.sh", opened.project().files().get("a.sh")));
                try {
                    put(opened, "a.sh", Integer.toString(number + 1));
                    saved++;
                } catch (Failure refused) {
                    assertThat(refused).hasMessageContaining("changed outside Gridloom");
                }
            }
        }
    }
}
