package org.gridloom.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.gridloom.app.cli.GridloomCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launchers' shared part and the completion in real shells. */
class ShellTest {
    private static final Path LAUNCHER = Path.of(System.getProperty("gridloom.home"), "packaging/launcher");

    @TempDir
    Path folder;

    private List<String> run(String shell, String script, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of(shell, "-c", script, shell), Stream.of(arguments))
                                .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("launcher", LAUNCHER.toString());
        return new String(builder.start().getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
    }

    /** The command line that Java would get. */
    private String launch(String... arguments) throws IOException {
        return run("sh", "home=. java=echo jar=a.jar; . \"$launcher/launch.sh\"; launch a.jsa \"$@\"", arguments)
                .get(0);
    }

    @Test
    void everyCommandGetsTheOptionsOfCommands() throws IOException {
        assertThat(GridloomCommand.whole().getSubcommands().keySet())
                .contains("export")
                .allSatisfy(command -> assertThat(launch(command)).contains("/command.options"));
        assertThat(List.of(launch(), launch("my-project"))).allMatch(line -> line.contains("/window.options"));
    }

    @Test
    void archiveIsUsedOnlyWhileItHasTheTimeOfTheJar() throws IOException {
        Files.setLastModifiedTime(Files.createFile(folder.resolve("a.jar")), FileTime.fromMillis(5000));
        assertThat(launch()).doesNotContain("a.jsa");
        Path archive = Files.writeString(folder.resolve("a.jsa"), "classes");
        for (int millis : List.of(4000, 5000, 6000)) {
            Files.setLastModifiedTime(archive, FileTime.fromMillis(millis));
            assertThat(launch().contains("-XX:SharedArchiveFile=a.jsa")).isEqualTo(millis == 5000);
        }
    }

    @Test
    void bashCompletesCommandsOptionsAndTargets() throws IOException {
        Files.writeString(folder.resolve("completion"), Completion.script());
        String tab = """
                . ./completion
                COMP_WORDS=(gridloom "$@") COMP_CWORD=$# COMP_LINE="gridloom $*"
                _complete_gridloom 2>/dev/null
                printf '%s\\n' "${COMPREPLY[@]}"
                """;
        assertThat(run("bash", tab, "exp")).containsExactly("export");
        assertThat(run("bash", tab, "export", "p", "--ta")).containsExactly("--target");
        assertThat(run("bash", tab, "export", "p", "--target", "azk")).containsExactly("azkaban", "azkaban2");
    }
}
