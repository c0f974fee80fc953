package org.gridloom.exporters.oozie.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.BundleSettings;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.text.Placeholders;
import org.pcollections.TreePMap;

/** Makes a design of a source's Oozie files, as yet without what no field holds. */
final class DesignImport {
    private final OozieFiles files;
    private final Applications flow;
    private final Map<String, Set<String>> carried;
    private final Map<String, Xml> documents;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Set<String>> children = new HashMap<>();
    private final List<View> views = new ArrayList<>();
    private final Map<String, Map<String, String>> viewsByFile = new HashMap<>();
    private final Set<String> used = new HashSet<>();
    private final List<String> withKeptFlow = new ArrayList<>();

    /**
     * Prepares the reading.
     *
     * @param plain files that stay as they are
     * @param carried by file, the actions that keep their XML
     */
    DesignImport(OozieFiles files, Applications flow, Set<String> plain, Map<String, Set<String>> carried) {
        this.files = files;
        this.flow = flow;
        this.carried = carried;
        this.documents = new TreeMap<>(files.documents());
        documents.keySet().removeAll(plain);
        Set<String> taken = new HashSet<>();
        // A folder's usual file gets the folder's name, so it goes first.
        documents.keySet().stream()
                .sorted(Comparator.comparing(
                        file -> !RelativePath.fileName(file).matches("(workflow|coordinator|bundle)\\.xml")))
                .forEach(file -> names.put(
                        file,
                        Names.unused(
                                nameOf(file),
                                name -> !taken.add(documents.get(file).name() + name.toLowerCase(Locale.ROOT)))));
    }

    /** The workflows whose transitions links cannot express. */
    List<String> withKeptFlow() {
        return List.copyOf(withKeptFlow);
    }

    Project read() {
        readViews();
        List<Workflow> workflows = each(Applications.Kind.WORKFLOW, this::workflow);
        List<Schedule> schedules = each(Applications.Kind.COORDINATOR, this::schedule);
        List<Bundle> bundles = each(Applications.Kind.BUNDLE, this::bundle);
        used.addAll(files.startFiles().keySet());
        return Project.named(files.source().name())
                .with()
                .workflows(ByName.of(workflows))
                .schedules(ByName.of(schedules))
                .bundles(ByName.of(bundles))
                .views(ByName.of(views))
                .propertyFiles(ByName.of(files.startFiles().values()))
                .files(TreePMap.fromSortedMap(new TreeMap<>(files.source().files()))
                        .minusAll(used))
                .build();
    }

    private <T> List<T> each(Applications.Kind kind, BiFunction<String, Xml, T> reader) {
        List<String> paths = documents.keySet().stream()
                .filter(file -> documents.get(file).name().equals(kind.root()))
                .sorted(Comparator.comparing(names::get))
                .toList();
        used.addAll(paths);
        return paths.stream()
                .map(file -> reader.apply(file, documents.get(file)))
                .toList();
    }

    private String nameOf(String file) {
        Xml app = documents.get(file);
        String stem = file.replaceFirst("(?i)\\.xml$", "").replaceFirst("(^|/)(workflow|coordinator|bundle)$", "");
        String path = !stem.isEmpty()
                ? stem
                : app.attribute("name").matches("[\\w.-]+")
                        ? app.attribute("name")
                        : files.source().name();
        if (!app.name().equals(Applications.Kind.WORKFLOW.root())) {
            return Names.identifier(path);
        }
        String tail = path.substring(Math.max(0, path.length() - 180)).replaceFirst("^/", "");
        return Names.fitsWorkflowFile(tail) ? tail : tail.replaceAll("[^\\w/-]", "_");
    }

    private Workflow workflow(String file, Xml app) {
        WorkflowReader reader = new WorkflowReader(app);
        Workflow workflow = reader.read(
                names.get(file),
                file,
                new ActionReader(RelativePath.parent(file), path -> child(file, path)),
                carried.getOrDefault(file, Set.of()));
        if (!reader.isExpressedByLinks()) {
            withKeptFlow.add(workflow.name());
        }
        // The first workflow of a folder holds the defaults, which Oozie gives to all of them.
        String defaultsFile = RelativePath.join(RelativePath.parent(file), Applications.DEFAULTS_FILE);
        Map<String, String> defaults = documents
                .getOrDefault(defaultsFile, new Xml(""))
                .properties(value -> Placeholders.escape(value.exactText()));
        return !defaults.isEmpty() && used.add(defaultsFile)
                ? workflow.withOozie(workflow.oozie().withDefaults(defaults))
                : workflow;
    }

    /** A workflow that calls itself, directly or not, does so by its path. */
    private Optional<Map.Entry<String, String>> child(String parent, Xml path) {
        return target(path)
                .filter(file -> !Dependencies.withAncestors(
                                List.of(file), next -> List.copyOf(children.getOrDefault(next, Set.of())))
                        .contains(parent))
                .map(file -> {
                    children.computeIfAbsent(parent, none -> new HashSet<>()).add(file);
                    return Map.entry(names.get(file), file);
                });
    }

    private Optional<String> target(Xml path) {
        return flow.target(path).filter(documents::containsKey);
    }

    private void readViews() {
        Set<String> taken = new HashSet<>();
        UnaryOperator<String> unusedName = Names.unusedInTurn(name -> !taken.add(name));
        documents.forEach((file, app) -> {
            boolean inline = !app.name().equals(Applications.Kind.DATASETS.root());
            for (Xml dataset : inline ? app.all("datasets", "dataset") : app.all("dataset")) {
                String name = unusedName.apply(Names.identifier(dataset.attribute("name")));
                views.add(CoordinatorReader.view(name, file, dataset, inline));
                viewsByFile.computeIfAbsent(file, none -> new HashMap<>()).putIfAbsent(dataset.attribute("name"), name);
                used.add(file);
            }
        });
    }

    private Schedule schedule(String file, Xml app) {
        // The coordinator's own datasets beat those that it includes.
        List<Map<String, String>> known = Stream.concat(
                        Stream.of(file),
                        app.all("datasets", "include").stream().flatMap(include -> target(include).stream()))
                .map(declaring -> viewsByFile.getOrDefault(declaring, Map.of()))
                .toList();
        Schedule schedule = CoordinatorReader.schedule(
                names.get(file),
                file,
                app,
                name -> known.stream()
                        .map(own -> own.get(name))
                        .filter(Objects::nonNull)
                        .findFirst());
        return target(app.at("action", "workflow", "app-path"))
                .map(workflow -> schedule.withWorkflow(names.get(workflow))
                        .withOozie(schedule.oozie()
                                .withPath(schedule.oozie().path().withLeadsTo(workflow))))
                .orElse(schedule);
    }

    private Bundle bundle(String file, Xml app) {
        return Bundle.of(
                        names.get(file),
                        app.all("coordinator").stream()
                                .map(member -> {
                                    Optional<String> target = target(member.at("app-path"));
                                    return new BundleMember(
                                            member.attribute("name"),
                                            target.map(names::get).orElse(""),
                                            Texts.configuration(member),
                                            new AppPath(Texts.of(member.at("app-path")), target.orElse("")));
                                })
                                .toList())
                .withOozie(new BundleSettings(
                        Texts.origin(file, app, names.get(file)),
                        Texts.declarations(app),
                        Texts.of(app.at("controls", "kick-off-time"))));
    }
}
