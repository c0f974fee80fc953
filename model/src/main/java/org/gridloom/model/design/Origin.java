package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Where an element stands in Oozie's files.
 *
 * @param file the file that it was imported from, and is exported to; empty if it was made in the designer
 * @param name its name in that file, if that differs from its own
 * @param schema the version of Oozie's schema; by default, one that the grid knows
 * @param lenient whether its file broke Oozie's rules when it was imported, as a build's template may; such faults then only warn
 * @param kept comments, descriptions and other XML that no field holds, by the place where it stood
 */
@RecordBuilder
public record Origin(String file, String name, String schema, boolean lenient, Map<String, String> kept)
        implements OriginBuilder.With {
    public static final Origin NONE = new Origin("", "", "", false, Map.of());

    public Origin {
        kept = Ordered.copyOf(kept);
    }

    /** An imported element's values are in Oozie's own terms, and are exported as they stand. */
    public boolean isImported() {
        return !file.isEmpty();
    }

    public String nameOr(String own) {
        return name.isEmpty() ? own : name;
    }

    Origin withTexts(UnaryOperator<String> change) {
        return withName(change.apply(name));
    }
}
