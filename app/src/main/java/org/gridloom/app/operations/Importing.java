package org.gridloom.app.operations;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.azkaban.AzkabanImporter;
import org.gridloom.exporters.azkaban.Flow2Importer;
import org.gridloom.exporters.cdf.CdfImporter;
import org.gridloom.exporters.dsl.DslImporter;
import org.gridloom.exporters.oozie.importing.OozieImporter;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/** Turns another system's files into a design that is laid out. */
public final class Importing implements AutoCloseable {
    public static final String FORMATS =
            "Oozie workflows, coordinators and bundles, Hadoop DSL scripts, CDF apps (app_CODE.yml), and Azkaban projects made of .job or .flow files";

    /** The saved project, and what the import and a first check have to say. */
    public record Result(ProjectFolder folder, List<Problem> problems) {}

    private final Source source;
    private final Importer importer;

    private Importing(Source source, Importer importer) {
        this.source = source;
        this.importer = importer;
    }

    /** Lists or unpacks the files, and finds their format. */
    public static Importing open(Path from) {
        if (ProjectFolder.isProject(from)) {
            throw new Failure(Location.of(from), "this is a Gridloom project already; open it");
        }
        Source source = Source.open(from);
        try {
            return new Importing(source, importer(source));
        } catch (RuntimeException unknown) {
            source.close();
            throw unknown;
        }
    }

    /** Scripts are run only if they are trusted. */
    public static Result run(Path from, Path to, boolean trusted) {
        try (Importing importing = open(from)) {
            if (importing.needsTrust() && !trusted) {
                throw new Failure(
                        Location.of(from),
                        "a Hadoop DSL script is a program, and importing it runs it as you; if you trust it, add --trust");
            }
            return importing.into(to, Progress.UNHEARD, ProjectFolder::open);
        }
    }

    /** Whether importing would run the files as a program. */
    public boolean needsTrust() {
        return importer.runsCode();
    }

    public String name() {
        return source.name();
    }

    /**
     * Writing comes last, so an import that is stopped leaves nothing.
     *
     * @param opener reads the project back, so that its files no longer point into the source
     */
    public Result into(Path to, Progress progress, Function<Path, ProjectFolder> opener) {
        Problems report = new Problems();
        progress.report("Reading " + Words.count(source.files().size(), "file"), 0.05);
        Project read = importer.read(source, report);
        AtomicInteger laidOut = new AtomicInteger();
        Project project = Placement.complete(read, () -> {
            // The engine is asked for once for each workflow that needs it.
            progress.report(
                    "Laying out",
                    0.3 + 0.3 * laidOut.getAndIncrement() / read.workflows().size());
            return new ElkLayout();
        });
        for (GridChoice choice : GridChoice.DEFAULTS.onEveryGrid(project)) {
            progress.report("Checking", 0.6);
            Checked.of(project, choice, Optional.empty()).problems().forEach(report::add);
        }
        progress.report("Writing the project", 0.8);
        ProjectFolder.create(to, project);
        return new Result(opener.apply(to), report.list());
    }

    @Override
    public void close() {
        source.close();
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
