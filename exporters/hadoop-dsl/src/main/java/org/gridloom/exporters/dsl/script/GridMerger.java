package org.gridloom.exporters.dsl.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.Piece;

/**
 * Makes one design of an automatic build's, one for each grid. What is alike stands once, and a step that some grids
 * lack is limited to the others. A workflow that differs in more than that becomes one template for each form.
 */
final class GridMerger {
    private final Map<String, Project> byGrid;

    GridMerger(Map<String, Project> byGrid) {
        this.byGrid = new LinkedHashMap<>(byGrid);
    }

    /** A project of just the workflow and its own children. */
    private static Project familyOf(String root, Project project) {
        return Project.named("")
                .withWorkflows(ByName.of(project.workflows().stream()
                        .filter(workflow -> (workflow.name() + "/").startsWith(root + "/"))
                        .toList()));
    }

    Project merge(Problems report) {
        Map<String, Map<String, Object>> expected = new HashMap<>();
        byGrid.forEach((grid, project) -> expected.put(grid, meaning(project, "")));
        separatePropertySets();
        Project merged = Project.named("imported")
                .with()
                .grids(ByName.of(byGrid.keySet().stream().map(Grid::named).toList()))
                .definitionSets(definitions())
                .propertySets(union(Project::propertySets))
                .templates(union(Project::templates))
                .schedules(union(Project::schedules))
                .propertyFiles(propertyFiles())
                .workflows(union(Project::workflows).map(this::mergeSteps))
                .build();
        for (String root : differences(merged, expected)) {
            merged = asVariants(root, merged);
            report.note(
                    Address.of(Address.Kind.COPY, root),
                    "the scripts build this workflow differently for each grid, so each form is a template, chosen by the definition "
                            + selector(root));
        }
        Set<String> left = differences(merged, expected);
        if (!left.isEmpty()) {
            throw new Failure(
                    "workflow " + left.iterator().next()
                            + ": its grids differ in a way that one project cannot hold; import a script that applies just one definitions file");
        }
        return merged;
    }

    private <T extends Named> ByName<T> union(Function<Project, ByName<T>> elements) {
        Map<String, T> all = new LinkedHashMap<>();
        byGrid.values()
                .forEach(project ->
                        elements.apply(project).forEach(element -> all.putIfAbsent(element.name(), element)));
        return ByName.of(all.values());
    }

    /** The grids that have each form of the named element. */
    private <T> Map<T, List<String>> forms(Function<Project, Optional<T>> element) {
        Map<T, List<String>> forms = new LinkedHashMap<>();
        byGrid.forEach((grid, project) -> element.apply(project)
                .ifPresent(form ->
                        forms.computeIfAbsent(form, none -> new ArrayList<>()).add(grid)));
        return forms;
    }

    /** Renaming one makes those that inherit from it differ in turn. */
    private void separatePropertySets() {
        Optional<String> differing = union(Project::propertySets).names().stream()
                .filter(name ->
                        forms(project -> project.propertySets().find(name)).size() > 1)
                .findFirst();
        differing.ifPresent(name -> {
            ByName<PropertySet> all = union(Project::propertySets);
            forms(project -> project.propertySets().find(name))
                    .values()
                    .forEach(grids -> grids.forEach(grid -> byGrid.put(
                            grid,
                            ElementEdits.rename(
                                            Address.of(Address.Kind.PROPERTY_SET, name),
                                            Names.unused(name + "-" + grids.get(0), all::has))
                                    .applyTo(byGrid.get(grid)))));
            separatePropertySets();
        });
    }

    private ByName<PropertyFile> propertyFiles() {
        List<PropertyFile> files = new ArrayList<>();
        for (String name : union(Project::propertyFiles).names()) {
            Map<PropertyFile, List<String>> forms =
                    forms(project -> project.propertyFiles().find(name));
            forms.forEach((file, grids) -> files.add(file.withGrids(limit(grids))
                    .withName(
                            forms.size() == 1
                                    ? name
                                    : name.replaceFirst("\\.properties$", "") + "-" + grids.get(0) + ".properties")));
        }
        return ByName.of(files);
    }

