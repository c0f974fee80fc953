package org.gridloom.exporters.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void refusesAnEntryThatLeadsOut() throws IOException {
        Path zip = zip("../a.job");
        assertThatThrownBy(() -> Source.open(zip))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("leads out of the zip");
    }
}
