package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/**
 * Makes SQL fit for CDF, which drops everything after {@code --} and cuts at every {@code ;} with no regard for
 * quotes, and takes the last piece for the result.
 */
final class CdfSql {
    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile(
            "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*`|--[^\\n]*|/\\*.*?\\*/|;", Pattern.DOTALL);

    private CdfSql() {}

    static String prepare(String sql, Address address, Problems report) {
        List<String> statements = new ArrayList<>();
        StringBuilder statement = new StringBuilder();
        StringBuilder code = new StringBuilder();
        String closed = sql + "\n;";
        int position = 0;
        for (Matcher token = QUOTED_OR_COMMENT.matcher(closed); token.find(); position = token.end()) {
            String between = closed.substring(position, token.start());
            String text = token.group();
            statement.append(between);
            code.append(between);
            if (text.equals(";")) {
                if (!code.toString().isBlank()) {
                    statements.add(statement.toString().strip());
                }
                statement.setLength(0);
                code.setLength(0);
            } else if (text.startsWith("--")) {
                statement.append(text);
            } else if (text.startsWith("/*")) {
                statement.append(text.replace(';', ',').replaceAll("-(?=-)", "- "));
            } else {
                if (text.startsWith("`") && (text.contains(";") || text.contains("--"))) {
                    report.error(address, "CDF would cut the SQL inside the name " + text, "rename the column");
                }
                // Spark reads octal escapes in literals, which CDF lets pass.
                statement.append(text.replaceAll("\\\\(?=[;-])(?<!\\\\\\\\)", "")
                        .replace(";", "\\073")
                        .replaceAll("(?<=-)-", "\\\\055"));
                code.append(text);
            }
        }
        // The line break before each ; keeps a closing comment from swallowing it.
        return statements.stream()
                        .map(text -> text.substring(text.lastIndexOf('\n') + 1).contains("--") ? text + "\n" : text)
                        .collect(joining(";\n\n"))
                        .stripTrailing()
                + "\n";
    }
}
