package org.gridloom.exporters.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.azkaban.AzkabanImporter;
import org.gridloom.exporters.azkaban.AzkabanTarget;
import org.gridloom.exporters.azkaban.Flow2Importer;
import org.gridloom.exporters.azkaban.Flow2Target;
import org.gridloom.exporters.cdf.CdfImporter;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.exporters.cdf.CdfTarget;
import org.gridloom.exporters.dsl.DslImporter;
import org.gridloom.exporters.dsl.DslTarget;
import org.gridloom.exporters.dsl.script.ScriptRunner;
import org.gridloom.exporters.oozie.OozieTarget;
import org.gridloom.exporters.oozie.SchedoscopeTarget;
import org.gridloom.exporters.oozie.importing.OozieImporter;
import org.gridloom.exporters.oozie.kite.KiteTarget;
import org.gridloom.exporters.oozie.twins.ActionsAsJobs;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.ProjectFolder;

/** The targets and their importers, put together as the commands do. */
enum Format {
    AZKABAN(new CdfOnSpark(new ActionsAsJobs(new AzkabanTarget())), Optional.of(new AzkabanImporter())),
    AZKABAN2(new CdfOnSpark(new ActionsAsJobs(new Flow2Target())), Optional.of(new Flow2Importer())),
    OOZIE(new CdfOnSpark(new OozieTarget()), Optional.of(new OozieImporter())),
    CDF(new CdfTarget(), Optional.of(new CdfImporter())),
    KITE(new KiteTarget(), Optional.empty()),
    SCHEDOSCOPE(new CdfOnSpark(new SchedoscopeTarget()), Optional.empty()),
    HADOOP_DSL(
            new CdfOnSpark(new ActionsAsJobs(new DslTarget())),
            Optional.of(new DslImporter((source, scripts, work) ->
                    ScriptRunner.runIn(source.folder(), source.locate("", 0).file(), scripts, work))));

    @SuppressWarnings("ImmutableEnumChecker") // Neither has any state.
    private final Target target;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Optional<Importer> importer;

    Format(Target target, Optional<Importer> importer) {
        this.target = target;
        this.importer = importer;
    }

    static List<Format> importable() {
        return Stream.of(values()).filter(format -> format.importer.isPresent()).toList();
    }

    FileTree export(ResolvedProject design, Problems report) {
        return target.export(design, report);
    }

    Project read(Source source, Problems report) {
        return importer.orElseThrow().read(source, report);
    }

    /** Imports the folder {@code source} below the given one, and saves and reopens it as {@code project} there. */
    Project importIn(Path folder, Problems report) {
        try (Source source = Source.open(folder.resolve("source"))) {
            ProjectFolder.create(folder.resolve("project"), read(source, report));
        }
        return ProjectFolder.open(folder.resolve("project")).project();
    }
}
