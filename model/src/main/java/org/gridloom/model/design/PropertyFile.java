package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * A {@code .properties} file, which applies to every job in its folder and below.
 *
 * @param name its path in an export
 */
@RecordBuilder
public record PropertyFile(String name, String propertySet, PropertyGroups properties, String note)
        implements Named, PropertyFileBuilder.With {}
