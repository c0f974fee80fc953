package org.gridloom.model.edit;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.store.DesignText;
import org.gridloom.model.text.Piece;

/** The edits that mend common problems. */
public final class QuickFixes {
    private static final Pattern MISSPELT = Pattern.compile(
            "(?:there is no [a-z ]+ '(.+)'|.* has no field '(.+)'|\\$\\{def:(.+)} is not defined .*); did you mean '(.+)'\\?");
    private static final Pattern MISSING = Pattern.compile("there is no ([a-z ]+) '(.+)'");
    private static final Pattern UNDEFINED = Pattern.compile("\\$\\{def:(.+)} is not defined .*");
    private static final Pattern ABSENT_FILE =
            Pattern.compile("'([\\w./-]+\\.(?!jar)\\w+)' is not among the project's files");

    private QuickFixes() {}

    /** Each one's label says what it does. */
    public static List<Edit> of(Problem problem, Project project) {
        List<Edit> fixes = new ArrayList<>();
        Address at = problem.address();
        if (!ElementEdits.exists(project, at)) {
            return fixes;
        }
        match(MISSPELT, problem.text()).ifPresent(found -> fixes.add(respell(at, found)));
        match(UNDEFINED, problem.message())
                .ifPresent(found -> fixes.add(labelled(
                        "Define " + found.group(1),
                        ElementEdits.define(DefinitionSet.DEFAULT, found.group(1), Optional.of("")))));
        match(MISSING, problem.message()).ifPresent(found -> {
            Words.parse(Address.Kind.class, found.group(1).replace(' ', '-'))
                    .ifPresent(kind -> fixes.add(labelled(
                            "Add " + found.group(1) + " " + found.group(2),
                            ElementEdits.add(Address.of(kind, found.group(2))))));
            if (!at.step().isEmpty() && Set.of("step", "view").contains(found.group(1))) {
                Set<Connection> lines =
                        Connection.heldBy(project.workflows()
                                        .get(at.name())
                                        .steps()
                                        .get(at.step()))
                                .stream()
                                .filter(line -> Stream.of(line.source(), line.target())
                                        .anyMatch(node -> node.name().equals(found.group(2))
                                                && Words.of(node.kind()).equals(found.group(1))))
                                .collect(toSet());
                fixes.addAll(
                        lines.isEmpty()
                                ? List.of()
                                : List.of(labelled("Remove the link", CanvasEdits.delete(at.name(), Set.of(), lines))));
            }
        });
        match(ABSENT_FILE, problem.message())
                .filter(any -> !at.step().isEmpty())
                .ifPresent(found -> fixes.add(labelled(
                        "Create " + found.group(1),
                        ElementEdits.putFile(
                                RelativePath.join(
                                        project.workflows()
                                                .get(at.name())
                                                .steps()
                                                .get(at.step())
                                                .folder(),
                                        found.group(1).replaceFirst("^\\./", "")),
                                FileContent.of("")))));
        if (problem.message().equals("its name is not allowed") && !at.step().isEmpty()) {
            String name = CanvasEdits.freeStepName(project, at.name(), Names.qualifiable(at.step()));
            fixes.add(labelled("Rename to " + name, ElementEdits.rename(at.at(), name)));
        }
        return fixes;
    }

    private static Edit respell(Address at, MatchResult found) {
        String meant = found.group(4);
        return Edit.of(
                "Change to " + meant,
                project -> DesignText.rewrite(project, (place, text, isKey) -> {
                    if (found.group(3) != null) {
                        // The misspelt name may lie in a template, a set or another definition.
                        return text.replace(
                                new Piece.Definition(found.group(3)).source(), new Piece.Definition(meant).source());
                    }
                    String typed = Objects.requireNonNullElse(found.group(1), found.group(2));
                    boolean isThere = place.at().equals(at.at())
                            && !place.field().isEmpty()
                            && Collections.indexOfSubList(place.field(), at.field()) == 0
                            && (!isKey || place.field().size() > 1);
                    return isThere && (text + "@").startsWith(typed + "@")
                            ? meant + text.substring(typed.length())
                            : isThere && !isKey
                                    ? text.replace(
                                            new Piece.ViewLocation(typed).source(),
                                            new Piece.ViewLocation(meant).source())
                                    : text;
                }));
    }

    private static Optional<MatchResult> match(Pattern pattern, String text) {
        return Optional.of(pattern.matcher(text)).filter(Matcher::matches).map(Matcher::toMatchResult);
    }

    private static Edit labelled(String label, Edit edit) {
        return Edit.of(label, edit.change());
    }
}
