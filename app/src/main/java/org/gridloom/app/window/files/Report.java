package org.gridloom.app.window.files;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problem;

/**
 * What an import or export has to say.
 *
 * @param summary what was done, a line each
 * @param problems errors first, then warnings, then notes
 */
record Report(String title, List<String> summary, List<Problem> problems) {
    Report {
        problems = problems.stream()
                .sorted(Comparator.comparing(Problem::severity))
                .toList();
    }

    /** Such as "0 errors, 1 warning, 2 notes". */
    String counts() {
        return Stream.of(Problem.Severity.values())
                .map(severity -> Words.count(
                        problems.stream()
                                .filter(problem -> problem.severity() == severity)
                                .count(),
                        Words.of(severity)))
                .collect(Collectors.joining(", "));
    }

    String text() {
        return Stream.of(
                        summary.stream(),
                        Stream.of(counts()),
                        problems.stream()
                                .map(problem -> Words.of(problem.severity()) + ": "
                                        + problem.address().describe() + ": " + problem.text()))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
