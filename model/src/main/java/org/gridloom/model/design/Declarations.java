package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The parameters that a coordinator or a bundle declares: those with defaults, and those without. */
@RecordBuilder
public record Declarations(Map<String, String> defaults, List<String> required) implements DeclarationsBuilder.With {
    public static final Declarations NONE = new Declarations(Map.of(), List.of());

    public Declarations {
        defaults = Ordered.copyOf(defaults);
        required = List.copyOf(required);
    }

    Declarations withTexts(UnaryOperator<String> change) {
        return withDefaults(Ordered.mapValues(defaults, change));
    }
}
