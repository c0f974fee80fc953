package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.problem.Address;

/**
 * Makes SQL fit for CDF, which drops everything after {@code --} and cuts at every {@code ;} with no regard for
 * quotes, and takes the last piece for the result. Nothing else changes, and every line keeps its number.
 */
final class CdfSql {
    private static final Pattern TOKEN = Pattern.compile(
            "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*`|--[^\\r\\n]*|/\\*.*?\\*/|[;'\"`]|[^;'\"`/\\s-]++|.",
            Pattern.DOTALL);
    private static final Pattern LITERAL_CHARACTER = Pattern.compile("\\\\?.", Pattern.DOTALL);
    private static final Pattern LINE_COMMENT = Pattern.compile("--[^\\r\\n]*");

    private final Address address;
    private final KeyChecks checks;
    private final StringBuilder out = new StringBuilder();
    private boolean inStatement;
    private int lastEnd = -1;

    /** A piece that CDF runs, and the line at which it starts. */
    record Cut(String sql, int line) {}

    private CdfSql(String sql, Address address, KeyChecks checks) {
        this.address = address;
        this.checks = checks;
        Optional<MatchResult> unclosed = TOKEN.matcher(sql)
                .results()
                .filter(token -> token.group().length() == 1 && isQuoted(token.group()))
                .findFirst();
        if (unclosed.isEmpty()) {
            TOKEN.matcher(sql).results().forEach(token -> add(token.group()));
            return;
        }
        // There is no telling what is a string, so nothing is rewritten.
        out.append(sql);
        inStatement = true;
        int line = lineBreaks(sql.substring(0, unclosed.get().start())) + 1;
        checks.fault(
                address,
                "the quote " + unclosed.get().group() + " on line " + line + " of the SQL is never closed",
                "close it");
    }

    /** SQL that ends the run, so nothing may follow its last statement. */
    static String prepare(String sql, Address address, KeyChecks checks) {
        return new CdfSql(sql.stripTrailing(), address, checks).asLast() + "\n";
    }

    /** SQL that more SQL follows. */
    static String prepareInit(String sql, Address address, KeyChecks checks) {
        CdfSql init = new CdfSql(sql, address, checks);
        return init.out + (init.inStatement && !checks.imported() ? "\n;\n" : "");
    }

    /** Cuts prepared SQL as CDF does. */
    static List<Cut> cut(String sql) {
        List<Cut> pieces = new ArrayList<>();
        int line = 1;
        for (String piece : LINE_COMMENT.matcher(sql).replaceAll("").split(";", -1)) {
            if (!piece.isBlank()) {
                int indent = piece.length() - piece.stripLeading().length();
                pieces.add(new Cut(piece.strip(), line + lineBreaks(piece.substring(0, indent))));
            }
            line += lineBreaks(piece);
        }
        return pieces;
    }

    private void add(String token) {
        if (token.equals(";")) {
            endStatement();
        } else if (token.startsWith("/*")) {
            out.append(noted(token, safeComment(token)));
        } else if (token.isBlank() || token.startsWith("--")) {
            out.append(token);
        } else {
            inStatement = true;
            out.append(isQuoted(token) ? noted(token, safeQuoted(token)) : token);
        }
    }

    private void endStatement() {
        if (inStatement) {
            lastEnd = out.length();
            out.append(';');
        } else if (checks.imported()) {
            reportEmptyStatement();
            out.append(';');
        }
        inStatement = false;
    }

    private String asLast() {
        if (!inStatement && lastEnd < 0) {
            checks.fault(address, "the SQL has no statement", "write one");
        } else if (!inStatement && !checks.imported()) {
            out.deleteCharAt(lastEnd);
        } else if (!inStatement && lastEnd < out.length() - 1) {
            reportEmptyStatement();
        }
        String text = out.toString().stripTrailing();
        // CDF leaves a comment on the last line in place, and then cuts it.
        int comment = text.indexOf("--", text.lastIndexOf('\n') + 1);
        return comment < 0
                ? text
                : text.substring(0, comment)
                        + noted(text.substring(comment), text.substring(comment).replace(';', ','));
    }

    private void reportEmptyStatement() {
        checks.fault(
                address, "CDF may hand Spark an empty statement, which fails", "remove the ; that no statement needs");
    }

    private String noted(String token, String safe) {
        if (checks.imported() && !safe.equals(token)) {
            checks.report()
                    .note(
                            address,
                            "CDF would cut the SQL inside "
                                    + token.lines().findFirst().orElse("") + ", so it is rewritten");
        }
        return safe;
    }

    private String safeQuoted(String token) {
        if (token.startsWith("`") && (token.contains(";") || token.contains("--"))) {
            checks.report().error(address, "CDF would cut the SQL inside the name " + token, "rename the column");
        }
        // Spark reads octal escapes in literals, which CDF lets pass.
        StringBuilder safe = new StringBuilder();
        for (Matcher next = LITERAL_CHARACTER.matcher(token); next.find(); ) {
            boolean secondDash = next.group().equals("-") && safe.charAt(safe.length() - 1) == '-';
            safe.append(next.group().endsWith(";") ? "\\073" : secondDash ? "\\055" : next.group());
        }
        return safe.toString();
    }

    /** Dashes do harm only on the last line, where CDF would drop the comment's end with them. */
    private static String safeComment(String comment) {
        int lastLine = comment.lastIndexOf('\n') + 1;
        return Pattern.compile(LINE_COMMENT + "|;")
                .matcher(comment.substring(0, lastLine)
                        + comment.substring(lastLine).replaceAll("-(?=-)", "- "))
                .replaceAll(found -> found.group().equals(";") ? "," : "$0");
    }

    private static boolean isQuoted(String token) {
        return "'\"`".indexOf(token.charAt(0)) >= 0;
    }

    private static int lineBreaks(CharSequence text) {
        return (int) text.chars().filter(next -> next == '\n').count();
    }
}
