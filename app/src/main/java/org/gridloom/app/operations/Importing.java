package org.gridloom.app.operations;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.azkaban.AzkabanImporter;
import org.gridloom.exporters.azkaban.Flow2Importer;
import org.gridloom.exporters.cdf.CdfImporter;
import org.gridloom.exporters.dsl.DslImporter;
import org.gridloom.exporters.oozie.importing.OozieImporter;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/** Turns another system's files into a design that is laid out. */
public final class Importing {
    public static final String FORMATS =
            "Oozie workflows, coordinators and bundles, Hadoop DSL scripts, CDF apps (app_CODE.yml), and Azkaban projects made of .job or .flow files";

    /** The saved project, and what the import and a first check have to say. */
    public record Result(ProjectFolder folder, List<Problem> problems) {}

    private Importing() {}

    /** Whether importing would run the files as a program. */
    public static boolean needsTrust(Path from) {
        try (Source source = open(from)) {
            return importer(source).runsCode();
        }
    }

    /** Scripts are run only if they are trusted. */
    public static Result run(Path from, Path to, boolean trusted) {
        try (Source source = open(from)) {
            Importer importer = importer(source);
            if (importer.runsCode() && !trusted) {
                throw new Failure(
                        Location.of(from),
                        "a Hadoop DSL script is a program, and importing it runs it as you; if you trust it, add --trust");
            }
            Problems report = new Problems();
            ProjectFolder.create(to, Placement.complete(importer.read(source, report), ElkLayout::new));
            // Read back, so that its files no longer point into the source.
            ProjectFolder folder = ProjectFolder.open(to);
            GridChoice.DEFAULTS
                    .onEveryGrid(folder.project())
                    .forEach(choice -> Checked.of(folder.project(), choice, Optional.empty())
                            .problems()
                            .forEach(report::add));
            return new Result(folder, report.list().stream().distinct().toList());
        }
    }

    private static Source open(Path from) {
        if (ProjectFolder.isProject(from)) {
            throw new Failure(Location.of(from), "this is a Gridloom project already; open it");
        }
        return Source.open(from);
    }

    private static Importer importer(Source source) {
        return Stream.of(
                        new DslImporter(),
                        new Flow2Importer(),
                        new AzkabanImporter(),
                        new OozieImporter(),
                        new CdfImporter())
                .filter(candidate -> candidate.recognises(source))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        source.locate("", 0), "there is nothing to import here; Gridloom reads " + FORMATS));
    }
}
