package org.gridloom.exporters.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.testing.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceTest {
    @TempDir
    Path folder;

    private Path zip(String... entries) throws IOException {
        SortedMap<String, FileContent> files = new TreeMap<>();
        Stream.of(entries).forEach(name -> files.put(name, FileContent.of(name)));
        Zips.write(files, Files.newOutputStream(folder.resolve("jobs.zip")));
        return folder.resolve("jobs.zip");
    }

    @Test
    void seesThroughAWrappingFolderAndLitter() throws IOException {
        try (Source source = Source.open(
                zip("jobs/a.job", "jobs\\lib\\x.jar", "jobs/.DS_Store", "__MACOSX/jobs/._a.job", "jobs/.git/config"))) {
            assertThat(source.files()).containsOnlyKeys("a.job", "lib/x.jar");
            assertThat(source.locate("a.job", 3).text()).endsWith("jobs.zip!/jobs/a.job:3");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "../a.job, leads out of the zip",
        "a/../../a.job, leads out of the zip",
        "..\\a.job, leads out of the zip",
        "/a.job, leads out of the zip",
        "C:\\a.job, leads out of the zip",
        "./b/c.job, holds 'b/c.job' twice",
        "b, holds 'b' twice"
    })
    void refusesABadName(String entry, String cause) throws IOException {
        assertRefused(zip(entry, "b/c.job"), cause);
    }

    @Test
    void refusesDeepAndCountlessFolders() throws IOException {
        assertRefused(zip("a/".repeat(51) + "a.job"), "nest more than 50 deep");
        assertRefused(
                zip(IntStream.range(0, 4100)
                        .mapToObj(top -> top + "/a".repeat(50))
                        .toArray(String[]::new)),
                "more than 200000 folders");
    }

    @ParameterizedTest
    @CsvSource({"4000000000, unpacks to more than 2 GB", "2, is damaged"})
    void holdsAnEntryToItsStatedSize(long size, String cause) throws IOException {
        Path zip = zip("a.job");
        byte[] bytes = Files.readAllBytes(zip);
        int header = new String(bytes, ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(header + 24, (int) size);
        assertRefused(Files.write(zip, bytes), cause);
    }

    @Test
    void refusesALinkOutOfAFolder(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(folder.resolve("lib"), elsewhere);
        assertRefused(folder, "lib: this symbolic link leads out");
    }

    @Test
    void aDamagedZipIsRefusedOrGivesWholeFiles() throws IOException {
        Path zip = zip("a.job", "lib/b c.sh", "conf/c.properties");
        byte[] bytes = Files.readAllBytes(zip);
        Fuzzer.run(100, fuzzer -> {
            try (Source source = Source.open(Files.write(zip, fuzzer.mutate(bytes)))) {
                source.files()
                        .forEach((file, content) -> assertThat(TextFiles.read(file, content))
                                .isIn("", "a.job", "lib/b c.sh", "conf/c.properties"));
            }
        });
    }

    @Test
    void propertiesAreRefusedOrReadWithEveryKey() {
        Fuzzer.run(300, fuzzer -> {
            String text = fuzzer.mutate(
                    "# Above.\ntype=command\n! Too.\ncommand : sh a.sh \\\n  ${x} \\u00fc\\\\\na\\ b c\n");
            try (Source source = Source.open(Files.writeString(folder.resolve("a.job"), text))) {
                PropertiesFile file = PropertiesFile.read(source, "a.job");
                assertThat(PropertiesFile.commentsByKey(source, "a.job").keySet())
                        .containsAll(file.properties().keySet());
            }
        });
    }

    private static void assertRefused(Path source, String cause) {
        assertThatThrownBy(() -> Source.open(source))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
    }
}
