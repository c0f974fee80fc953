package org.gridloom.exporters.api.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;

/**
 * How one element differs.
 *
 * @param trail as in {@link Snapshot.Entry}
 */
public record Change(Snapshot.Element element, List<Address> trail, Kind kind, List<Value> values) {
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED
    }

    /** A side is empty where the value is not set. */
    public record Value(String name, Optional<String> before, Optional<String> after) {}

    /** In the order of the later snapshot, and then what is gone from it. */
    public static List<Change> between(Snapshot before, Snapshot after) {
        List<Change> changes = new ArrayList<>();
        after.entries().forEach((element, entry) -> {
            Snapshot.Entry old = before.entries().get(element);
            if (old == null) {
                changes.add(new Change(element, entry.trail(), Kind.ADDED, values(Map.of(), entry.values())));
            } else if (!old.values().equals(entry.values())) {
                changes.add(new Change(element, entry.trail(), Kind.CHANGED, values(old.values(), entry.values())));
            }
        });
        before.entries().forEach((element, old) -> {
            if (!after.entries().containsKey(element)) {
                changes.add(new Change(element, old.trail(), Kind.REMOVED, List.of()));
            }
        });
        return changes;
    }

    public String heading() {
        return (Words.of(element.noun()) + " " + element.name()).strip()
                + (kind == Kind.CHANGED ? "" : " (" + Words.of(kind) + ")");
    }

    Change withValues(List<Value> some) {
        return new Change(element, trail, kind, some);
    }

    private static List<Value> values(Map<String, String> before, Map<String, String> after) {
        List<Value> values = new ArrayList<>();
        after.forEach((name, value) -> {
            if (!value.equals(before.get(name))) {
                values.add(new Value(name, Optional.ofNullable(before.get(name)), Optional.of(value)));
            }
        });
        before.forEach((name, value) -> {
            if (!after.containsKey(name)) {
                values.add(new Value(name, Optional.of(value), Optional.empty()));
            }
        });
        return values;
    }
}
