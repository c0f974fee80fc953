package org.gridloom.model.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/** A three-way merge by element, step, definition and file, in which one side wins each clash. */
final class Merger {
    enum Side {
        MINE,
        THEIRS
    }

    private final Side winner;
    private final List<String> clashes = new ArrayList<>();

    Merger(Side winner) {
        this.winner = winner;
    }

    List<String> clashes() {
        return List.copyOf(clashes);
    }

    Project project(Versions<Project> all) {
        return all.agreed()
                .orElseGet(() -> new Project(
                        whole("the project's name", all.map(Project::name)),
                        whole("the project's description", all.map(Project::description)),
                        named("workflow ", all.map(Project::workflows), this::workflow),
                        named("schedule ", all.map(Project::schedules), this::whole),
                        named("bundle ", all.map(Project::bundles), this::whole),
                        named("view ", all.map(Project::views), this::whole),
                        named("template ", all.map(Project::templates), this::whole),
                        named("property set ", all.map(Project::propertySets), this::whole),
                        named("property file ", all.map(Project::propertyFiles), this::whole),
                        named("definition set ", all.map(Project::definitionSets), this::definitions),
                        named("grid ", all.map(Project::grids), this::whole),
                        named("profile ", all.map(Project::profiles), this::definitions),
                        named("copy ", all.map(Project::copies), this::whole),
                        named("job type ", all.map(Project::jobTypes), this::whole),
                        TreePMap.from(entries("file ", all.map(Project::files), this::whole))));
    }

    private Workflow workflow(String what, Versions<Workflow> all) {
        String within = all.mine().name() + "/";
        ByName<Step> steps = named("step " + within, all.map(Workflow::steps), this::whole);
        return whole("the settings of " + what, all.map(Merger::settings))
                .with()
                .properties(entries("property " + within, all.map(Workflow::properties), this::whole))
                .parameters(entries("parameter " + within, all.map(Workflow::parameters), this::whole))
                .steps(steps)
                .notes(entries("note " + within, all.map(Workflow::notes), this::whole))
                .positions(positions(all.map(Workflow::positions), steps))
                .build();
    }

    private static Workflow settings(Workflow workflow) {
        return workflow.with()
                .properties(Map.of())
                .parameters(Map.of())
                .steps(ByName.empty())
                .notes(Map.of())
                .positions(HashTreePMap.empty())
                .build();
    }

    /** Where a node lies is not worth a question: if both moved it, it stays where I put it. */
    private static PMap<NodeId, Point> positions(Versions<PMap<NodeId, Point>> all, ByName<Step> steps) {
        Map<NodeId, Point> merged = new HashMap<>();
        all.theirs().plusAll(all.mine()).forEach((node, place) -> {
            Optional<Point> agreed = all.map(places -> Optional.ofNullable(places.get(node)))
                    .agreed()
                    .orElse(Optional.of(place));
            // A step that one side deleted may have outlived the clash.
            if (node.isStep() ? steps.has(node.name()) : agreed.isPresent()) {
                merged.put(node, agreed.orElse(place));
            }
        });
        return HashTreePMap.from(merged);
    }

    private DefinitionSet definitions(String what, Versions<DefinitionSet> all) {
        return new DefinitionSet(
                all.mine().name(),
                whole("the base of " + what, all.map(DefinitionSet::base)),
                entries("definition " + all.mine().name() + "/", all.map(DefinitionSet::values), this::whole));
    }

    private <T> T whole(String what, Versions<T> all) {
        return all.agreed().orElseGet(() -> {
            clashes.add(what);
            return winner == Side.MINE ? all.mine() : all.theirs();
        });
    }

    private <T extends Named> ByName<T> named(
            String prefix, Versions<ByName<T>> all, BiFunction<String, Versions<T>, T> inside) {
        return all.agreed()
                .orElseGet(() -> ByName.of(
                        entries(prefix, all.map(Merger::asMap), inside).values()));
    }

    /** Looks inside an entry only if all three have it, and both sides changed it. */
    private <T> Map<String, T> entries(
            String prefix, Versions<Map<String, T>> all, BiFunction<String, Versions<T>, T> inside) {
        Map<String, T> merged = new LinkedHashMap<>();
        for (String key : order(all.map(Map::keySet))) {
            Versions<Optional<T>> entry = all.map(entries -> Optional.ofNullable(entries.get(key)));
            if (entry.agreed().isEmpty() && entry.map(Optional::isPresent).equals(new Versions<>(true, true, true))) {
                merged.put(key, inside.apply(prefix + key, entry.map(Optional::orElseThrow)));
            } else {
                whole(prefix + key, entry).ifPresent(value -> merged.put(key, value));
            }
        }
        return merged;
    }

    /** Their order, which is the file's. Each key that only I have follows the key that it follows in mine. */
    private static Set<String> order(Versions<Set<String>> keys) {
        Map<Optional<String>, List<String>> followers = new HashMap<>();
        Optional<String> last = Optional.empty();
        for (String key : keys.mine()) {
            if (keys.theirs().contains(key)) {
                last = Optional.of(key);
            } else {
                followers.computeIfAbsent(last, any -> new ArrayList<>()).add(key);
            }
        }
        Set<String> order = new LinkedHashSet<>(followers.getOrDefault(Optional.empty(), List.of()));
        for (String key : keys.theirs()) {
            order.add(key);
            order.addAll(followers.getOrDefault(Optional.of(key), List.of()));
        }
        return order;
    }

    private static <T extends Named> Map<String, T> asMap(ByName<T> elements) {
        Map<String, T> map = new LinkedHashMap<>();
        elements.forEach(element -> map.put(element.name(), element));
        return map;
    }
}
