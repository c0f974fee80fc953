package org.gridloom.model.data;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewField;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.TextFiles;

/** Reads a view's fields, delimiter and header off the first lines of a delimited file. */
public final class SampleFile {
    private static final int SAMPLE_BYTES = 1 << 20;
    private static final int ROWS = 1_000;
    private static final List<String> DELIMITERS = List.of(",", "\t", ";", "|", "\u0001");

    /** The narrowest first. A number with a leading zero is a code, and stays text. */
    private static final List<Map.Entry<String, String>> TYPES = List.of(
            Map.entry("boolean", "(?i)true|false"),
            Map.entry("int", "-?(0|[1-9]\\d{0,8})"),
            Map.entry("bigint", "-?(0|[1-9]\\d{0,17})"),
            Map.entry("double", "-?(0|[1-9]\\d{0,14})(\\.\\d+)?([eE][-+]?\\d+)?"),
            Map.entry("date", "\\d{4}-\\d\\d-\\d\\d"),
            Map.entry("timestamp", "\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d(\\.\\d+)?"));

    private SampleFile() {}

    /** Where among a project's files a view's sample belongs. */
    public static String path(String view, String extension) {
        return "samples/" + view + "." + extension;
    }

    public static Optional<String> among(String view, Set<String> files) {
        return files.stream()
                .filter(Pattern.compile(Pattern.quote(path(view, "")) + "\\w+").asMatchPredicate())
                .findFirst();
    }

    /** A delimiter or header that the view states is taken as given, and fields that it has keep their comments. */
    public static View read(View view, String file, FileContent content) {
        String text = head(file, content);
        List<String> delimiters = view.delimiter().isEmpty() ? DELIMITERS : List.of(Delimiters.of(view));
        Map<String, List<List<String>>> tables = new LinkedHashMap<>();
        delimiters.forEach(delimiter -> rows(text, delimiter).ifPresent(rows -> tables.put(delimiter, rows)));
        // The most columns that every row has.
        Map.Entry<String, List<List<String>>> best = tables.entrySet().stream()
                .filter(table -> firstUneven(table.getValue()).isEmpty())
                .max(Comparator.comparingInt(table -> table.getValue().get(0).size()))
                .filter(table -> table.getValue().get(0).size() > 1
                        || tables.values().stream().flatMap(List::stream).allMatch(row -> row.size() == 1))
                .orElseThrow(() -> uneven(file, tables.values()));
        List<List<String>> rows = best.getValue();
        List<String> first = rows.get(0);
        if (view.header().isEmpty() && hasTitle(rows)) {
            throw new Failure(
                    new Location(file, 1),
                    "the names seem to be in the second row; remove any title lines, or state the header");
        }
        boolean header = view.header().isEmpty()
                ? isNames(first)
                : Words.truth(view.header()).orElse(true);
        Set<String> names = new HashSet<>();
        List<ViewField> fields = IntStream.range(0, first.size())
                .mapToObj(column -> {
                    String name = Names.unused(
                            header && !first.get(column).isEmpty() ? first.get(column) : "column_" + (column + 1),
                            taken -> !names.add(taken.toLowerCase(Locale.ROOT)));
                    return view.fields()
                            .find(name)
                            .orElse(ViewField.named(name))
                            .withType(typeOf(cells(rows, header ? 1 : 0, column)));
                })
                .toList();
        return view.with()
                .fields(ByName.of(fields))
                .header(Boolean.toString(header))
                .format(view.format().isEmpty() ? "csv" : view.format())
                .delimiter(
                        view.delimiter().isEmpty() && !best.getKey().equals(Delimiters.of(view))
                                ? best.getKey()
                                : view.delimiter())
                .build();
    }

    private static boolean isNames(List<String> row) {
        return row.stream()
                .allMatch(cell -> !cell.isEmpty() && typeOf(List.of(cell)).equals("string"));
    }

    /** A spreadsheet pads a title to the table's width. Below it, words stand above a column that holds none. */
    private static boolean hasTitle(List<List<String>> rows) {
        return rows.size() > 2
                && rows.get(0).contains("")
                && isNames(rows.get(1))
                && IntStream.range(0, rows.get(0).size())
                        .anyMatch(column -> !typeOf(cells(rows, 2, column)).equals("string"));
    }

    private static List<String> cells(List<List<String>> rows, int firstRow, int column) {
        return rows.stream().skip(firstRow).map(row -> row.get(column)).toList();
    }

    /** Whole lines only, since the sample may end within one. */
    private static String head(String file, FileContent content) {
        try (InputStream in = content.open()) {
            byte[] bytes = in.readNBytes(SAMPLE_BYTES);
            int end = bytes.length;
            while (bytes.length == SAMPLE_BYTES && end > 0 && bytes[end - 1] != '\n') {
                end--;
            }
            return TextFiles.read(file, new FileContent.InMemory(Arrays.copyOf(bytes, end)));
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + file, unreadable);
        }
    }

    /** None if the text is empty, or its quotes do not fit this delimiter. */
    private static Optional<List<List<String>>> rows(String text, String delimiter) {
        try (CSVParser parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setTrim(true)
                .setLenientEof(true)
                .get()
                .parse(new StringReader(text))) {
            return Optional.of(parser.stream()
                            .map(CSVRecord::toList)
                            .filter(row -> !String.join("", row).isEmpty())
                            .limit(ROWS)
                            .toList())
                    .filter(rows -> !rows.isEmpty());
        } catch (IOException | UncheckedIOException | IllegalArgumentException otherDelimiter) {
            return Optional.empty();
        }
    }

    private static OptionalInt firstUneven(List<List<String>> rows) {
        return IntStream.range(1, rows.size())
                .filter(row -> rows.get(row).size() != rows.get(0).size())
                .findFirst();
    }

    private static Failure uneven(String file, Collection<List<List<String>>> tables) {
        return tables.stream()
                .filter(rows -> firstUneven(rows).isPresent())
                .max(Comparator.comparingInt(
                        rows -> rows.stream().mapToInt(List::size).sum()))
                .map(rows -> {
                    int row = firstUneven(rows).orElseThrow();
                    return new Failure(
                            new Location(file, 0),
                            "row " + (row + 1) + " has "
                                    + Words.count(rows.get(row).size(), "field") + ", and the first has "
                                    + rows.get(0).size() + "; remove any title lines, or state the delimiter");
                })
                .orElse(new Failure(new Location(file, 0), "it holds no delimited rows"));
    }

    private static String typeOf(List<String> cells) {
        List<String> filled = cells.stream()
                .filter(cell -> !cell.isEmpty() && !cell.equals("\\N"))
                .toList();
        return TYPES.stream()
                .filter(type -> !filled.isEmpty()
                        && filled.stream()
                                .allMatch(Pattern.compile(type.getValue()).asMatchPredicate()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("string");
    }
}
