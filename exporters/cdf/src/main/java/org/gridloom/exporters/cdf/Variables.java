package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Writes values in CDF's terms. It knows the business date as {@code cob}; any other form of it is an extra argument. */
final class Variables {
    static final String DATE = RunDate.of(RunDate.ISO_DATE).source();

    private static final Pattern PARAMETER = Pattern.compile("\\$\\{para_([1-9]\\d?)}");
    private static final Pattern COB = Pattern.compile("(?<!\\$)\\$\\{cob}");

    private final List<String> arguments = new ArrayList<>(List.of(DATE));
    private final Problems report;

    /** The texts are all that will be translated: the arguments that they name themselves keep their numbers. */
    Variables(Stream<String> texts, Problems report) {
        this.report = report;
        int named = texts.flatMap(text -> PARAMETER.matcher(text).results())
                .mapToInt(parameter -> Integer.parseInt(parameter.group(1)))
                .max()
                .orElse(0);
        IntStream.rangeClosed(1, named).forEach(position -> arguments.add(nameOf(position)));
    }

    /** One of CDF's texts as a value of the design. */
    static String fromCdf(String text) {
        return COB.matcher(Placeholders.escape(text)).replaceAll(Matcher.quoteReplacement(DATE));
    }

    static String nameOf(int position) {
        return position == 0 ? "${cob}" : "${para_" + position + "}";
    }

    /** What CDF takes after the YAML's name: the business date, then each other value that its files ask for. */
    List<String> arguments() {
        return List.copyOf(arguments);
    }

    String translate(String value, Address address) {
        return Placeholders.rewrite(value, piece -> {
            if (piece instanceof Piece.Secret) {
                report.error(address, "CDF has no safe way to take " + piece.source(), "use a Hadoop credential store");
            }
            if (staysAsText(piece)) {
                return piece.plain();
            }
            if (!arguments.contains(piece.source())) {
                arguments.add(piece.source());
            }
            return nameOf(arguments.indexOf(piece.source()));
        });
    }

    /** Whether the piece needs nothing from whoever starts the run. */
    static boolean staysAsText(Piece piece) {
        return piece instanceof Piece.Literal
                || (piece instanceof Piece.Foreign foreign
                        && !foreign.isOozieCall()
                        && !foreign.expression().startsWith("azkaban."));
    }
}
