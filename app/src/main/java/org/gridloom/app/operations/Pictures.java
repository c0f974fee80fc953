package org.gridloom.app.operations;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.gridloom.model.data.DataFlow;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.FolderChange;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;
import org.gridloom.renderers.paint.Theme;
import org.gridloom.renderers.surface.Picture;
import org.pcollections.HashTreePMap;

/** Draws workflows and the lineage into files. Any thread may call it, and a large diagram takes seconds. */
public final class Pictures {
    private Pictures() {}

    /** Nodes that have no place are given one. */
    public static Diagram ofWorkflow(Project project, Workflow workflow, GridChoice choice) {
        return Diagram.of(project, Placement.complete(project, workflow, ElkLayout::new), choice);
    }

    public static Diagram ofLineage(Project project) {
        Workflow flow = DataFlow.of(project);
        return Diagram.ofLineage(
                project,
                flow.withPositions(HashTreePMap.from(new ElkLayout().arrange(Diagram.ofLineage(project, flow)))));
    }

    /** Whether the name's ending is that of a format in which pictures can be written. */
    public static boolean canWrite(Path file) {
        return endsIn(file, ".svg") || endsIn(file, ".png");
    }

    /** Writes SVG or PNG, as the name says. A file of that name is replaced once the picture is complete. */
    public static void write(Diagram diagram, Theme theme, Path file) {
        if (!canWrite(file)) {
            throw new Failure(file + " is no name for a picture; end it in .svg or .png");
        }
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder; choose another name");
        }
        Picture picture = new Picture(diagram, theme);
        byte[] bytes = endsIn(file, ".svg") ? picture.svg().getBytes(StandardCharsets.UTF_8) : picture.png();
        try {
            FolderChange.stageThenRename(file, staged -> Files.write(staged, bytes));
        } catch (IOException failure) {
            throw Failure.of("cannot write " + file, failure);
        }
    }

    private static boolean endsIn(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
