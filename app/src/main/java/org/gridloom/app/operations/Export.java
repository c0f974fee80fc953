package org.gridloom.app.operations;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;

/** A design exported in memory for one grid or for all. Nothing is written unless every grid is free of errors. */
public final class Export {
    private final List<Checked> grids;
    private final boolean separate;
    private final boolean hasGrids;

    public Export(Project project, GridChoice choice, ExportFormat format, boolean allGrids) {
        hasGrids = !project.grids().isEmpty();
        separate = allGrids && hasGrids;
        grids = (allGrids ? choice.onEveryGrid(project) : List.of(choice))
                .stream()
                        .map(grid -> Checked.of(project, grid, Optional.of(format)))
                        .toList();
    }

    public List<Problem> problems() {
        return grids.stream()
                .flatMap(grid -> grid.problems().stream())
                .distinct()
                .toList();
    }

    public boolean isReady() {
        return grids.stream().noneMatch(Checked::hasErrors);
    }

    /** Returns a line for the user about each grid. */
    public List<String> writeTo(Path path) {
        List<Path> places = grids.stream()
                .map(grid -> separate ? placeOf(grid.design().grid().name(), path) : path)
                .toList();
        List<String> lines = new ArrayList<>();
        for (int index = 0; index < grids.size(); index++) {
            FileTree files = grids.get(index).files().orElseThrow();
            String grid = grids.get(index).design().grid().name();
            Destination.write(files, places.get(index));
            lines.add("Exported " + Words.count(files.files().size(), "file")
                    + (!grid.isEmpty() ? " for grid " + grid : hasGrids ? " with the default definitions" : "") + " to "
                    + places.get(index));
        }
        return lines;
    }

    private static Path placeOf(String grid, Path path) {
        if (!RelativePath.isSafe(grid) || grid.contains("/")) {
            throw new Failure("the grid '" + grid + "' cannot name a file; rename it");
        }
        String name = String.valueOf(path.getFileName());
        // Schedoscope knows its jars by this ending.
        int dot = name.endsWith("-oozie.jar") ? name.lastIndexOf('-') : name.lastIndexOf('.');
        return Destination.isZip(path)
                ? path.resolveSibling(name.substring(0, dot) + "-" + grid + name.substring(dot))
                : path.resolve(grid);
    }
}
