package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.junit.jupiter.api.Test;

class CdfSqlTest {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(0[0-7]{2}|.)", Pattern.DOTALL);

    private final Problems report = new Problems();

    private String prepare(String sql) {
        return CdfSql.prepare(sql, Address.PROJECT, new KeyChecks(report, false));
    }

    /** CDF's own steps: join the lines, drop comments, cut. */
    private static List<String> asCdfCuts(String sql) {
        return List.of(
                sql.lines().collect(joining("\n")).replaceAll("--.*\n", "\n").split(";", -1));
    }

    private static String asSparkReads(String literal) {
        return ESCAPE.matcher(literal)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1).length() == 3
                                ? Character.toString(Integer.parseInt(escape.group(1), 8))
                                : escape.group(1)));
    }

    @Provide
    Arbitrary<List<String>> literals() {
        return Arbitraries.of(";", "-", "--", "\\;", "\\-", "\\\\", "\\'", "\"", "`", "/*", "*/", " ", "\n", "7", "a")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts))
                .list()
                .ofMinSize(1)
                .ofMaxSize(4);
    }

    @Property(seed = "1", tries = 1000)
    void sparkSeesEachLiteralAsItWasTyped(@ForAll("literals") List<String> literals) {
        String prepared = prepare(literals.stream()
                .map(literal -> "-- it's; next\nselect /* a;b -- c */ '" + literal + "';;\n")
                .collect(joining()));
        assertThat(asCdfCuts(prepared))
                .map(piece -> asSparkReads(piece.substring(piece.indexOf('\'') + 1, piece.lastIndexOf('\''))))
                .isEqualTo(literals.stream().map(CdfSqlTest::asSparkReads).toList());
        assertThat(prepare(prepared)).isEqualTo(prepared);
    }

    @Test
    void nothingFollowsTheLastStatement() {
        assertThat(prepare("set a = 1; -- why; not\nselect 'x;y--z' from t;\n-- done; really\n"))
                .isEqualTo("set a = 1; -- why; not\nselect 'x\\073y-\\055z' from t\n-- done, really\n");
    }

    @Test
    void whatCannotBeRewrittenIsAnError() {
        prepare("select `a;b`");
        prepare("select 1\nfrom t where x = 'open");
        assertThat(Apps.texts(report))
                .containsExactly(
                        "error: CDF would cut the SQL inside the name `a;b`; rename the column",
                        "error: the quote ' on line 2 of the SQL is never closed; close it");
    }
}
