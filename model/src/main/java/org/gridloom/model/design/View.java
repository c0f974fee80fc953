package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A dataset that jobs read and write.
 *
 * @param location where one instance lies; {@code ${run:date}} stands for the instance's date
 * @param frequency how far apart instances are, such as {@code 1 day}; empty if there is only one
 * @param doneFlag the file that marks an instance as complete, or {@link #NO_FLAG}; empty means {@code _SUCCESS}
 * @param fields the type of each field, by name
 * @param recordClass the Java class of its records, which Kite needs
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
        Map<String, String> fields,
        String recordClass,
        DatasetSettings oozie)
        implements Named, ViewBuilder.With {
    /** The folder itself marks an instance as complete. */
    public static final String NO_FLAG = "none";

    public enum Storage {
        FILES,
        HIVE,
        /** A dataset or view URI of the Kite SDK. */
        KITE,
        /** A topic. */
        KAFKA
    }

    public View {
        fields = Ordered.copyOf(fields);
    }

    public static View named(String name) {
        return new View(name, "", Storage.FILES, "", "", "", "", "", Map.of(), "", DatasetSettings.NONE);
    }

    public View withTexts(UnaryOperator<String> change) {
        return new View(
                name,
                description,
                storage,
                change.apply(location),
                change.apply(format),
                change.apply(delimiter),
                change.apply(frequency),
                change.apply(doneFlag),
                fields,
                change.apply(recordClass),
                oozie.withTexts(change));
    }
}
