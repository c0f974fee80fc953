package org.gridloom.exporters.spark.sql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.gridloom.exporters.spark.SparkSql;

/** The process behind {@link SparkSql}. It calls Spark by reflection, so that building Gridloom does not fetch Spark. */
public final class SqlProcess {
    /** Starts the line that holds the result. */
    public static final String ANSWER = "gridloom-answer ";

    private static final Pattern POSITION = Pattern.compile("[;(] ?line (\\d{1,9}),? pos \\d+[;)]?");
    private static final Pattern QUOTED_SQL = Pattern.compile("\\R== SQL");

    private int line;

    private SqlProcess() {}

    /** Takes the file that holds the query. */
    public static void main(String[] arguments) throws IOException {
        SparkSql.Query query = SerializationUtils.deserialize(Files.readAllBytes(Path.of(arguments[0])));
        SparkSql.Result result = new SqlProcess().answer(query);
        System.out.println("\n" + ANSWER + Base64.getEncoder().encodeToString(SerializationUtils.serialize(result)));
        // Spark's own shutdown would only tidy a folder that is about to be removed.
        Runtime.getRuntime().halt(0);
    }

    private SparkSql.Result answer(SparkSql.Query query) {
        String subject = "Spark did not start: ";
        try {
            Object session = call(
                    MethodUtils.invokeStaticMethod(Class.forName("org.apache.spark.sql.SparkSession"), "builder"),
                    "getOrCreate");
            for (SparkSql.Table table : query.tables()) {
                subject = "table " + table.alias() + ": ";
                register(session, table);
            }
            subject = "";
            Object last = call(session, "emptyDataFrame");
            for (SparkSql.Statement statement : query.statements()) {
                line = statement.line();
                last = call(session, "sql", statement.text());
            }
            return firstRows(last, query.rowLimit());
        } catch (ReflectiveOperationException failed) {
            return error(subject, Objects.requireNonNullElse(failed.getCause(), failed));
        }
    }

    private static void register(Object session, SparkSql.Table table) throws ReflectiveOperationException {
        Object reader = call(call(call(session, "read"), "format", table.format()), "options", table.options());
        if (!table.schema().isEmpty()) {
            call(reader, "schema", table.schema());
        }
        // Spark takes a path for a pattern.
        Object data = call(reader, "load", table.path().replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0"));
        List<String> present = List.of((String[]) call(data, "columns"));
        for (Map.Entry<String, String> column : table.defaults().entrySet()) {
            if (present.stream().noneMatch(column.getKey()::equalsIgnoreCase)) {
                data = call(
                        data,
                        "withColumn",
                        column.getKey(),
                        MethodUtils.invokeStaticMethod(
                                Class.forName("org.apache.spark.sql.functions"), "lit", column.getValue()));
            }
        }
        if (!table.firstRowsOf().isBlank()) {
            data = call(
                    callWithArray(data, "selectExpr", new String[] {
                        "*", "row_number() over (" + table.firstRowsOf() + ") as rn"
                    }),
                    "where",
                    "rn = 1");
        }
        call(data, "createOrReplaceTempView", "`" + table.alias().replace("`", "``") + "`");
    }

    private static SparkSql.Rows firstRows(Object data, int limit) throws ReflectiveOperationException {
        List<String> columns = List.of((String[]) call(data, "columns"));
        // By position, since a result may have two columns of one name.
        String[] names = IntStream.range(0, columns.size())
                .mapToObj(index -> "c" + index)
                .toArray(String[]::new);
        String[] texts = IntStream.range(0, names.length)
                .mapToObj(index -> "coalesce(cast(" + names[index] + " AS STRING), 'NULL')")
                .toArray(String[]::new);
        Object asText = callWithArray(callWithArray(data, "toDF", names), "selectExpr", texts);
        List<?> rows = (List<?>) call(asText, "takeAsList", Math.min(limit, Integer.MAX_VALUE - 1) + 1);
        return new SparkSql.Rows(
                columns,
                rows.stream()
                        .limit(limit)
                        .map(row -> IntStream.range(0, names.length)
                                .mapToObj(index -> cell(row, index))
                                .toList())
                        .toList(),
                rows.size() > limit);
    }

    private static String cell(Object row, int index) {
        try {
            return (String) call(row, "getString", index);
        } catch (ReflectiveOperationException otherSpark) {
            throw new LinkageError("Spark's rows are not as expected", otherSpark);
        }
    }

    private SparkSql.SqlError error(String subject, Throwable failure) {
        // A failed task or a call of Hive comes wrapped; an error in the SQL itself does not.
        Throwable cause = ExceptionUtils.getThrowableList(failure).stream()
                .filter(thrown -> thrown.getMessage() != null)
                .reduce((outer, inner) -> POSITION.matcher(outer.getMessage()).find() ? outer : inner)
                .orElse(failure);
        String whole = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        String message = QUOTED_SQL.split(whole, 2)[0];
        Matcher position = POSITION.matcher(message);
        boolean isPlaced = position.find();
        // Spark's plan follows the position.
        String reason = isPlaced ? message.substring(0, position.start()) : message.split(";\\R", 2)[0];
        return new SparkSql.SqlError(
                subject + reason.strip(), isPlaced && line > 0 ? line + Integer.parseInt(position.group(1)) - 1 : line);
    }

    private static Object callWithArray(Object target, String method, String[] texts)
            throws ReflectiveOperationException {
        return target.getClass().getMethod(method, String[].class).invoke(target, (Object) texts);
    }

    private static Object call(Object target, String method, Object... arguments) throws ReflectiveOperationException {
        return MethodUtils.invokeMethod(target, method, arguments);
    }
}
