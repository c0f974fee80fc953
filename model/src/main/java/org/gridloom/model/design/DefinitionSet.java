package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/** Values for {@code ${def:name}}. A set inherits from its base, and every set from the default one. */
@RecordBuilder
public record DefinitionSet(String name, String base, Map<String, String> values)
        implements Named, DefinitionSetBuilder.With {
    public static final String DEFAULT = "default";

    public DefinitionSet {
        values = Ordered.copyOf(values);
    }

    public static DefinitionSet named(String name) {
        return new DefinitionSet(name, "", Map.of());
    }
}
