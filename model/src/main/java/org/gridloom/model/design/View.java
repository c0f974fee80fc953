package org.gridloom.model.design;

import static java.util.stream.Collectors.joining;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A dataset that jobs read and write.
 *
 * @param location a folder, a table, a URI, a JDBC URL, a topic or an index; {@code ${run:date}} stands for the instance's date
 * @param table for files, the Hive table over them; for JDBC, the table or a query in brackets
 * @param user who logs in to its database
 * @param header {@code true} or {@code false}: whether delimited files start with the fields' names; empty if not known
 * @param partitions further partition columns, each with its value for an instance
 * @param frequency how far apart instances are, such as {@code 1 day}; by default the finest part of the date that it names
 * @param doneFlag the file that marks an instance as complete, or {@link #NO_FLAG}; empty means {@code _SUCCESS}
 * @param recordClass the Java class of its records, which Kite needs
 */
@RecordBuilder
public record View(
        String name,
        String description,
        Storage storage,
        String location,
        String table,
        String user,
        String format,
        String delimiter,
        String collectionDelimiter,
        String mapKeyDelimiter,
        String header,
        Partitioning partitioned,
        Map<String, String> partitions,
        String frequency,
        String doneFlag,
        ByName<ViewField> fields,
        String recordClass,
        DatasetSettings oozie)
        implements Named, ViewBuilder.With {
    /** The folder itself marks an instance as complete. */
    public static final String NO_FLAG = "none";

    public enum Storage {
        /** On the grid's file system or, with {@code file:}, on the local disk. */
        FILES("Files", "give its folder"),
        HIVE("Hive table", "name its table"),
        KITE("Kite dataset", "give its URI"),
        JDBC("JDBC database", "give its JDBC URL"),
        KAFKA("Kafka topic", "name its topic"),
        ELASTICSEARCH("Elasticsearch index", "name its index");

        private final String label;
        private final String locationHelp;

        Storage(String label, String locationHelp) {
            this.label = label;
            this.locationHelp = locationHelp;
        }

        public String label() {
            return label;
        }

        public String locationHelp() {
            return locationHelp;
        }
    }

    /** The partition columns that hold the date. */
    public enum Partitioning {
        NO(0),
        MONTHLY(2),
        DAILY(3),
        HOURLY(4);

        private final int columns;

        Partitioning(int columns) {
            this.columns = columns;
        }
    }

    public View {
        partitions = Ordered.copyOf(partitions);
    }

    public static View named(String name) {
        return new View(
                name,
                "",
                Storage.FILES,
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                Partitioning.NO,
                Map.of(),
                "",
                "",
                ByName.empty(),
                "",
                DatasetSettings.NONE);
    }

    /** Every partition column with its value, those of the date first. */
    public Map<String, String> allPartitions() {
        Map<String, String> all = new LinkedHashMap<>();
        Stream.of("year=yyyy", "month=MM", "day=dd", "hour=HH")
                .limit(partitioned.columns)
                .map(column -> column.split("=", 2))
                .forEach(column -> all.put(column[0], "${run:date:" + column[1] + "}"));
        all.putAll(partitions);
        return all;
    }

    /** Where one instance lies: files lie in a folder {@code column=value} for each partition. */
    public String instanceLocation() {
        return storage != Storage.FILES || allPartitions().isEmpty()
                ? location
                : location.replaceFirst("/+$", "")
                        + allPartitions().entrySet().stream()
                                .map(column -> "/" + column.getKey() + "=" + column.getValue())
                                .collect(joining());
    }

    public View withTexts(UnaryOperator<String> change) {
        return new View(
                name,
                description,
                storage,
                change.apply(location),
                change.apply(table),
                change.apply(user),
                change.apply(format),
                change.apply(delimiter),
                change.apply(collectionDelimiter),
                change.apply(mapKeyDelimiter),
                change.apply(header),
                partitioned,
                Ordered.mapValues(partitions, change),
                change.apply(frequency),
                change.apply(doneFlag),
                fields,
                change.apply(recordClass),
                oozie.withTexts(change));
    }
}
