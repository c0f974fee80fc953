package org.gridloom.exporters.cdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;

/** Imports and exports CDF's files, by way of a saved project. */
final class Apps {
    private Apps() {}

    static Project imported(Problems report, String... pathsAndTexts) {
        return Designs.inTemporaryFolder(folder -> {
            try (Source source = Source.open(Designs.write(folder.resolve("in"), pathsAndTexts))) {
                ProjectFolder.create(folder.resolve("project"), new CdfImporter().read(source, report));
            }
            Project saved = ProjectFolder.open(folder.resolve("project")).project();
            return saved.withFiles(
                    saved.files().plusAll(Ordered.mapValues(saved.files(), file -> FileContent.of(CdfJob.text(file)))));
        });
    }

    static Project imported(Map<String, String> files) {
        return imported(
                new Problems(),
                files.entrySet().stream()
                        .flatMap(file -> Stream.of(file.getKey(), file.getValue()))
                        .toArray(String[]::new));
    }

    /** The export must have no errors. */
    static Map<String, String> exported(Project project, String grid) {
        Problems report = new Problems();
        FileTree tree = new CdfTarget().export(Designs.resolve(project, grid), report);
        assertThat(Designs.errors(report)).isEmpty();
        return Ordered.mapValues(tree.files(), CdfJob::text);
    }

    static Project sample() {
        return ProjectFolder.open(Designs.sample("cdf-orders")).project();
    }

    static List<String> texts(Problems report) {
        return report.list().stream()
                .map(problem -> Words.of(problem.severity()) + ": " + problem.text())
                .toList();
    }
}
