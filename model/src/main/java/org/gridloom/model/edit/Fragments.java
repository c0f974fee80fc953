package org.gridloom.model.edit;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.store.DesignText;
import org.pcollections.HashTreePMap;
import org.pcollections.TreePMap;

/** Copies steps and notes with all that they need, and pastes them. */
public final class Fragments {
    private Fragments() {}

    /** The project after a paste, and what each pasted node is called there. */
    public record Pasted(Project project, Map<NodeId, NodeId> nodes) {}

    /** The links from steps that are not copied are kept only if asked for. */
    public static DesignText.Fragment copy(Project project, String workflow, Set<NodeId> nodes, boolean keepsInputs) {
        Workflow whole = project.workflows().get(workflow);
        List<Step> steps = whole.steps().stream()
                .filter(step -> nodes.contains(NodeId.step(step.name())))
                .map(step -> step.withLinks(step.links().stream()
                        .filter(link -> keepsInputs || nodes.contains(NodeId.step(link.from())))
                        .toList()))
                .toList();
        Set<NodeId> shown = Stream.concat(
                        nodes.stream(),
                        steps.stream()
                                .flatMap(step -> Connection.heldBy(step).stream())
                                .flatMap(line -> Stream.of(line.source(), line.target()))
                                .filter(NodeId::isView))
                .collect(toSet());
        Workflow part = Workflow.named(workflow)
                .withSteps(ByName.of(steps))
                .withNotes(only(whole.notes(), name -> nodes.contains(NodeId.note(name))))
                .withPositions(HashTreePMap.from(only(whole.positions(), shown::contains)));
        Set<String> children = Dependencies.withAncestors(
                part.childWorkflows(),
                name -> project.workflows()
                        .find(name)
                        .map(Workflow::childWorkflows)
                        .orElse(List.of()));
        return new DesignText.Fragment(
                withNeeds(
                        Project.named("")
                                .withWorkflows(only(project.workflows(), child -> children.contains(child.name()))
                                        .with(part)),
                        project),
                workflow);
    }

    /** Adds what the project lacks, and replaces nothing that it has. The nodes keep their places, moved by the offset. */
    public static Pasted paste(Project project, String workflow, DesignText.Fragment fragment, Point offset) {
        Workflow target = project.workflows().get(workflow);
        String spare = Names.unused(
                "pasted",
                name -> Stream.of(project, fragment.project())
                        .anyMatch(own ->
                                own.workflows().names().stream().anyMatch(other -> Renames.isWithin(other, name))));
        Project source = new Renames(fragment.workflow(), spare).element(fragment.project(), Address.Kind.WORKFLOW);
        Map<NodeId, NodeId> nodes = new HashMap<>();
        Map<String, String> renamed = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>(source.workflows().get(spare).steps().names());
        for (String step : source.workflows().get(spare).steps().names()) {
            String name = Names.unused(
                    step,
                    other -> CanvasEdits.isTaken(project, target, other)
                            || (!other.equals(step) && taken.contains(other)));
            taken.add(name);
            nodes.put(NodeId.step(step), NodeId.step(name));
            if (!name.equals(step)) {
                renamed.put(step, name);
            }
        }
        source = new StepRenames(renamed).in(source, spare);
        source = new Renames(spare, workflow)
                .element(
                        source.withWorkflows(only(
                                source.workflows(), own -> !project.workflows().has(own.name()))),
                        Address.Kind.WORKFLOW);
        Workflow part = source.workflows().get(workflow);
        Map<String, String> notes = new LinkedHashMap<>(target.notes());
        Map<NodeId, Point> positions = new HashMap<>();
        part.notes().forEach((note, text) -> {
            String name = Names.unused(note, notes::containsKey);
            notes.put(name, text);
            nodes.put(NodeId.note(note), NodeId.note(name));
        });
        Stream.of(
                        part.steps().names().stream().map(NodeId::step),
                        part.notes().keySet().stream().map(NodeId::note),
                        part.positions().keySet().stream()
                                .filter(node ->
                                        node.isView() && !target.positions().containsKey(node)))
                .flatMap(some -> some)
                .forEach(node -> positions.put(
                        node.isNote() ? nodes.get(node) : node,
                        part.positions().getOrDefault(node, new Point(0, 0)).movedBy(offset.x(), offset.y())));
        return new Pasted(
                withMissing(project, source)
                        .withWorkflow(target.withSteps(withMissing(target.steps(), part.steps()))
                                .withNotes(notes)
                                .withPositions(target.positions().plusAll(positions))),
                nodes);
    }

