package org.gridloom.exporters.api.rehearsal;

import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Ordered;

/**
 * What the outside world does in a rehearsal. Steps go by their paths from the workflow that is started, as {@code load/copy}.
 *
 * @param cases the case that a decision is made to choose
 */
public record WhatIf(Set<String> failing, Map<String, String> cases) {
    public static final WhatIf ALL_GOES_WELL = new WhatIf(Set.of(), Map.of());

    public WhatIf withFailure(String step, boolean fails) {
        return new WhatIf(
                Stream.concat(failing.stream(), Stream.of(step))
                        .filter(path -> fails || !path.equals(step))
                        .collect(toSet()),
                cases);
    }

    /** An empty case leaves it to the conditions. */
    public WhatIf withCase(String decision, String name) {
        return new WhatIf(
                failing, name.isEmpty() ? Ordered.without(cases, decision) : Ordered.with(cases, decision, name));
    }
}
