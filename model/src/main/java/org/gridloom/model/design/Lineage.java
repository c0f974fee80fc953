package org.gridloom.model.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Follows references to property sets, definition sets and templates. A name is sought in the workflow or namespace
 * where it is used, and then outwards; one that starts with {@code /} is a full name.
 */
public final class Lineage {
    private Lineage() {}

    public static <T extends Named> Optional<T> find(String name, String scope, ByName<T> elements) {
        if (name.isEmpty() || name.startsWith("/")) {
            return elements.find(name.replaceFirst("^/", ""));
        }
        Optional<T> found = elements.find(RelativePath.join(scope, name));
        return found.isPresent() || scope.isEmpty() ? found : find(name, RelativePath.parent(scope), elements);
    }

    /** The shortest way to name the element from the scope. */
    public static String reference(String fullName, String scope, ByName<?> elements) {
        return Stream.of(RelativePath.fileName(fullName), fullName)
                .filter(name -> find(name, scope, elements).map(Named::name).equals(Optional.of(fullName)))
                .findFirst()
                .orElse("/" + fullName);
    }

    /** The named element and its bases, nearest first. Ends at an unknown name, a repeat or the limit, which the checks report. */
    public static <T extends Named> List<T> of(
            String name, String scope, ByName<T> elements, Function<T, String> base) {
        if (name.isEmpty()) {
            return List.of();
        }
        Map<String, T> chain = new LinkedHashMap<>();
        Optional<T> next = find(name, scope, elements);
        while (next.isPresent()
                && chain.size() <= Limits.NESTING
                && chain.putIfAbsent(next.get().name(), next.get()) == null) {
            next = find(base.apply(next.get()), RelativePath.parent(next.get().name()), elements);
        }
        return List.copyOf(chain.values());
    }
}
