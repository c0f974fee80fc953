package org.gridloom.model.resolve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Named;

/** Follows "base" references: property sets, definition sets and templates all inherit this way. */
public final class Lineage {
    private Lineage() {}

    /** The named element and its bases, nearest first. Ends at an unknown name or a repeat, which the checks report. */
    public static <T extends Named> List<T> of(String name, ByName<T> elements, Function<T, String> base) {
        if (name.isEmpty()) {
            return List.of();
        }
        Map<String, T> chain = new LinkedHashMap<>();
        Optional<T> next = elements.find(name);
        while (next.isPresent() && chain.putIfAbsent(next.get().name(), next.get()) == null) {
            next = elements.find(base.apply(next.get()));
        }
        return List.copyOf(chain.values());
    }
}
