package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/**
 * A dataset that jobs read and write.
 *
 * @param location where one instance lies; {@code ${run:date}} stands for the instance's date
 * @param frequency how far apart instances are, such as {@code 1 day}; empty if there is only one
 * @param doneFlag the file that marks an instance as complete, or {@link #NO_FLAG}; empty means {@code _SUCCESS}
 * @param fields the type of each field, by name
 */
@RecordBuilder
public record View(
        String name,
        String description,
        Storage storage,
        String location,
        String format,
        String delimiter,
        String frequency,
        String doneFlag,
        Map<String, String> fields)
        implements Named, ViewBuilder.With {
    /** The folder itself marks an instance as complete. */
    public static final String NO_FLAG = "none";

    public enum Storage {
        FILES,
        HIVE
    }

    public View {
        fields = Ordered.copyOf(fields);
    }

    public static View named(String name) {
        return new View(name, "", Storage.FILES, "", "", "", "", "", Map.of());
    }
}
