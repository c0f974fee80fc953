package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;

/**
 * A {@code .properties} file, which applies to every job in its folder and below.
 *
 * @param name its path in an export
 * @param grids the grids on which it is present; all, if empty
 * @param startsOozie whether it is, instead, a file with which Oozie starts an application
 * @param comments in such a file, the comment above each property
 */
@RecordBuilder
public record PropertyFile(
        String name,
        String propertySet,
        PropertyGroups properties,
        List<String> grids,
        String note,
        boolean startsOozie,
        Map<String, String> comments)
        implements Named, PropertyFileBuilder.With {
    public PropertyFile {
        grids = List.copyOf(grids);
        comments = Ordered.copyOf(comments);
    }

    public boolean isPresentOn(String grid) {
        return grids.isEmpty() || grids.contains(grid);
    }

    public static PropertyFile of(String name, PropertyGroups properties) {
        return new PropertyFile(name, "", properties, List.of(), "", false, Map.of());
    }
}
