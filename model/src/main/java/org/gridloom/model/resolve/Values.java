package org.gridloom.model.resolve;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Fills definitions and view locations into the values of one element, and reports those that it cannot. */
final class Values {
    private final Definitions definitions;
    private final Optional<Views> views;
    private final List<ViewUse> uses;
    private final Problems problems;

    Values(Definitions definitions, Problems problems) {
        this(definitions, Optional.empty(), List.of(), problems);
    }

    /** For a step, where {@code ${view:name}} means the instances that it is linked to. */
    Values(Definitions definitions, Optional<Views> views, List<ViewUse> uses, Problems problems) {
        this.definitions = definitions;
        this.views = views;
        this.uses = uses;
        this.problems = problems;
    }

    String text(String value, Address address) {
        if (!Placeholders.mayHaveAny(value)) {
            return value;
        }
        Definitions.Filled filled = definitions.fill(value);
        filled.fault().ifPresent(fault -> problems.error(address, fault.message(), fault.fix()));
        if (!Placeholders.mayHaveAny(filled.text())) {
            return filled.text();
        }
        long[] located = {0};
        return Placeholders.rewrite(filled.text(), piece -> {
            if (piece instanceof Piece.Malformed malformed) {
                problems.error(address, malformed.source() + " is not understood", malformed.fix());
            }
            if (!(piece instanceof Piece.ViewLocation view) || located[0] > Limits.VALUE_CHARACTERS) {
                return piece.source();
            }
            String location = location(view, address);
            located[0] += location.length();
            if (located[0] > Limits.VALUE_CHARACTERS) {
                problems.error(
                        address,
                        "the value grows past " + Limits.VALUE_CHARACTERS + " characters",
                        "name fewer instances");
                return piece.source();
            }
            return location;
        });
    }

    Map<String, String> table(Map<String, String> values, Address address, String key) {
        if (isPlain(values)) {
            return values;
        }
        Map<String, String> resolved = new LinkedHashMap<>();
        values.forEach((name, value) -> resolved.put(name, text(value, address.at(key, name))));
        return resolved;
    }

    PropertyGroups groups(PropertyGroups groups, Address address) {
        return isPlain(groups.plain()) && isPlain(groups.jvm()) && isPlain(groups.hadoop())
                ? groups
                : new PropertyGroups(
                        table(groups.plain(), address, "properties"),
                        table(groups.jvm(), address, "jvm-properties"),
                        table(groups.hadoop(), address, "hadoop-properties"));
    }

    private static boolean isPlain(Map<String, String> values) {
        for (String value : values.values()) {
            if (Placeholders.mayHaveAny(value)) {
                return false;
            }
        }
        return true;
    }

    private String location(Piece.ViewLocation piece, Address address) {
        if (views.isEmpty()) {
            problems.error(address, piece.source() + " cannot be used here", "use a definition");
            return piece.source();
        }
        Optional<ViewUse> use = ViewUse.parse(piece.view());
        Optional<ResolvedView> view = use.flatMap(named -> views.get().find(named.view(), definitions));
        if (view.isEmpty()) {
            problems.unknown(address, "view", piece.view(), views.get().names());
            return piece.source();
        }
        List<ViewUse> linked = uses.stream()
                .filter(other -> other.view().equals(piece.view()))
                .distinct()
                .toList();
        if (linked.size() > 1) {
            problems.error(
                    address,
                    piece.source() + " could mean "
                            + linked.stream()
                                    .map(other -> other.view() + "@" + other.range())
                                    .collect(joining(" or ")),
                    "name the instances, as in ${view:" + piece.view() + "@"
                            + linked.get(0).range() + "}");
        }
        return String.join(",", view.get().locations(linked.isEmpty() ? use.get() : linked.get(0)));
    }
}
