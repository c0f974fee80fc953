package org.gridloom.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.LinkKeys;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.DesignText;

/** Finds text in a project's design and scripts, and replaces it. */
public record Search(Pattern pattern) {
    private static final int LARGEST_FILE = 2 << 20;
    private static final int CONTEXT = 60;
    /** Their values name other elements. Renaming changes those, with whatever else must follow. */
    private static final Set<String> REFERENCES = Set.of(
            "after",
            "after-failure",
            "recovers",
            "reads",
            "writes",
            "workflow",
            "type",
            "template",
            "property-set",
            "definition-set",
            "base",
            "targets",
            "schedule",
            "only-on",
            "format");

    /**
     * One place that matches.
     *
     * @param file empty unless it is a line of a script
     */
    public record Hit(Address place, String file, int line, String excerpt, boolean isReplaceable) {}

    public static Search of(String text, boolean matchesCase, boolean wholeWords) {
        String quoted = Pattern.quote(text);
        return new Search(Pattern.compile(
                wholeWords ? "(?<![\\p{L}\\p{N}_])" + quoted + "(?![\\p{L}\\p{N}_])" : quoted,
                matchesCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
    }

    /** Whatever renaming it would have to change. For a step, also what starts its workflow, calls the same child, or uses the views that it writes. */
    public static List<Hit> usages(Project project, Address element) {
        return Stream.concat(Stream.of(element), related(project, element))
                .distinct()
                .flatMap(used -> changedBy(
                        project,
                        used.step().isEmpty() ? used.name() : used.step(),
                        mark -> ElementEdits.rename(used, mark))
                        .stream())
                .filter(hit -> !hit.place().field().isEmpty()
                        && (element.step().isEmpty() || !hit.place().at().equals(element.at())))
                .distinct()
                .toList();
    }

    public static List<Hit> usagesOfDefinition(Project project, String name) {
        return changedBy(project, name, mark -> ElementEdits.renameDefinition(name, mark));
    }

    /** None for a file that is large or is not text. */
    static Optional<String> textOf(String path, FileContent content) {
        try (InputStream in = content.open()) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            return Optional.of(bytes)
                    .filter(all -> all.length <= LARGEST_FILE)
                    .map(all -> new String(all, UTF_8))
                    .filter(text -> text.indexOf(0) < 0 && text.indexOf(0xFFFD) < 0);
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + path, unreadable);
        }
    }

    public List<Hit> in(Project project) {
        List<Hit> hits = inDesign(project);
        project.files().forEach((path, content) -> {
            List<String> lines = textOf(path, content).filter(pattern.asPredicate()).stream()
                    .flatMap(String::lines)
                    .toList();
            excerpt(path).ifPresent(name -> hits.add(new Hit(Address.PROJECT, path, 0, name, false)));
            IntStream.range(0, lines.size())
                    .forEach(line -> excerpt(lines.get(line))
                            .ifPresent(text -> hits.add(new Hit(Address.PROJECT, path, line + 1, text, true))));
        });
        return hits;
    }

    /** Changes values and scripts at the hits, and leaves names and references to renaming. */
    public Project replace(Project project, Collection<Hit> hits, String replacement) {
        UnaryOperator<String> replaced =
                text -> pattern.matcher(text).replaceAll(Matcher.quoteReplacement(replacement));
        Set<Address> places = hits.stream()
                .filter(hit -> hit.isReplaceable() && hit.file().isEmpty())
                .map(Hit::place)
                .collect(toSet());
        Map<String, FileContent> files = new HashMap<>();
        hits.stream()
                .filter(hit -> hit.line() > 0)
                .collect(Collectors.groupingBy(Hit::file, Collectors.mapping(Hit::line, toSet())))
                .forEach((path, lines) -> Optional.ofNullable(project.files().get(path))
                        .flatMap(content -> textOf(path, content))
                        .ifPresent(text -> {
                            String[] withEnds = text.split("(?<=\n|\r(?!\n))", -1);
                            files.put(
                                    path,
                                    FileContent.of(IntStream.range(0, withEnds.length)
                                            .mapToObj(line -> lines.contains(line + 1)
                                                    ? replaced.apply(withEnds[line])
                                                    : withEnds[line])
                                            .collect(joining())));
                        }));
        return DesignText.rewrite(
                        project, (place, text, isKey) -> !isKey && places.contains(place) ? replaced.apply(text) : text)
                .withFiles(project.files().plusAll(files));
    }

    private static Stream<Address> related(Project project, Address element) {
        return project
                .workflows()
                .find(element.name())
                .flatMap(workflow -> workflow.steps().find(element.step()))
                .stream()
                .flatMap(step -> Stream.of(
                                Stream.of(Address.workflow(element.name())),
                                step.action() instanceof Action.Child child
                                        ? Stream.of(Address.workflow(child.workflow()))
                                        : Stream.<Address>empty(),
                                step.writes().stream().map(use -> Address.of(Address.Kind.VIEW, use.view())))
                        .flatMap(some -> some))
                .filter(address -> ElementEdits.exists(project, address));
    }

    private List<Hit> inDesign(Project project) {
        List<Hit> hits = new ArrayList<>();
        project.workflows()
                .names()
                .forEach(name ->
                        excerpt(name).ifPresent(text -> hits.add(new Hit(Address.workflow(name), "", 0, text, false))));
        DesignText.rewrite(project, (place, text, isKey) -> {
            // A key at the top of an element is one of the format's own words, and an imported file's order is
            // bookkeeping.
            if ((!isKey || place.field().size() != 1)
                    && place.field().stream().noneMatch(key -> key.endsWith("#order"))) {
                excerpt(text).ifPresent(found -> hits.add(new Hit(place, "", 0, found, !isKey && !isReference(place))));
            }
            return text;
        });
        return hits;
    }

    private static boolean isReference(Address place) {
        List<String> keys = place.field();
        return REFERENCES.contains(keys.get(0))
                || keys.get(0).equals(LinkKeys.of(Link.Kind.CASE))
                || (keys.size() == 3
                        && Set.of("members", "overrides").contains(keys.get(0))
                        && REFERENCES.contains(keys.get(2)))
                || (keys.get(0).equals("oozie")
                        && Set.of("view", "leads-to", "file").contains(keys.get(keys.size() - 1)));
    }

    private Optional<String> excerpt(String text) {
        return pattern.matcher(text)
                .results()
                .findFirst()
                .map(match -> (match.start() > CONTEXT ? "\u2026" : "")
                        + text.substring(
                                        Math.max(0, match.start() - CONTEXT),
                                        Math.min(text.length(), match.end() + 2 * CONTEXT))
                                .replaceAll("\\s+", " ")
                                .strip());
    }

    private static List<Hit> changedBy(Project project, String old, Function<String, Edit> rename) {
        String mark = "u" + UUID.randomUUID().toString().substring(0, 8);
        UnaryOperator<String> back = text -> text.replace(mark, old);
        return of(mark, true, false).inDesign(rename.apply(mark).applyTo(project)).stream()
                // What merely lies within a renamed workflow does not use it.
                .filter(hit -> !hit.excerpt().contains(mark + "/"))
                .map(hit -> new Hit(
                        new Address(
                                hit.place().kind(),
                                back.apply(hit.place().name()),
                                back.apply(hit.place().step()),
                                hit.place().field().stream().map(back).toList()),
                        "",
                        0,
                        back.apply(hit.excerpt()),
                        false))
                .toList();
    }
}
