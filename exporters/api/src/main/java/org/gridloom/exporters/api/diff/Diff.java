package org.gridloom.exporters.api.diff;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.Words;

/**
 * What differs between two states of a design, by cause. An element with several causes stands under each.
 *
 * @param title what is held against what
 * @param grid of the later state; may be empty
 */
public record Diff(String title, String grid, List<Group> groups) {
    public record Group(String cause, List<Change> changes) {}

    /** Such as "`root` changed: 37 jobs on prod". */
    public String heading(Group group) {
        return group.cause() + ": " + counted(group.changes().stream()) + (grid.isEmpty() ? "" : " on " + grid);
    }

    public String summary() {
        return title + ": " + (groups.isEmpty() ? "no effective change" : counted(changes()));
    }

    public Stream<Change> changes() {
        return groups.stream().flatMap(group -> group.changes().stream());
    }

    private static String counted(Stream<Change> changes) {
        Map<Snapshot.Noun, Long> counts = changes.map(Change::element)
                .distinct()
                .collect(Collectors.groupingBy(Snapshot.Element::noun, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(count -> Words.count(count.getValue(), Words.of(count.getKey())))
                .collect(joining(", "));
    }
}
