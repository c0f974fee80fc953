package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;

/** One column of a view. Its type is Hive's, such as {@code string} or {@code array<int>}. */
@RecordBuilder
public record ViewField(String name, String type, String comment) implements Named, ViewFieldBuilder.With {
    public static ViewField named(String name) {
        return new ViewField(name, "string", "");
    }
}
