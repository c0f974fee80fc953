package org.gridloom.exporters.api.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.Words;
import org.gridloom.model.resolve.Sources;

/**
 * Finds what differs, and why. A source is the cause of those differences that move when it alone is set back, so
 * causes follow the resolver's own rules, whatever those are.
 */
public final class Differ {
    public static final String OTHER_EDITS = "Edited in place";

    /** Each trial resolves the design again, so a large one gets fewer, and its sources share them. */
    private static final int ELEMENTS_IN_ALL_TRIALS = 40_000;

    private static final int FEWEST_TRIALS = 3;
    private static final int MOST_TRIALS = 40;

    private final Inventory inventory;
    private final Sources sources;
    private final Snapshot before;
    private final Snapshot after;

    /** What setting some sources back does. */
    private record Trial(String cause, Snapshot result) {}

    /** The sources are those of the later snapshot. */
    public Differ(Inventory inventory, Sources sources, Snapshot before, Snapshot after) {
        this.inventory = inventory;
        this.sources = sources;
        this.before = before;
        this.after = after;
    }

    /** Takes the heading for the differences that no shared value explains. */
    public Diff diff(String title, String otherwise) {
        List<Change> changes = Change.between(before, after).stream()
                .sorted(Comparator.comparing(change -> change.element().noun()))
                .toList();
        List<Trial> trials = changes.isEmpty()
                ? List.of()
                : batches().parallelStream().map(this::attempt).toList();
        Map<String, List<Change>> byCause = new LinkedHashMap<>();
        for (Change change : changes) {
            Map<String, List<Change.Value>> values = new LinkedHashMap<>();
            if (change.kind() == Change.Kind.CHANGED) {
                change.values()
                        .forEach(value -> causes(trials, change.element(), value, otherwise)
                                .forEach(cause -> values.computeIfAbsent(cause, none -> new ArrayList<>())
                                        .add(value)));
            } else {
                trials.stream()
                        .filter(trial -> trial.result().entries().containsKey(change.element())
                                == (change.kind() == Change.Kind.REMOVED))
                        .forEach(trial -> values.put(trial.cause(), change.values()));
                if (values.isEmpty()) {
                    values.put(
                            change.element().noun() == Snapshot.Noun.FILE
                                    ? fileCause(change.element().name())
                                    : otherwise,
                            change.values());
                }
            }
            values.forEach((cause, some) ->
                    byCause.computeIfAbsent(cause, none -> new ArrayList<>()).add(change.withValues(some)));
        }
        return new Diff(
                title,
                sources.choice().grid(),
                byCause.entrySet().stream()
                        .map(group -> new Diff.Group(group.getKey(), group.getValue()))
                        .sorted(Comparator.<Diff.Group, Boolean>comparing(
                                        group -> group.cause().equals(otherwise))
                                .thenComparing(group -> -group.changes().size()))
                        .toList());
    }

    private static List<String> causes(
            List<Trial> trials, Snapshot.Element element, Change.Value value, String otherwise) {
        Optional<String> file = Inventory.fileBehind(value.name());
        if (file.isPresent() && value.before().isPresent() && value.after().isPresent()) {
            return List.of(fileCause(file.get()));
        }
        List<String> causes = new ArrayList<>();
        for (Trial trial : trials) {
            Snapshot.Entry tried = trial.result().entries().get(element);
            if (tried != null
                    && !Objects.equals(
                            tried.values().get(value.name()), value.after().orElse(null))) {
                causes.add(trial.cause());
            }
        }
        return causes.isEmpty() ? List.of(otherwise) : causes;
    }

    private static String fileCause(String file) {
        return "File `" + file + "` changed";
    }

    private List<List<Sources.Source>> batches() {
        List<Sources.Source> changed = Stream.concat(
                        after.sources().keySet().stream(), before.sources().keySet().stream())
                .distinct()
                .filter(source -> !Objects.equals(
                        before.sources().get(source), after.sources().get(source)))
                .toList();
        int count = Math.min(
                changed.size(),
                Math.max(
                        FEWEST_TRIALS,
                        Math.min(
                                MOST_TRIALS,
                                ELEMENTS_IN_ALL_TRIALS / (1 + after.entries().size()))));
        return IntStream.range(0, count)
                .mapToObj(
                        batch -> changed.subList(batch * changed.size() / count, (batch + 1) * changed.size() / count))
                .toList();
    }

    private Trial attempt(List<Sources.Source> batch) {
        Map<Sources.Source, Optional<String>> earlier = new LinkedHashMap<>();
        batch.forEach(source ->
                earlier.put(source, Optional.ofNullable(before.sources().get(source))));
        Sources.Source first = batch.get(0);
        String cause = batch.size() > 1
                ? "One or more of "
                        + Words.some(
                                batch.stream().map(Sources.Source::describe).toList(), 8) + " changed"
                : first.describe()
                        + (!before.sources().containsKey(first)
                                ? " was added"
                                : after.sources().containsKey(first) ? " changed" : " was removed");
        return new Trial(cause, inventory.of(sources.with(earlier).resolve()));
    }
}
