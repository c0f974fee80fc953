package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gridloom.exporters.oozie.forks.Block;
import org.gridloom.exporters.oozie.forks.ForkPlanner;
import org.gridloom.exporters.oozie.forks.ForkPlanner.AddedWait;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForkPlannerTest {
    private static final int HUGE = 100_000;
    private static final Work INSTANT = new Work.MarkDone(List.of());

    private record Plan(Block block, List<AddedWait> waits) {
        static Plan of(List<ResolvedStep> steps, int depth) {
            List<AddedWait> waits = new ArrayList<>();
            return new Plan(ForkPlanner.plan(steps, depth, waits::add), waits);
        }

        /** For each job, all that end before it starts. */
        Map<Integer, BitSet> finishedBefore() {
            Map<Integer, BitSet> finished = new HashMap<>();
            walk(block, new BitSet(), finished);
            return finished;
        }

        private static BitSet walk(Block block, BitSet before, Map<Integer, BitSet> finished) {
            BitSet after = (BitSet) before.clone();
            if (block instanceof Block.Single single) {
                assertThat(finished.put(job(single.step()), before)).isNull();
                after.set(job(single.step()));
            }
            for (Block part : parts(block)) {
                after.or(walk(part, block instanceof Block.Series ? (BitSet) after.clone() : before, finished));
            }
            return after;
        }
    }

    @Property(seed = "1", tries = 300)
    void everyDependencyIsKeptWithinTheDepth(@ForAll long seed, @ForAll @IntRange(max = 6) int depth) {
        Random random = new Random(seed);
        JobGraph graph = anyGraph(random);
        List<ResolvedStep> steps = graph.steps().stream()
                .map(step -> random.nextInt(5) == 0 ? step.withWork(INSTANT) : step)
                .toList();
        Plan plan = Plan.of(steps, depth);
        Map<Integer, BitSet> finished = plan.finishedBefore();
        assertThat(finished).hasSize(graph.size());
        finished.forEach((job, before) -> assertThat(graph.parents().get(job)).allMatch(before::get));
        assertThat(nesting(plan.block())).isLessThanOrEqualTo(depth);
    }

    @Property(seed = "2", tries = 200)
    void seriesParallelGraphGainsNoWait(@ForAll long seed) {
        Random random = new Random(seed);
        List<List<Integer>> parents = new ArrayList<>();
        addSeriesParallel(random, 7, List.of(), parents);
        JobGraph graph = shuffled(withTransitiveLinks(new JobGraph(parents), random), random);
        int neededDepth = nesting(Plan.of(graph.steps(), Trial.DEPTH).block());
        for (int depth : List.of(Trial.DEPTH, neededDepth)) {
            Plan plan = Plan.of(graph.steps(), depth);
            assertThat(plan.finishedBefore()).isEqualTo(ancestors(graph));
            assertThat(plan.waits()).isEmpty();
        }
    }

    @Property(seed = "3", tries = 200)
    void reportedWaitsAreExactlyTheAddedOnes(@ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int depth) {
        JobGraph graph = anyGraph(new Random(seed));
        Plan plan = Plan.of(graph.steps(), depth);
        Map<Integer, List<Integer>> reported = new HashMap<>();
        for (AddedWait wait : plan.waits()) {
            List<Integer> earlier =
                    wait.earlier().stream().map(ForkPlannerTest::job).toList();
            assertThat(reported.put(job(wait.later()), earlier)).isNull();
        }
        Map<Integer, BitSet> finished = plan.finishedBefore();
        ancestors(graph).forEach((job, needed) -> {
            BitSet added = (BitSet) finished.get(job).clone();
            finished.get(job).stream().forEach(earlier -> added.andNot(finished.get(earlier)));
            added.andNot(needed);
            assertThat(reported.getOrDefault(job, List.of()))
                    .doesNotHaveDuplicates()
                    .allMatch(added::get)
                    .hasSize(Math.min(20, added.cardinality()));
        });
    }

    @Property(seed = "4", tries = 50)
    void equalInputGivesEqualOutput(@ForAll long seed) {
        assertThat(Plan.of(anyGraph(new Random(seed)).steps(), Trial.DEPTH))
                .isEqualTo(Plan.of(anyGraph(new Random(seed)).steps(), Trial.DEPTH));
    }

    @Test
    void addsAtMostAFifthOfWhatLevelsAdd() {
        List<Trial> trials = Trial.sample(5, 300, 30);
        AddedTime gridloom = AddedTime.byGridloom(trials);
        AddedTime levels = AddedTime.levelByLevel(trials);
        assertThat(gridloom.meanOfRatios()).isLessThan(levels.meanOfRatios() / 5);
        assertThat(gridloom.ratioOfSums()).isLessThan(levels.ratioOfSums() / 5);
    }

    @Test
    void waitIsForAnInstantStepRatherThanAJob() {
        List<ResolvedStep> steps =
                new ArrayList<>(new JobGraph(List.of(List.of(), List.of(), List.of(0, 1), List.of(1))).steps());
        steps.set(1, steps.get(1).withWork(INSTANT));
        assertThat(Plan.of(steps, Trial.DEPTH).waits())
                .containsExactly(new AddedWait(List.of(steps.get(1)), steps.get(0)));
    }

    @Test
    void noStepsMakeAnEmptySeries() {
        assertThat(Plan.of(List.of(), Trial.DEPTH)).isEqualTo(new Plan(new Block.Series(List.of()), List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"chain", "fan", "ladder", "comb", "zigzag", "random"})
    void hugeGraphDoesNotOverflow(String shape) {
        JobGraph graph = huge(shape);
        Plan plan = Plan.of(graph.steps(), Trial.DEPTH);
        assertThat(plan.block().steps().count()).isEqualTo(HUGE);
        assertThat(nesting(plan.block())).isLessThanOrEqualTo(Trial.DEPTH);
        assertThat(plan.waits().stream()
                        .mapToLong(wait -> wait.earlier().size())
                        .sum())
                .isLessThanOrEqualTo(20L * HUGE);
    }

    private static JobGraph huge(String shape) {
        int half = HUGE / 2;
        return switch (shape) {
            case "chain" -> JobGraph.of(HUGE, job -> existing(job - 1));
            case "fan" -> JobGraph.of(HUGE, job -> job == 0 ? List.of() : List.of(0));
            case "ladder" -> JobGraph.of(HUGE, job -> job % 2 == 0 ? existing(job - 2) : existing(job - 2, job - 1));
            case "comb" -> JobGraph.of(HUGE, job -> existing(job % 2 == 0 ? job - 2 : job - 1));
            case "zigzag" -> JobGraph.of(HUGE, job -> job < half ? List.of() : existing(job - half - 1, job - half));
            default -> JobGraph.random(new Random(6), HUGE, 3);
        };
    }

    private static List<Integer> existing(int... jobs) {
        return IntStream.of(jobs).filter(job -> job >= 0).boxed().toList();
    }

    private static JobGraph anyGraph(Random random) {
        return shuffled(JobGraph.random(random, 1 + random.nextInt(150), 1 + random.nextInt(5)), random);
    }

    /** Adds a random nesting of series and parallels after the given jobs, and returns its last ones. */
    private static List<Integer> addSeriesParallel(
            Random random, int depth, List<Integer> after, List<List<Integer>> parents) {
        if (depth == 0 || random.nextInt(8) == 0) {
            parents.add(after);
            return List.of(parents.size() - 1);
        }
        List<Integer> first = addSeriesParallel(random, depth - 1, after, parents);
        return random.nextBoolean()
                ? addSeriesParallel(random, depth - 1, first, parents)
                : Stream.concat(first.stream(), addSeriesParallel(random, depth - 1, after, parents).stream())
                        .toList();
    }

    private static JobGraph withTransitiveLinks(JobGraph graph, Random random) {
        Map<Integer, BitSet> ancestors = ancestors(graph);
        int percent = random.nextInt(30);
        return JobGraph.of(
                graph.size(),
                job -> ancestors.get(job).stream()
                        .filter(ancestor ->
                                graph.parents().get(job).contains(ancestor) || random.nextInt(100) < percent)
                        .boxed()
                        .toList());
    }

    /** The same graph, numbered in another order that has parents first. */
    private static JobGraph shuffled(JobGraph graph, Random random) {
        List<Integer> waiting =
                new ArrayList<>(IntStream.range(0, graph.size()).boxed().toList());
        Collections.shuffle(waiting, random);
        Map<Integer, Integer> numbers = new HashMap<>();
        List<List<Integer>> parents = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Integer ready = waiting.stream()
                    .filter(job -> numbers.keySet().containsAll(graph.parents().get(job)))
                    .findFirst()
                    .orElseThrow();
            waiting.remove(ready);
            numbers.put(ready, parents.size());
            parents.add(graph.parents().get(ready).stream().map(numbers::get).toList());
        }
        return new JobGraph(parents);
    }

    private static Map<Integer, BitSet> ancestors(JobGraph graph) {
        Map<Integer, BitSet> ancestors = new HashMap<>();
        for (int job = 0; job < graph.size(); job++) {
            BitSet all = new BitSet();
            for (int parent : graph.parents().get(job)) {
                all.set(parent);
                all.or(ancestors.get(parent));
            }
            ancestors.put(job, all);
        }
        return ancestors;
    }

    private static int nesting(Block block) {
        return (block instanceof Block.Parallel ? 1 : 0)
                + parts(block).stream().mapToInt(ForkPlannerTest::nesting).max().orElse(0);
    }

    private static List<Block> parts(Block block) {
        if (block instanceof Block.Series series) {
            return series.parts();
        }
        return block instanceof Block.Parallel parallel ? parallel.parts() : List.of();
    }

    private static int job(ResolvedStep step) {
        return JobGraph.job(step.name());
    }
}
