package org.gridloom.model.data;

import static java.util.stream.Collectors.joining;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewField;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.Placeholders;

/** The statements that declare a view's files to Hive or Spark. Names and comments stay text. */
public final class HiveDdl {
    private static final Pattern TYPE = Pattern.compile("[A-Za-z][\\w<>(),: ]*");
    private static final Map<String, String> STORED_AS =
            Map.of("parquet", "PARQUET", "orc", "ORC", "avro", "AVRO", "sequence", "SEQUENCEFILE", "rc", "RCFILE");
    private static final Set<String> DELIMITED = Set.of("", "csv", "tsv", "text");

    private HiveDdl() {}

    /** The table and, if it has partitions, the one of the date. A location that names the date gives a table of that instance. */
    public static List<String> of(ResolvedView resolved, LocalDateTime date, Problems report) {
        View view = resolved.settings();
        boolean isFiles = view.storage() == View.Storage.FILES;
        if ((!isFiles && view.storage() != View.Storage.HIVE) || view.fields().isEmpty()) {
            report.error(
                    resolved.address().at("fields"),
                    "only files and Hive tables with fields have a DDL",
                    "add its fields");
            return List.of();
        }
        String name = isFiles
                ? (view.table().isEmpty() ? view.name().replace('-', '_') : view.table())
                : Placeholders.at(view.location(), date);
        String table = Stream.of(name.split("\\.", 2)).map(HiveDdl::name).collect(joining("."));
        Map<String, String> partitions = view.allPartitions();
        List<String> clauses = new ArrayList<>();
        clauses.add("CREATE " + (isFiles ? "EXTERNAL " : "") + "TABLE IF NOT EXISTS " + table + " (\n"
                + view.fields().stream()
                        .filter(field -> !partitions.containsKey(field.name()))
                        .map(field -> column(field, resolved, report))
                        .collect(joining(",\n"))
                + "\n)");
        clauses.add(view.description().isBlank() ? "" : "COMMENT " + text(view.description()));
        clauses.add(
                partitions.isEmpty()
                        ? ""
                        : partitions.keySet().stream()
                                .map(column -> name(column) + " string")
                                .collect(joining(", ", "PARTITIONED BY (", ")")));
        clauses.add(storage(resolved, report));
        clauses.add(isFiles ? "LOCATION " + text(Placeholders.at(view.location(), date)) : "");
        clauses.add(
                DELIMITED.contains(view.format()) && Words.truth(view.header()).orElse(false)
                        ? "TBLPROPERTIES ('skip.header.line.count' = '1')"
                        : "");
        String create = clauses.stream().filter(clause -> !clause.isEmpty()).collect(joining("\n"));
        return partitions.isEmpty() || !isFiles
                ? List.of(create)
                : List.of(
                        create,
                        "ALTER TABLE " + table + " ADD IF NOT EXISTS PARTITION ("
                                + partitions.entrySet().stream()
                                        .map(column -> name(column.getKey()) + " = "
                                                + text(Placeholders.at(column.getValue(), date)))
                                        .collect(joining(", "))
                                + ")\nLOCATION " + text(resolved.locationAt(date)));
    }

    private static String column(ViewField field, ResolvedView view, Problems report) {
        String type = field.type().isBlank() ? "string" : field.type().strip();
        String simple = type;
        for (String before = ""; !simple.equals(before); simple = simple.replaceAll("<[^<>()]*>|\\([\\d, ]*\\)", "")) {
            before = simple;
        }
        if (!TYPE.matcher(type).matches() || !simple.strip().matches("\\w+")) {
            report.error(
                    view.address().at("fields", field.name()),
                    "'" + type + "' is not a Hive type",
                    "write it like string, decimal(8,2) or array<int>");
        }
        return "  " + name(field.name()) + " " + type
                + (field.comment().isBlank() ? "" : " COMMENT " + text(field.comment()));
    }

    private static String storage(ResolvedView resolved, Problems report) {
        View view = resolved.settings();
        if (DELIMITED.contains(view.format())) {
            return "ROW FORMAT DELIMITED FIELDS TERMINATED BY " + text(Delimiters.of(view))
                    + (view.collectionDelimiter().isEmpty()
                            ? ""
                            : " COLLECTION ITEMS TERMINATED BY "
                                    + text(Delimiters.unescaped(view.collectionDelimiter())))
                    + (view.mapKeyDelimiter().isEmpty()
                            ? ""
                            : " MAP KEYS TERMINATED BY " + text(Delimiters.unescaped(view.mapKeyDelimiter())))
                    + "\nSTORED AS TEXTFILE";
        }
        if (!STORED_AS.containsKey(view.format()) && !view.format().equals("json")) {
            report.error(
                    resolved.address().at("format"),
                    "Hive has no format '" + view.format() + "'",
                    "use csv, tsv, json, " + String.join(", ", new TreeSet<>(STORED_AS.keySet())));
        }
        return view.format().equals("json")
                ? "ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe'\nSTORED AS TEXTFILE"
                : "STORED AS " + STORED_AS.getOrDefault(view.format(), "");
    }

    private static String name(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** Command lines cut at a semicolon and fill in variables even inside a string, so those characters are written in octal too. */
    private static String text(String text) {
        return text.codePoints()
                .mapToObj(next ->
                        next < ' ' || "\\';$".indexOf(next) >= 0 ? "\\%03o".formatted(next) : Character.toString(next))
                .collect(joining("", "'", "'"));
    }
}
