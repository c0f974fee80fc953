package org.gridloom.model.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.OwnJvm;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that would grow without end are refused within a small heap. */
class LimitsTest {
    private static final String TOO_MANY_STEPS = "more than 100000 steps";
    private static final String TOO_MANY_ALIASES = "aliases repeat more than";
    private static final String TOO_DEEP = "nest more than 50 deep";

    private final List<String> causes = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void refusesWhatIsPastALimit() throws Exception {
        aliases();
        sizes();
        repeats();
        references();
        Process opener = new ProcessBuilder(OwnJvm.command(List.of("-Xmx512m"), Opener.class, folder, causes.size()))
                .redirectErrorStream(true)
                .start();
        List<String> answers = opener.inputReader(UTF_8).lines().toList();
        assertThat(opener.waitFor()).as("%s", answers).isZero();
        assertThat(answers)
                .zipSatisfy(causes, (answer, cause) -> assertThat(answer).contains(cause));
    }

    @Test
    void savesNothingThatItCouldNotOpenAgain() {
        Workflow thousand = RandomDesigns.dependencies(new Random(1), 1000);
        Project large = Project.named("p")
                .withWorkflows(ByName.of(IntStream.range(0, 101)
                        .mapToObj(number -> thousand.withName("w" + number))
                        .toList()));
        assertThatThrownBy(() -> ProjectFolder.create(folder, large)).hasMessageContaining(TOO_MANY_STEPS);
    }

    private void aliases() {
        add(
                TOO_MANY_ALIASES,
                "",
                "a0: &a0 x\n" + each(40, n -> "a%d: &a%d [*a%d, *a%d]\n".formatted(n + 1, n + 1, n, n)));
        add(TOO_MANY_ALIASES, "", "description: &a " + "x".repeat(100_000) + "\ntargets: [" + "*a,".repeat(9000) + "]");
        add(TOO_DEEP, "", "a0: &a0 x\n" + each(60, n -> "a%d: &a%d [*a%d]\n".formatted(n + 1, n + 1, n)));
        String shared = "properties: &a {" + each(400, n -> "p" + n + ": x,") + "}\nsteps:\n"
                + each(300, n -> "  s" + n + ": {properties: *a}\n");
        addSeveral(TOO_MANY_ALIASES, "", 200, n -> shared);
    }

    private void sizes() throws IOException {
        add(TOO_DEEP, "", "a: " + "[".repeat(100_000));
        add("more than 100000 entries", "", "steps:\n" + each(100_001, n -> "  s" + n + ":\n"));
        Path large = add("larger than 64 MB", "", "").resolve("workflows/w0.yaml");
        try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
            file.setLength(3L << 30);
        }
        Path linked = add("symbolic links lead into folders", "", "");
        for (int level = 0; level < 30; level++) {
            Path inner = Files.createDirectories(linked.resolve("d" + (level + 1)));
            Path outer = Files.createDirectories(linked.resolve(level == 0 ? "files" : "d" + level));
            Files.createSymbolicLink(outer.resolve("a"), inner);
            Files.createSymbolicLink(outer.resolve("b"), inner);
        }
    }

    private void repeats() {
        String list = "definition-sets: {default: {values: {" + each(300, n -> "d" + n + ": x,") + " list: '"
                + each(40_000, n -> Character.toString(0x4e00 + n % 200) + Character.toString(0x4e00 + n / 200) + ",")
                + "'}}}";
        String repeated = "type: no-op, in: '${def:list}', for-each: ";
        add(TOO_MANY_STEPS, list, "steps:\n" + each(1000, n -> "  s" + n + ": {" + repeated + "i}\n"));
        add("more than 5000000 links", list, "steps: {a: {" + repeated + "i}, b: {" + repeated + "j, after: a}}");
        addSeveral(
                TOO_MANY_STEPS,
                list,
                4,
                n -> "steps: {s: {workflow: w%d, in: '${def:list}', for-each: i%d}}".formatted(n + 1, n));
        add(
                "the value grows past",
                "views: {v: {location: '/" + "x".repeat(100) + "/${run:date}'}}",
                "steps: {a: {type: command, reads: v@-9999..9999, with: {commands: '" + "${view:v}".repeat(900)
                        + "'}}}");
    }

    private void references() {
        addSeveral(TOO_MANY_STEPS, "", 45, n -> "steps: {a: &a {workflow: w%d}, b: *a}".formatted(n + 1));
        addSeveral(TOO_DEEP, "", 60, n -> "steps: {a: {workflow: w%d}}".formatted(n + 1));
        add(TOO_DEEP, "templates:\n" + each(60, n -> "  t%d: {template: t%d}\n".formatted(n, n + 1)), "");
        String user = "steps: {a: {type: command, with: {commands: '${def:%s}'}}}";
        add(
                "the value grows past",
                "definition-sets: {default: {values: {d40: x,"
                        + each(40, n -> "d" + n + ": '" + ("${def:d" + (n + 1) + "}").repeat(2) + "',") + "}}}",
                user.formatted("d0"));
        add(
                "draws on other definition sets",
                "definition-sets: {s: {values: {d20: '',"
                        + each(20, n -> "d" + n + ": '" + ("${def:s/d" + (n + 1) + "}").repeat(4) + "',") + "}}}",
                user.formatted("s/d0"));
        Path copied = add("copies make more than", "copies:\n" + each(5000, n -> "  c" + n + ": {of: n}\n"), "");
        IntStream.range(0, 200).forEach(n -> Designs.write(copied, "workflows/n/w" + n + ".yaml", ""));
    }

    private Path add(String cause, String settings, String workflow) {
        return addSeveral(cause, settings, 1, n -> workflow);
    }

    private Path addSeveral(String cause, String settings, int count, IntFunction<String> workflow) {
        Path project = folder.resolve(Integer.toString(causes.size()));
        causes.add(cause);
        IntStream.range(0, count).forEach(n -> Designs.write(project, "workflows/w" + n + ".yaml", workflow.apply(n)));
        return Designs.write(project, "gridloom.yaml", "format: 1\n" + settings);
    }

    private static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(joining());
    }

    /** Prints, for each project, why it was refused. */
    static final class Opener {
        private Opener() {}

        public static void main(String[] arguments) {
            for (int number = 0; number < Integer.parseInt(arguments[1]); number++) {
                try {
                    Project project = ProjectFolder.open(Path.of(arguments[0], Integer.toString(number)))
                            .project();
                    System.out.println(Designs.errors(project, ""));
                } catch (Failure refused) {
                    System.out.println(refused.getMessage());
                }
            }
        }
    }
}
