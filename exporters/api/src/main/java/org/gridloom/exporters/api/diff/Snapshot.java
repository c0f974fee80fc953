package org.gridloom.exporters.api.diff;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Sources;

/**
 * What a design comes to on one grid, whatever the date. It holds no positions, no notes, and no secret's value.
 *
 * @param sources the values from which it was made
 */
public record Snapshot(Map<Element, Entry> entries, Map<Sources.Source, String> sources) {
    /**
     * Something that can differ.
     *
     * @param name for a step, its path from the workflow that runs by itself
     */
    public record Element(Noun noun, String name) {}

    public enum Noun {
        JOB,
        /** Any step that is no job. */
        STEP,
        WORKFLOW,
        SCHEDULE,
        BUNDLE,
        VIEW,
        GRID,
        FILE
    }

    /**
     * An element's values.
     *
     * @param trail the child steps that lead to it, and then the element itself; empty if it was read from a grid
     */
    public record Entry(List<Address> trail, Map<String, String> values) {}

    public Snapshot only(BiPredicate<Element, Entry> test) {
        Map<Element, Entry> kept = new LinkedHashMap<>(entries);
        kept.entrySet().removeIf(entry -> !test.test(entry.getKey(), entry.getValue()));
        return new Snapshot(kept, sources);
    }
}
