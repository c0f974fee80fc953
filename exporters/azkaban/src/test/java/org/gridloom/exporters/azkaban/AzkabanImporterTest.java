package org.gridloom.exporters.azkaban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.Step;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AzkabanImporterTest {
    @TempDir
    Path folder;

    private Project read(String... pathsAndTexts) {
        try (Source source = Source.open(Designs.write(folder.resolve("in"), pathsAndTexts))) {
            return new AzkabanImporter().read(source, new Problems());
        }
    }

    @Test
    void importThenExportGivesTheSameFiles() {
        String[] files = {
            "common.properties", "# For everyone.\njava.class=org.example.Run\nretries=2\n",
            "extract.job",
                    "# Pulls the feed.\ntype=command\ncommand=sh bin/pull.sh ${azkaban.flow.start.day} ${def:not-ours}\ncommand.1=true\ncommand.3=unreached\n",
            "bin/pull.sh", "echo\n",
            "sub/load.job", "type=javaprocess\ndependencies=extract\nclasspath=a.jar, b.jar\n",
            "sub/nested.job", "type=flow\ndependencies=load,extract\nflow.name=inner\nmode=full\n",
            "audit.job", "type=ourOwnType\ndependencies=extract\nanything=goes\n",
            "inner.job", "type=pig\nhadoop-inject.x=1\nparam.day=2\npig.script=/a.pig\n"
        };
        Project project = read(files);
        assertThat(project.workflows().names()).containsExactly("audit", "inner");
        assertThat(project.workflows().get("audit").steps().get("nested").action())
                .isEqualTo(Action.Child.of("inner").withParameters(Map.of("mode", "full")));
        assertThat(((Job) project.workflows().get("inner").steps().get("inner").action()).fields())
                .containsOnlyKeys("script", "parameters");

        Project reopened = ProjectFolder.open(
                        ProjectFolder.create(folder.resolve("project"), project).path())
                .project();
        RealAzkaban azkaban = RealAzkaban.load(
                new AzkabanTarget().export(Designs.resolve(reopened, ""), new Problems()), folder.resolve("out"));
        assertThat(azkaban.flows()).containsOnlyKeys("audit", "nested", "inner");
        Map<String, String> exported = Designs.contents(folder.resolve("out"));
        exported.remove(".gridloom-export");
        assertThat(exported).isEqualTo(Designs.contents(folder.resolve("in")));
    }

    @Test
    void everyWayOfSavingTextGivesTheSameValue() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("in")).resolve("latin.job"),
                "type=noop\ncity=Z\u00fcrich\n",
                StandardCharsets.ISO_8859_1);
        Project project = read(
                "utf8.job",
                "\ufefftype = noop\r\ncity: Z\u00fcrich\r\n",
                "escaped.job",
                "type=noop\ncity=Z\\u00fc\\\n  rich");
        assertThat(project.workflows().stream()
                        .flatMap(workflow -> workflow.steps().stream())
                        .map(Step::action))
                .hasSize(3)
                .containsOnly(Job.ofType("no-op")
                        .withProperties(PropertyGroups.NONE.withPlain(Map.of("city", "Z\u00fcrich"))));
    }

    @Test
    void badEscapeNamesItsLine() {
        assertThatThrownBy(() -> read("a.job", "type=noop\npath=C:\\users\n"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("a.job:2: a backslash and u");
    }

    @Test
    void brokenGraphStillImportsAndIsReported() {
        assertThat(Designs.errors(read("a.job", "type=noop\ndependencies=b,gone", "b.job", "dependencies=a"), ""))
                .hasSize(3)
                .anyMatch(error -> error.contains("no step 'gone'"))
                .anyMatch(error -> error.contains("a > b > a"))
                .anyMatch(error -> error.contains("no type") || error.contains("'type' is empty"));
    }
}
