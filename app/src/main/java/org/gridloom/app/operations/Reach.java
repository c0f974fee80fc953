package org.gridloom.app.operations;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.gridloom.exporters.api.diff.Change;
import org.gridloom.exporters.api.diff.Inventory;
import org.gridloom.exporters.api.diff.Snapshot;
import org.gridloom.exporters.oozie.rehearsal.OozieScheduler;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Sources;

/** Counts the jobs that an element affects on each grid: those that come out differently when it is changed. */
public final class Reach {
    private static final String PROBE = "gridloom.probe";

    private final Project project;
    private final Inventory inventory = OozieScheduler.inventory();
    private final Map<GridChoice, Snapshot> unchanged = new LinkedHashMap<>();

    /** The grid of the choice plays no part. One instance serves many counts. */
    public Reach(Project project, GridChoice choice) {
        this.project = project;
        new GridChoice("", choice.profile(), choice.overrides())
                .onEveryGrid(project)
                .forEach(grid -> unchanged.put(grid, snapshot(project, grid)));
    }

    /** By grid; under the empty name if the project declares none. Takes a property set, a template or a definition set. */
    public Map<String, Long> of(Address element) {
        String name = element.name();
        return count(
                switch (element.kind()) {
                    case PROPERTY_SET ->
                        project.withPropertySets(changed(
                                project.propertySets(), name, set -> set.withProperties(probed(set.properties()))));
                    case TEMPLATE ->
                        project.withTemplates(changed(
                                project.templates(),
                                name,
                                template -> new JobTemplate(
                                        name,
                                        template.job()
                                                .withProperties(
                                                        probed(template.job().properties())))));
                    case DEFINITION_SET ->
                        project.withDefinitionSets(changed(
                                project.definitionSets(),
                                name,
                                set -> set.withValues(Ordered.mapValues(set.values(), Reach::other))));
                    default -> throw new IllegalArgumentException(element.describe());
                });
    }

    /** The same for a definition, in whichever sets it has a value. */
    public Map<String, Long> ofDefinition(String name) {
        UnaryOperator<DefinitionSet> change = set -> set.values().containsKey(name)
                ? set.withValues(
                        Ordered.with(set.values(), name, other(set.values().get(name))))
                : set;
        return count(project.withDefinitionSets(project.definitionSets().map(change))
                .withProfiles(project.profiles().map(change)));
    }

    /** Such as "Affects 3 jobs on dev, 37 on prod". */
    public static String text(Map<String, Long> counts) {
        StringJoiner text = new StringJoiner(", ", "Affects ", "");
        counts.forEach((grid, count) -> text.add(Words.count(count, "job") + (grid.isEmpty() ? "" : " on " + grid)));
        return text.toString();
    }

    private Map<String, Long> count(Project changed) {
        Map<String, Long> counts = new LinkedHashMap<>();
        unchanged.forEach((grid, before) -> {
            List<Change> jobs = Change.between(before, snapshot(changed, grid)).stream()
                    .filter(change -> change.element().noun() == Snapshot.Noun.JOB)
                    .toList();
            // A repeat over other items makes other jobs, which only stand in for those that there are.
            Set<List<Address>> removed = jobs.stream()
                    .filter(change -> change.kind() == Change.Kind.REMOVED)
                    .map(Change::trail)
                    .collect(toSet());
            counts.put(
                    grid.grid(),
                    jobs.stream()
                            .filter(change -> change.kind() != Change.Kind.ADDED || !removed.contains(change.trail()))
                            .count());
        });
        return counts;
    }

    private Snapshot snapshot(Project design, GridChoice grid) {
        return inventory.of(new Sources(design, grid).resolve());
    }

    private static <T extends Named> ByName<T> changed(ByName<T> elements, String name, UnaryOperator<T> change) {
        return elements.has(name) ? elements.update(name, change) : elements;
    }

    /** A new property reaches even the jobs that override all the others. */
    private static PropertyGroups probed(PropertyGroups groups) {
        return groups.withPlain(Ordered.with(groups.plain(), PROBE, "1"));
    }

    /** It stays a truth value or a list, and each item of a list changes. */
    private static String other(String value) {
        return Words.truth(value)
                .map(truth -> Boolean.toString(!truth))
                .orElseGet(() -> value.replace(",", "0,") + "0");
    }
}
