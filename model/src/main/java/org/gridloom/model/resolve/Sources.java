package org.gridloom.model.resolve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;

/** The values of a design that many jobs can draw on, as they stand on one grid. Changing one shows what follows from it. */
public final class Sources {
    private static final String DEFINITIONS = "";

    private final Project project;
    private final GridChoice choice;

    /**
     * One value.
     *
     * @param table where it stands, such as {@code property set batch}; empty for a definition that holds on the grid
     */
    public record Source(String table, String key) {
        public String describe() {
            return "`" + key + "`" + (table.isEmpty() ? "" : " in " + table);
        }
    }

    public Sources(Project project, GridChoice choice) {
        this.project = project;
        this.choice = choice;
    }

    public GridChoice choice() {
        return choice;
    }

    /** Its faults are not reported. */
    public ResolvedProject resolve() {
        return Resolver.resolveUnchecked(project, choice, new Problems());
    }

    /** As written. */
    public Map<Source, String> values() {
        Map<Source, String> values = new LinkedHashMap<>();
        Definitions definitions = Definitions.of(project, choice);
        Stream.concat(
                        Stream.concat(project.definitionSets().stream(), project.profiles().stream())
                                .map(DefinitionSet::values),
                        Stream.of(choice.overrides()))
                .flatMap(set -> set.keySet().stream())
                .forEach(name ->
                        definitions.written(name).ifPresent(value -> values.put(new Source(DEFINITIONS, name), value)));
        SourceTable.allOf(project)
                .forEach(table ->
                        table.values().forEach((key, value) -> values.put(new Source(table.name(), key), value)));
        return values;
    }

    /** With other values, and without those that are empty. A source whose element is gone is ignored. */
    public Sources with(Map<Source, Optional<String>> changes) {
        Sources result = this;
        for (Map.Entry<Source, Optional<String>> change : changes.entrySet()) {
            if (change.getKey().table().equals(DEFINITIONS)) {
                result = result.withDefinition(change.getKey().key(), change.getValue());
            }
        }
        Map<String, List<Source>> byTable = changes.keySet().stream().collect(Collectors.groupingBy(Source::table));
        Project changed = result.project;
        for (SourceTable table : SourceTable.allOf(project)) {
            Map<String, String> values = table.values();
            for (Source source : byTable.getOrDefault(table.name(), List.of())) {
                values = set(values, source.key(), changes.get(source));
            }
            changed = byTable.containsKey(table.name()) ? table.writer().apply(changed, values) : changed;
        }
        return new Sources(changed, result.choice);
    }

    private Sources withDefinition(String name, Optional<String> value) {
        boolean beatsGrid = choice.overrides().containsKey(name)
                || project.profiles()
                        .find(choice.profile())
                        .filter(profile -> profile.values().containsKey(name))
                        .isPresent();
        GridChoice overridden = new GridChoice(choice.grid(), choice.profile(), set(choice.overrides(), name, value));
        if (value.isEmpty()) {
            UnaryOperator<DefinitionSet> without = set -> set.withValues(Ordered.without(set.values(), name));
            return new Sources(
                    project.withDefinitionSets(project.definitionSets().map(without))
                            .withProfiles(project.profiles().map(without)),
                    overridden);
        }
        if (beatsGrid) {
            return new Sources(project, overridden);
        }
        // In the grid's own set it stays weaker than the sets that workflows bind.
        String own = project.allGrids()
                .find(choice.grid())
                .map(Grid::effectiveDefinitionSet)
                .orElse(DefinitionSet.DEFAULT);
        DefinitionSet set = project.definitionSets().find(own).orElse(DefinitionSet.named(own));
        return new Sources(
                project.withDefinitionSets(
                        project.definitionSets().with(set.withValues(set(set.values(), name, value)))),
                choice);
    }

    private static Map<String, String> set(Map<String, String> values, String key, Optional<String> value) {
        return value.map(text -> Ordered.with(values, key, text)).orElseGet(() -> Ordered.without(values, key));
    }
}
