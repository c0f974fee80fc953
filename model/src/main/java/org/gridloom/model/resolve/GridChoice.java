package org.gridloom.model.resolve;

import java.util.Map;
import org.gridloom.model.design.Ordered;

/**
 * What a design is resolved for.
 *
 * @param grid empty for the default definitions alone
 * @param overrides definitions that beat all others
 */
public record GridChoice(String grid, Map<String, String> overrides) {
    public static final GridChoice DEFAULTS = of("");

    public GridChoice {
        overrides = Ordered.copyOf(overrides);
    }

    public GridChoice withGrid(String other) {
        return new GridChoice(other, overrides);
    }

    public static GridChoice of(String grid) {
        return new GridChoice(grid, Map.of());
    }
}
