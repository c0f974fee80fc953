package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The project, and what it is resolved for. */
final class GridOptions {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path project;

    @Option(names = "--grid", paramLabel = "GRID", description = "The grid whose definitions hold.")
    private String grid = "";

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Overrides a definition.")
    private Map<String, String> overrides = new LinkedHashMap<>();

    ProjectFolder open() {
        return ProjectFolder.open(project);
    }

    GridChoice choice() {
        return new GridChoice(grid, overrides);
    }

    /** The chosen grid or, if none was, each that the project declares. */
    List<GridChoice> choices(Project design) {
        return grid.isEmpty() && !design.grids().isEmpty()
                ? design.grids().names().stream()
                        .map(name -> new GridChoice(name, overrides))
                        .toList()
                : List.of(choice());
    }
}
