package org.gridloom.exporters.oozie.el;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;

/** Follows properties as Oozie hands them on: from a start file to a bundle, its coordinators, their workflows and those workflows' children. */
public final class Applications {
    public static final String DEFAULTS_FILE = "config-default.xml";

    /** Matches what follows the folder in a workflow's path. */
    public static final String FILE_NAME = "/[^/]*[.]xml$|/$";

    /** Children that share children multiply the ways to reach a file. */
    private static final int MOST_VISITS_EACH = 40;

    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^}$\\s]+)}");

    private final Map<String, Xml> documents;
    private final Map<String, String> guesses;
    private final PathFinder finder;
    private final Map<String, List<Visit>> visits = new LinkedHashMap<>();
    private final Map<Xml, Set<Optional<String>>> targets = new HashMap<>();
    private final Map<String, String> started = new LinkedHashMap<>();
    private final Map<String, Expression> parsed = new HashMap<>();
    private final Deque<String> within = new ArrayDeque<>();

    /** The kinds of file, outermost first. */
    public enum Kind {
        BUNDLE("bundle-app", "oozie.bundle.application.path"),
        COORDINATOR("coordinator-app", "oozie.coord.application.path"),
        WORKFLOW("workflow-app", "oozie.wf.application.path"),
        DATASETS("datasets", "");

        private final String root;
        private final String pathProperty;

        Kind(String root, String pathProperty) {
            this.root = root;
            this.pathProperty = pathProperty;
        }

        public static Optional<Kind> of(Xml document) {
            return Stream.of(values())
                    .filter(kind -> kind.root.equals(document.name()))
                    .findFirst();
        }

        /** What the properties start, if they say. */
        public static Optional<Kind> startedBy(Map<String, String> properties) {
            return Stream.of(BUNDLE, COORDINATOR, WORKFLOW)
                    .filter(kind -> properties.containsKey(kind.pathProperty))
                    .findFirst();
        }

        public String root() {
            return root;
        }

        public String pathProperty() {
            return pathProperty;
        }

        String usualFile() {
            return Words.of(this) + ".xml";
        }
    }

    /**
     * One way in which a file is reached.
     *
     * @param values its properties, defaults included
     * @param source what gives it those; empty if they are given at submit time, so that there may be any others
     */
    public record Visit(Map<String, String> values, String source) {}

    /**
     * Takes files by their paths.
     *
     * @param guesses values for finding files where nothing else gives one
     */
    public Applications(
            Map<String, Xml> documents, Map<String, Map<String, String>> startFiles, Map<String, String> guesses) {
        this.documents = documents;
        this.guesses = guesses;
        this.finder = new PathFinder(documents);
        startFiles.forEach((path, values) -> Kind.startedBy(values)
                .flatMap(kind -> finder.find(expand(values.get(kind.pathProperty), values), kind, path))
                .ifPresent(file -> {
                    started.put(path, file);
                    visit(file, new Visit(values, path));
                }));
        for (Kind kind : Kind.values()) {
            documents.forEach((file, document) -> {
                if (document.name().equals(kind.root) && !visits.containsKey(file)) {
                    visit(file, new Visit(Map.of(), ""));
                }
            });
        }
    }

    public List<Visit> visits(String file) {
        return visits.getOrDefault(file, List.of());
    }

    /** The file that an {@code app-path} or {@code include} element leads to, if it is always the same. */
    public Optional<String> target(Xml reference) {
        return Optional.ofNullable(targets.get(reference))
                .filter(files -> files.size() == 1)
                .flatMap(files -> files.iterator().next());
    }

    /** The file that each start file starts. */
    public Map<String, String> started() {
        return Collections.unmodifiableMap(started);
    }

    private String evaluate(String text, String file, Visit visit) {
        String folder = RelativePath.parent(file);
        // A workflow is started by its folder, unless the text cuts a file's name off the path.
        boolean byFile = !RelativePath.fileName(file).equals(Kind.WORKFLOW.usualFile()) || text.contains("[^/]");
        return Expression.mayBeIn(text)
                ? parsed.computeIfAbsent(text, Expression::parse)
                        .valueWith(
                                name -> expand("${" + name + "}", visit.values()),
                                PathFinder.ROOT + (byFile ? "/" + file : folder.isEmpty() ? "" : "/" + folder))
                : text;
    }

    private void visit(String file, Visit given) {
        Xml app = documents.get(file);
        Xml defaults = documents.getOrDefault(
                RelativePath.join(
                        RelativePath.parent(file),
                        (app.name().equals(Kind.WORKFLOW.root)
                                        ? ""
                                        : app.name().equals(Kind.BUNDLE.root) ? "bundle-" : "coord-")
                                + DEFAULTS_FILE),
                new Xml(""));
        Visit visit = new Visit(
                Ordered.merged(
                        Ordered.merged(app.at("parameters").properties(Xml::text), defaults.properties(Xml::text)),
                        given.values()),
                given.source());
        List<Visit> earlier = visits.computeIfAbsent(file, none -> new ArrayList<>());
        if (within.contains(file)
                || within.size() > Limits.NESTING
                || earlier.size() >= MOST_VISITS_EACH
                || earlier.contains(visit)) {
            return;
        }
        earlier.add(visit);
        within.push(file);
        Map<String, String> global =
                app.at("global", "configuration").properties(value -> evaluate(value.text(), file, visit));
        app.all("coordinator").forEach(member -> follow(file, visit, global, member, Kind.COORDINATOR));
        app.all("action", "workflow").forEach(action -> follow(file, visit, global, action, Kind.WORKFLOW));
        app.all("action", "sub-workflow").forEach(action -> follow(file, visit, global, action, Kind.WORKFLOW));
        app.all("datasets", "include")
                .forEach(include ->
                        locate(file, visit, include, Kind.DATASETS).ifPresent(target -> visit(target, visit)));
        within.pop();
    }

    private void follow(String file, Visit visit, Map<String, String> global, Xml call, Kind kind) {
        locate(file, visit, call.at("app-path"), kind).ifPresent(target -> {
            boolean inherits = !call.name().equals("sub-workflow")
                    || !call.all("propagate-configuration").isEmpty();
            // Oozie adds the global configuration to a sub-workflow's own.
            Map<String, String> passed = Ordered.merged(
                    global, call.at("configuration").properties(value -> evaluate(value.text(), file, visit)));
            visit(
                    target,
                    inherits
                            ? new Visit(Ordered.merged(visit.values(), passed), visit.source())
                            : new Visit(passed, file));
        });
    }

    private Optional<String> locate(String file, Visit visit, Xml reference, Kind kind) {
        String path = evaluate(reference.text(), file, visit);
        Optional<String> target = finder.find(path, kind, file);
        // A path that is known, and leads elsewhere, shows that the reference has several meanings.
        if (target.isPresent() || (!visit.source().isEmpty() && !path.contains(Expression.UNKNOWN))) {
            targets.computeIfAbsent(reference, none -> new HashSet<>()).add(target);
        }
        return target;
    }

    /** As Hadoop reads a property: names of others are replaced, up to 20 times over. */
    public String expand(String value, Map<String, String> values) {
        String text = value;
        for (int round = 0;
                round < 20
                        && text.length() < Expression.LONGEST_VALUE
                        && PROPERTY.matcher(text).find();
                round++) {
            text = PROPERTY.matcher(text)
                    .replaceAll(name -> Matcher.quoteReplacement(
                            Optional.ofNullable(values.getOrDefault(name.group(1), guesses.get(name.group(1))))
                                    .filter(own -> own.length() < Expression.LONGEST_VALUE)
                                    .orElse(Expression.UNKNOWN)));
        }
        return text;
    }
}