    private ByName<DefinitionSet> definitions() {
        Map<String, Map<String, String>> values = Ordered.mapValues(
                byGrid,
                project -> project.definitionSets()
                        .find(DefinitionSet.DEFAULT)
                        .map(DefinitionSet::values)
                        .orElse(Map.of()));
        Map<String, String> common =
                new LinkedHashMap<>(values.values().iterator().next());
        values.values().forEach(own -> common.entrySet().retainAll(own.entrySet()));
        ByName<DefinitionSet> sets =
                union(Project::definitionSets).with(new DefinitionSet(DefinitionSet.DEFAULT, "", common));
        for (Map.Entry<String, Map<String, String>> grid : values.entrySet()) {
            Map<String, String> own = new LinkedHashMap<>(grid.getValue());
            own.keySet().removeAll(common.keySet());
            sets = sets.with(new DefinitionSet(
                    grid.getKey(),
                    "",
                    Ordered.merged(
                            sets.find(grid.getKey()).map(DefinitionSet::values).orElse(Map.of()), own)));
        }
        return sets;
    }

    private Workflow mergeSteps(Workflow any) {
        List<Workflow> largestFirst = forms(project -> project.workflows().find(any.name())).keySet().stream()
                .sorted(Comparator.comparingInt(form -> -form.steps().size()))
                .toList();
        Map<String, Step> steps = new LinkedHashMap<>();
        largestFirst.forEach(form -> form.steps()
                .forEach(step -> steps.computeIfAbsent(
                        step.name(),
                        name -> step.withGrids(limit(byGrid.keySet().stream()
                                .filter(grid -> byGrid.get(grid)
                                        .workflows()
                                        .find(any.name())
                                        .map(workflow -> workflow.steps().has(name))
                                        .orElse(true))
                                .toList())))));
        return largestFirst.get(0).withSteps(ByName.of(steps.values()));
    }

    private List<String> limit(List<String> grids) {
        return grids.size() == byGrid.size() ? List.of() : grids;
    }

    private Project asVariants(String root, Project merged) {
        Project result = merged.withWorkflows(merged.workflows()
                        .without(familyOf(root, merged).workflows().names()))
                .withCopies(merged.copies()
                        .with(new Copy(root, new Piece.Definition(selector(root)).source(), "", Map.of())));
        result = ElementEdits.define(DefinitionSet.DEFAULT, selector(root), Optional.of(""))
                .applyTo(result);
        for (Map.Entry<Project, List<String>> form : forms(
                        project -> project.workflows().find(root).map(present -> familyOf(root, project)))
                .entrySet()) {
            String name =
                    Names.unused(root + "-" + Names.qualifiable(form.getValue().get(0)), result.workflows()::has);
            for (Workflow workflow : ElementEdits.rename(Address.workflow(root), name)
                    .applyTo(form.getKey())
                    .workflows()) {
                result = result.withWorkflow(
                        workflow.withTemplate(workflow.name().equals(name)));
            }
            for (String grid : form.getValue()) {
                result = ElementEdits.define(grid, selector(root), Optional.of(name))
                        .applyTo(result);
            }
        }
        return result;
    }

    private static String selector(String root) {
        return root.replace('/', '.') + ".form";
    }

    /** The roots that, on some grid, do not mean what the scripts built. */
    private static Set<String> differences(Project merged, Map<String, Map<String, Object>> expected) {
        Set<String> roots = new TreeSet<>();
        expected.forEach((grid, wanted) -> {
            Map<String, Object> actual = meaning(merged, grid);
            Stream.concat(wanted.keySet().stream(), actual.keySet().stream())
                    .filter(root -> !Objects.equals(wanted.get(root), actual.get(root)))
                    .forEach(roots::add);
        });
        return roots;
    }

    private static Map<String, Object> meaning(Project project, String grid) {
        ResolvedProject design = Resolver.resolveUnchecked(project, GridChoice.of(grid), new Problems());
        return design.roots().stream()
                .collect(Collectors.toMap(
                        root -> root,
                        root -> List.of(
                                meaning(design, root),
                                design.schedules().stream()
                                        .filter(schedule -> schedule.workflow().equals(root))
                                        .toList())));
    }

    private static Object meaning(ResolvedProject design, String id) {
        ResolvedWorkflow workflow = design.workflow(id);
        return List.of(
                Set.copyOf(workflow.targets()),
                workflow.steps().stream()
                        .collect(Collectors.toMap(
                                ResolvedStep::name,
                                step -> List.of(
                                        Set.copyOf(step.sources()),
                                        step.start(),
                                        step.condition(),
                                        step.work() instanceof Work.Child child
                                                ? List.of(child.grouped(), meaning(design, child.workflow()))
                                                : step.work() instanceof ResolvedJob job
                                                        ? List.of(job.type(), job.effective())
                                                        : step.work()))));
    }
}
