package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.resolve.ResolvedStep;

/**
 * Arranges any graph in nested forks and keeps every dependency. A series-parallel graph gains no wait; any other is
 * cut between two levels where that adds the fewest.
 */
final class ForkPlanner {
    /** Above this size a cut must be near the middle, which keeps the work close to linear. */
    private static final int FREELY_CUT_STEPS = 200;

    private final List<ResolvedStep> steps;
    private final int[][] sources;
    private final int[][] followers;
    private final Consumer<AddedWait> addedWaits;
    /** The number of the group that each step was last seen in. */
    private final int[] group;

    private final int[] level;
    private int groups;

    /** Steps that now wait for all the earlier ones, though they depend on only some. */
    record AddedWait(List<ResolvedStep> earlier, List<ResolvedStep> later) {}

    /** The first {@code size} steps by level, against the rest. */
    private record Cut(int size, long addedPairs) {}

    private ForkPlanner(List<ResolvedStep> steps, Consumer<AddedWait> addedWaits) {
        this.steps = steps;
        this.addedWaits = addedWaits;
        Map<String, Integer> indexes = new HashMap<>();
        steps.forEach(step -> indexes.put(step.name(), indexes.size()));
        sources = steps.stream()
                .map(step -> step.sources().stream().mapToInt(indexes::get).toArray())
                .toArray(int[][]::new);
        List<List<Integer>> after = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(steps.size())
                .toList();
        IntStream.range(0, steps.size())
                .forEach(step -> IntStream.of(sources[step])
                        .forEach(source -> after.get(source).add(step)));
        followers = after.stream()
                .map(list -> list.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        group = new int[steps.size()];
        level = new int[steps.size()];
    }

    /** Takes steps that stand after their sources. Forks nest at most {@code depth} deep. */
    static Block plan(List<ResolvedStep> steps, int depth, Consumer<AddedWait> addedWaits) {
        List<Block> series = new ArrayList<>();
        if (!steps.isEmpty()) {
            new ForkPlanner(steps, addedWaits)
                    .arrange(IntStream.range(0, steps.size()).toArray(), depth, series);
        }
        return new Block.Series(series);
    }

    /** Adds the steps, given in ascending order, to the end of a series. */
    private void arrange(int[] members, int depth, List<Block> series) {
        if (members.length == 1) {
            series.add(new Block.Single(steps.get(members[0])));
            return;
        }
        List<int[]> components = components(members);
        if (components.size() > 1 && (depth > 1 || components.size() == members.length)) {
            series.add(new Block.Parallel(components.stream()
                    .map(component -> {
                        List<Block> branch = new ArrayList<>();
                        arrange(component, depth - 1, branch);
                        return branch.size() == 1 ? branch.get(0) : new Block.Series(branch);
                    })
                    .toList()));
            return;
        }
        int[] byLevel = byLevel(members);
        List<Cut> cuts = cuts(byLevel);
        List<Cut> chosen = cuts.stream().filter(cut -> cut.addedPairs() == 0).toList();
        if (chosen.isEmpty()) {
            chosen = List.of(cheapest(cuts, members.length));
            reportWaits(byLevel, chosen.get(0).size());
        }
        int from = 0;
        for (int to : IntStream.concat(chosen.stream().mapToInt(Cut::size), IntStream.of(members.length))
                .toArray()) {
            arrange(Arrays.stream(byLevel, from, to).sorted().toArray(), depth, series);
            from = to;
        }
    }

    private static Cut cheapest(List<Cut> cuts, int size) {
        ToIntFunction<Cut> offCentre = cut -> Math.abs(size - 2 * cut.size());
        return cuts.stream()
                .filter(cut -> size <= FREELY_CUT_STEPS || offCentre.applyAsInt(cut) <= size / 2)
                .min(Comparator.comparingLong(Cut::addedPairs).thenComparingInt(offCentre))
                .orElseGet(() -> Collections.min(cuts, Comparator.comparingInt(offCentre)));
    }

    private int mark(int[] members) {
        groups++;
        IntStream.of(members).forEach(step -> group[step] = groups);
        return groups;
    }

    private List<int[]> components(int[] members) {
        int unvisited = mark(members);
        List<int[]> components = new ArrayList<>();
        int[] queue = new int[members.length];
        for (int first : members) {
            if (group[first] != unvisited) {
                continue;
            }
            int size = 0;
            queue[size++] = first;
            group[first] = 0;
            for (int next = 0; next < size; next++) {
                for (int[] neighbours : new int[][] {sources[queue[next]], followers[queue[next]]}) {
                    for (int neighbour : neighbours) {
                        if (group[neighbour] == unvisited) {
                            group[neighbour] = 0;
                            queue[size++] = neighbour;
                        }
                    }
                }
            }
            components.add(Arrays.stream(queue, 0, size).sorted().toArray());
        }
        return components;
    }

    private int[] byLevel(int[] members) {
        int inside = mark(members);
        for (int step : members) {
            level[step] = IntStream.of(sources[step])
                    .filter(source -> group[source] == inside)
                    .map(source -> level[source] + 1)
                    .max()
                    .orElse(0);
        }
        return IntStream.of(members)
                .boxed()
                .sorted(Comparator.comparingInt(step -> level[step]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** A cut makes each first step after it wait for each last step before it; the pairs that are not links already are its cost. */
    private List<Cut> cuts(int[] byLevel) {
        int inside = group[byLevel[0]];
        Set<Integer> last = new HashSet<>();
        List<Cut> cuts = new ArrayList<>();
        int end = 0;
        for (int start = 0; start < byLevel.length; start = end) {
            while (end < byLevel.length && level[byLevel[end]] == level[byLevel[start]]) {
                end++;
            }
            int[] row = Arrays.copyOfRange(byLevel, start, end);
            if (start > 0) {
                long links = IntStream.of(row)
                        .flatMap(step -> IntStream.of(sources[step]))
                        .filter(last::contains)
                        .count();
                cuts.add(new Cut(start, (long) last.size() * row.length - links));
            }
            for (int step : row) {
                IntStream.of(sources[step])
                        .filter(source -> group[source] == inside)
                        .forEach(last::remove);
                last.add(step);
            }
        }
        return cuts;
    }

    private void reportWaits(int[] byLevel, int size) {
        int before = mark(Arrays.copyOf(byLevel, size));
        addedWaits.accept(new AddedWait(
                Arrays.stream(byLevel, 0, size)
                        .filter(step -> IntStream.of(followers[step]).noneMatch(follower -> group[follower] == before))
                        .mapToObj(steps::get)
                        .toList(),
                Arrays.stream(byLevel, size, byLevel.length)
                        .filter(step -> level[step] == level[byLevel[size]])
                        .mapToObj(steps::get)
                        .toList()));
    }
}
