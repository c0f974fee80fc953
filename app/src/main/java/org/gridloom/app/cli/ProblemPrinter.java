package org.gridloom.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Location;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.store.Locator;
import org.gridloom.model.store.ProjectFolder;

/** Prints problems with the file and line of each. */
record ProblemPrinter(Locator locator, List<Problem> problems) {
    private static final int MOST_SHOWN = 100;

    ProblemPrinter(ProjectFolder folder, List<Problem> problems) {
        this(
                folder.locator(),
                problems.stream()
                        .sorted(Comparator.comparing(Problem::severity).reversed())
                        .toList());
    }

    /** Errors come last, where they stay in view. Of warnings and notes, only the first are shown. */
    void print(PrintWriter out) {
        Map<Problem.Severity, Integer> seen = new EnumMap<>(Problem.Severity.class);
        for (Problem problem : problems) {
            int number = seen.merge(problem.severity(), 1, Integer::sum);
            if (!problem.isError() && number > MOST_SHOWN) {
                if (number == MOST_SHOWN + 1) {
                    out.println("... and "
                            + Words.count(
                                    count(problem.severity()) - MOST_SHOWN, "more " + Words.of(problem.severity()))
                            + "; 'check --json' lists them all");
                }
                continue;
            }
            out.println(locator.locate(problem.address()).text() + ": "
                    + problem.address().describe() + ": "
                    + (problem.isError() ? "" : Words.of(problem.severity()) + ": ") + problem.text());
        }
        out.flush();
    }

    void printJson(PrintWriter out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
        json.writeStartArray();
        for (Problem problem : problems) {
            Location location = locator.locate(problem.address());
            json.writeStartObject();
            json.writeStringField("severity", Words.of(problem.severity()));
            json.writeStringField("file", location.file());
            json.writeNumberField("line", location.line());
            json.writeStringField("element", problem.address().describe());
            json.writeStringField("message", problem.message());
            json.writeStringField("fix", problem.fix());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.flush();
        out.println();
    }

    String summary() {
        return Words.count(count(Problem.Severity.ERROR), "error") + ", "
                + Words.count(count(Problem.Severity.WARNING), "warning");
    }

    int exitCode() {
        return count(Problem.Severity.ERROR) == 0 ? 0 : 1;
    }

    private long count(Problem.Severity severity) {
        return problems.stream()
                .filter(problem -> problem.severity() == severity)
                .count();
    }
}
