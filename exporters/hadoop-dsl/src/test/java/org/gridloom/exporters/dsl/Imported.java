package org.gridloom.exporters.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.azkaban.AzkabanTarget;
import org.gridloom.exporters.dsl.script.ScriptRunner;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;

/** A design imported from scripts, with the import's report. */
record Imported(Project project, List<Problem> report) {
    /** Runs the scripts in this process, which saves starting Groovy for each. */
    static Imported from(Path path) {
        return by(
                new DslImporter((source, scripts, work) ->
                        ScriptRunner.runIn(source.folder(), source.locate("", 0).file(), scripts, work)),
                path);
    }

    static Imported by(DslImporter importer, Path path) {
        try (Source source = Source.open(path)) {
            assertThat(importer.recognises(source)).isTrue();
            Problems report = new Problems();
            return new Imported(importer.read(source, report), report.list());
        }
    }

    static FileTree export(Project project, Target target, GridChoice choice) {
        Problems report = new Problems();
        FileTree tree = target.export(Resolver.resolve(project, choice, report), report);
        assertThat(Designs.errors(report)).isEmpty();
        return tree;
    }

    /** Each job file's keys as Azkaban sees them, with what it inherits. */
    Map<String, Map<String, String>> jobs(GridChoice choice) {
        FileTree tree = export(project, new AzkabanTarget(), choice);
        return Meaning.ofJobFiles(Meaning.texts(tree));
    }

    List<String> notes() {
        return report.stream().map(Problem::text).toList();
    }
}
