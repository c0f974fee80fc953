package org.gridloom.exporters.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.OwnJvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;

/** Saves and exports in a real process that is killed, or on a real disk that is full. */
class InterruptedWritesTest {
    private static final int KILLS = Integer.getInteger("kills", 2);

    @TempDir
    Path folder;

    /** Each writes numbered versions. Version 0 is nothing. */
    private enum Write {
        SAVE("project"),
        FIRST_SAVE("project-#"),
        EXPORT("export"),
        FIRST_EXPORT("export-#"),
        ZIP("export.zip"),
        FIRST_ZIP("export-#.zip");

        private final String name;

        Write(String name) {
            this.name = name;
        }

        Path place(Path folder, int version) {
            return folder.resolve(name.replace("#", Integer.toString(version)));
        }

        int before(int version) {
            return name.contains("#") ? 0 : version - 1;
        }

        void write(Path folder, int version) {
            Path place = place(folder, version);
            if (!name.startsWith("project")) {
                FileTree tree = new FileTree(new Problems());
                files(version).forEach((path, text) -> tree.add(path, text, Address.PROJECT));
                Destination.write(tree, place);
            } else if (Files.exists(place)) {
                ProjectFolder.open(place).save(project(version));
            } else {
                ProjectFolder.create(place, project(version));
            }
        }

        Object expected(int version) {
            return version == 0 ? "nothing" : name.startsWith("project") ? project(version) : files(version);
        }

        /** An export is read as another program would, without Gridloom's help. */
        Object found(Path folder, int version) {
            Path place = place(folder, version);
            if (!Files.exists(place)) {
                return "nothing";
            } else if (name.startsWith("project")) {
                return ProjectFolder.openToEdit(place).project();
            } else if (Destination.isZip(place)) {
                try (Source zip = Source.open(place)) {
                    return Designs.contents(zip.folder());
                }
            }
            return Ordered.without(Designs.contents(place), ".gridloom-export");
        }
    }

    /** Each version changes most files, removes some, and adds more in a new folder. */
    private static Map<String, String> files(int version) {
        Map<String, String> files = new TreeMap<>(Map.of("same.txt", "same"));
        for (int index = 0; index < 12; index++) {
            files.put("changed/" + index, (version + " ").repeat(500 * index));
            files.put(
                    "only-" + version + "/" + index,
                    new Random(version).ints(100).mapToObj(Integer::toString).collect(Collectors.joining()));
        }
        return files;
    }

    private static Project project(int version) {
        return Project.named("version " + version)
                .withWorkflows(ByName.of(IntStream.range(version, version + 3)
                        .mapToObj(
                                number -> Workflow.named("w" + (1000 + number)).withDescription("v" + version))
                        .toList()))
                .withFiles(TreePMap.from(Ordered.mapValues(files(version), FileContent::of)));
    }

    /** Each kill strikes all kinds of write, which go on side by side. */
    @Test
    void aKilledWriteLeavesTheOldOrTheNew() throws Exception {
        Random random = new Random(1);
        for (int kill = 0; kill < KILLS; kill++) {
            Process writer = new ProcessBuilder(OwnJvm.command(List.of(), Writer.class, folder))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            Map<Write, Integer> done = new EnumMap<>(Write.class);
            try (BufferedReader lines = writer.inputReader(UTF_8)) {
                while (done.size() < Write.values().length) {
                    done.merge(Write.valueOf(lines.readLine()), 1, Integer::sum);
                }
                Thread.sleep(random.nextInt(150));
                // A save spends nearly all its time before the commit, so chance alone would not strike after it.
                Path committed = Write.SAVE.place(folder, 0).resolve(".gridloom-commit");
                while (kill % 2 == 1 && writer.isAlive() && !Files.exists(committed)) {
                    LockSupport.parkNanos(100_000);
                }
                writer.toHandle().destroyForcibly();
                assertThat(writer.waitFor()).isNotIn(0, Writer.FAILED);
                lines.lines().forEach(line -> done.merge(Write.valueOf(line), 1, Integer::sum));
            } finally {
                writer.destroyForcibly();
            }
            done.forEach((write, last) -> {
                Object found = write.found(folder, last + 1);
                // Between its two renames a folder is absent, with both versions beside it.
                if (write != Write.EXPORT || Files.exists(write.place(folder, last))) {
                    assertThat(found)
                            .as("%s", write)
                            .isIn(write.expected(write.before(last + 1)), write.expected(last + 1));
                }
            });
            done.forEach((write, last) -> {
                write.write(folder, last + 2);
                assertThat(write.found(folder, last + 2)).isEqualTo(write.expected(last + 2));
            });
            assertThat(Designs.contents(folder).keySet()).noneMatch(path -> path.matches(".*\\.gridloom-(?!export).*"));
            FileUtils.cleanDirectory(folder.toFile());
        }
    }

    @Test
    @Tag("full-disk")
    @EnabledOnOs(OS.LINUX)
    void aFullDiskLeavesTheOldAndSaysSo() throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount -t tmpfs -o size=1m,nr_inodes=200 tmpfs \"$0\" && exec \"$@\"",
                folder.toString()));
        command.addAll(OwnJvm.command(List.of(), Filler.class, folder));
        Process filler = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(filler.getInputStream().readAllBytes(), UTF_8);
        assertThat(filler.waitFor()).as(output).isZero();
    }

    /** Names each write once it is done. */
    static final class Writer {
        static final int FAILED = 3;

        private Writer() {}

        public static void main(String[] arguments) {
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
                failure.printStackTrace();
                Runtime.getRuntime().halt(FAILED);
            });
            for (Write write : Write.values()) {
                Executors.newSingleThreadExecutor().execute(() -> {
                    for (int version = 1; ; version++) {
                        write.write(Path.of(arguments[0]), version);
                        System.out.println(write);
                    }
                });
            }
        }
    }

    /** Fills the disk, first its blocks and then its table of files, and frees it bit by bit until a write succeeds. */
    static final class Filler {
        private static final Set<String> REFUSED = new HashSet<>();

        private Filler() {}

        public static void main(String[] arguments) throws IOException {
            Path disk = Path.of(arguments[0]);
            for (Write write : Write.values()) {
                write.write(disk, 1);
                try (RandomAccessFile ballast =
                        new RandomAccessFile(disk.resolve("ballast").toFile(), "rw")) {
                    ballast.write(new byte[(int) Files.getFileStore(disk).getUsableSpace()]);
                    while (!succeeds(write, disk, 2)) {
                        ballast.setLength(ballast.length() - 4096);
                    }
                }
                Files.delete(disk.resolve("ballast"));
                int files = 0;
                try {
                    for (; ; files++) {
                        Files.createFile(disk.resolve("ballast-" + files));
                    }
                } catch (IOException full) {
                    while (!succeeds(write, disk, 3)) {
                        Files.delete(disk.resolve("ballast-" + --files));
                    }
                }
                FileUtils.cleanDirectory(disk.toFile());
            }
            assertThat(REFUSED).hasSize(2 * Write.values().length);
        }

        private static boolean succeeds(Write write, Path disk, int version) {
            try {
                write.write(disk, version);
            } catch (Failure full) {
                REFUSED.add(write + " " + version);
                assertThat(full.getMessage())
                        .matches(
                                "cannot (save|export) to " + write.place(disk, version) + ": .*No space left on device")
                        .doesNotContain(".gridloom");
                assertThat(write.found(disk, version)).isEqualTo(write.expected(write.before(version)));
                return false;
            }
            assertThat(write.found(disk, version)).isEqualTo(write.expected(version));
            return true;
        }
    }
}
