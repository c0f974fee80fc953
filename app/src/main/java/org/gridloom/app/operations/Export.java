package org.gridloom.app.operations;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;

/** A design exported in memory for one grid or for all. Nothing is written unless every grid is free of errors. */
public final class Export {
    private final List<Checked> grids = new ArrayList<>();
    private final boolean separate;
    private final boolean hasGrids;

    public Export(Project project, GridChoice choice, ExportFormat format, boolean allGrids) {
        this(project, choice, format, allGrids, Progress.UNHEARD);
    }

    public Export(Project project, GridChoice choice, ExportFormat format, boolean allGrids, Progress progress) {
        hasGrids = !project.grids().isEmpty();
        separate = allGrids && hasGrids;
        List<GridChoice> choices = allGrids ? choice.onEveryGrid(project) : List.of(choice);
        for (GridChoice grid : choices) {
            progress.report("Checking for grid " + grid.grid(), (grids.size() + 0.2) / choices.size());
            grids.add(Checked.of(project, grid, Optional.of(format)));
        }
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
        List<String> lines = new ArrayList<>();
        writeTo(path, Progress.UNHEARD, lines::add);
        return lines;
    }

    /** Each grid's export is whole or absent; {@code written} gets its line once it is whole. */
    public void writeTo(Path path, Progress progress, Consumer<String> written) {
        List<Path> places = grids.stream()
                .map(grid -> separate ? placeOf(grid.design().grid().name(), path) : path)
                .toList();
        for (int index = 0; index < grids.size(); index++) {
            FileTree files = grids.get(index).files().orElseThrow();
            String grid = grids.get(index).design().grid().name();
            progress.report("Writing " + places.get(index).getFileName(), (index + 0.2) / grids.size());
            Destination.write(files, places.get(index));
            written.accept("Exported " + Words.count(files.files().size(), "file")
                    + (!grid.isEmpty() ? " for grid " + grid : hasGrids ? " with the default definitions" : "") + " to "
                    + places.get(index));
        }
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
