package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A {@code .properties} file, which applies to every job in its folder and below.
 *
 * @param name its path in an export
 * @param grids the grids on which it is present; all, if empty
 */
@RecordBuilder
public record PropertyFile(String name, String propertySet, PropertyGroups properties, List<String> grids, String note)
        implements Named, PropertyFileBuilder.With {
    public PropertyFile {
        grids = List.copyOf(grids);
    }

    public static PropertyFile of(String name, PropertyGroups properties) {
        return new PropertyFile(name, "", properties, List.of(), "");
    }
}
