package org.gridloom.model.resolve;

import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;

/**
 * What a design is resolved for.
 *
 * @param grid empty for the default definitions alone
 * @param profile a user's own definitions; may be empty
 * @param overrides definitions that beat all others
 */
public record GridChoice(String grid, String profile, Map<String, String> overrides) {
    public static final GridChoice DEFAULTS = of("");

    public GridChoice {
        overrides = Ordered.copyOf(overrides);
    }

    /** This choice on each grid that the project declares; itself, if it declares none. */
    public List<GridChoice> onEveryGrid(Project project) {
        return project.grids().isEmpty()
                ? List.of(this)
                : project.grids().names().stream()
                        .map(name -> new GridChoice(name, profile, overrides))
                        .toList();
    }

    public static GridChoice of(String grid) {
        return new GridChoice(grid, "", Map.of());
    }
}
