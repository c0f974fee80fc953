package org.gridloom.app.operations;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.azkaban.AzkabanImporter;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/** Turns another system's files into a design that is laid out. */
public final class Importing {
    /** The saved project, and what the import and a first check have to say. */
    public record Result(ProjectFolder folder, List<Problem> problems) {}

    private Importing() {}

    public static Result run(Path from, Path to) {
        if (ProjectFolder.isProject(from)) {
            throw new Failure(Location.of(from), "this is a Gridloom project already; open it");
        }
        try (Source source = Source.open(from)) {
            Importer importer = Stream.<Importer>of(new AzkabanImporter())
                    .filter(candidate -> candidate.recognises(source))
                    .findFirst()
                    .orElseThrow(() -> new Failure(
                            Location.of(from),
                            "there is nothing to import here; Gridloom reads Azkaban projects made of .job files"));
            Problems report = new Problems();
            ProjectFolder.create(to, Placement.complete(importer.read(source, report), ElkLayout::new));
            // Read back, so that its files no longer point into the source.
            ProjectFolder folder = ProjectFolder.open(to);
            Resolver.resolve(folder.project(), GridChoice.DEFAULTS, report);
            return new Result(folder, report.list());
        }
    }
}