    /** The same with only those of its files that can travel as text. */
    public static DesignText.Fragment withTextFiles(DesignText.Fragment fragment, Project project) {
        Set<String> words = words(fragment.project());
        Set<String> folders = fragment.project().workflows().stream()
                .flatMap(workflow -> workflow.steps().stream())
                .map(Step::folder)
                .collect(toSet());
        return new DesignText.Fragment(
                fragment.project()
                        .withFiles(TreePMap.from(only(
                                project.files(),
                                path -> folders.stream()
                                                .anyMatch(folder -> path.startsWith(folder)
                                                        && words.contains(path.substring(folder.length())
                                                                .replaceFirst("^/", "")))
                                        && Search.textOf(path, project.files().get(path))
                                                .isPresent()))),
                fragment.workflow());
    }

    /** An element is taken along if any value names it, which may be one too many and is never one too few. */
    private static Project withNeeds(Project part, Project whole) {
        Set<String> words = words(part);
        Predicate<Named> isNamed = element -> words.contains(RelativePath.fileName(element.name()))
                || words.contains(element.name())
                || words.contains("/" + element.name());
        Project wider = part.with()
                .views(only(
                        whole.views(),
                        view -> isNamed.test(view)
                                || part.workflows().stream()
                                        .anyMatch(own -> own.positions().containsKey(NodeId.view(view.name())))))
                .templates(only(whole.templates(), isNamed))
                .propertySets(only(whole.propertySets(), isNamed))
                .jobTypes(only(whole.jobTypes(), isNamed))
                .definitionSets(only(
                        whole.definitionSets().map(set -> set.withValues(only(set.values(), words::contains))),
                        set -> !set.values().isEmpty()))
                .build();
        return wider.equals(part) ? part : withNeeds(wider, whole);
    }

    private static Set<String> words(Project project) {
        Set<String> words = new HashSet<>();
        DesignText.rewrite(project, (place, text, isKey) -> {
            if (!isKey) {
                words.add(text);
                Collections.addAll(words, text.replace("./", "").split("[^\\p{L}\\p{N}_./-]+", -1));
            }
            return text;
        });
        return words;
    }

    private static Project withMissing(Project project, Project source) {
        Set<String> defined = project.definitionSets().stream()
                .flatMap(set -> set.values().keySet().stream())
                .collect(toSet());
        ByName<DefinitionSet> sets = project.definitionSets();
        for (DefinitionSet set : source.definitionSets()) {
            Map<String, String> added = only(set.values(), name -> !defined.contains(name));
            DefinitionSet own = sets.find(set.name()).orElse(DefinitionSet.named(set.name()));
            sets = added.isEmpty() ? sets : sets.with(own.withValues(Ordered.merged(own.values(), added)));
        }
        return project.with()
                .workflows(withMissing(project.workflows(), source.workflows()))
                .views(withMissing(project.views(), source.views()))
                .templates(withMissing(project.templates(), source.templates()))
                .propertySets(withMissing(project.propertySets(), source.propertySets()))
                .jobTypes(withMissing(project.jobTypes(), source.jobTypes()))
                .definitionSets(sets)
                .files(project.files()
                        .plusAll(only(source.files(), path -> !project.files().containsKey(path))))
                .build();
    }

    private static <T extends Named> ByName<T> withMissing(ByName<T> own, ByName<T> more) {
        ByName<T> all = own;
        for (T element : more) {
            all = all.has(element.name()) ? all : all.with(element);
        }
        return all;
    }

    private static <T extends Named> ByName<T> only(ByName<T> elements, Predicate<? super T> wanted) {
        return ByName.of(elements.stream().filter(wanted).toList());
    }

    private static <K, V> Map<K, V> only(Map<K, V> entries, Predicate<K> wanted) {
        Map<K, V> kept = new LinkedHashMap<>(entries);
        kept.keySet().removeIf(wanted.negate());
        return kept;
    }
}
