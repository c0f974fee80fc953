package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Properties that jobs inherit. A set inherits in turn from its base. */
@RecordBuilder
public record PropertySet(String name, String base, PropertyGroups properties)
        implements Named, PropertySetBuilder.With {
    public static PropertySet named(String name) {
        return new PropertySet(name, "", PropertyGroups.NONE);
    }
}
