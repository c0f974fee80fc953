package org.gridloom.exporters.oozie.forks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;

/**
 * Arranges any graph in nested forks and keeps every dependency. A series-parallel graph gains no wait; any other is
 * cut where a wait is likely to cost the least time.
 */
public final class ForkPlanner {
    /** After this many cuts within one another, a large graph is cut near its middle, which bounds work and stack. */
    private static final int FREE_CUTS = 4;

    private static final int ALWAYS_FREELY_CUT_STEPS = 64;
    /** Bounds the stack, here and in all that walk the result. Oozie's own limit is lower. */
    private static final int DEEPEST = 100;

    private static final int MOST_EARLIER_REPORTED = 20;

    private final List<ResolvedStep> steps;
    private final CutFinder cuts;

    /** A step that now waits for the earlier ones, though it depends on none of them. */
    public record AddedWait(List<ResolvedStep> earlier, ResolvedStep later) {}

    private ForkPlanner(List<ResolvedStep> steps, CutFinder cuts) {
        this.steps = steps;
        this.cuts = cuts;
    }

    /** Takes steps that stand after their sources. Forks nest at most {@code depth} deep. */
    public static Block plan(List<ResolvedStep> steps, int depth, Consumer<AddedWait> addedWaits) {
        List<Block> series = new ArrayList<>();
        if (!steps.isEmpty()) {
            StepGraph graph = graph(steps);
            new ForkPlanner(steps, new CutFinder(graph, instantSteps(steps)))
                    .arrange(graph, Math.min(depth, DEEPEST), FREE_CUTS, series);
        }
        Block whole = new Block.Series(series);
        reportWaits(whole, List.of(), addedWaits);
        return whole;
    }

    private static StepGraph graph(List<ResolvedStep> steps) {
        Map<String, Integer> positions = new HashMap<>();
        int[][] sources = new int[steps.size()][];
        for (int position = 0; position < sources.length; position++) {
            List<String> names = steps.get(position).sources();
            sources[position] = new int[names.size()];
            for (int index = 0; index < names.size(); index++) {
                sources[position][index] = positions.get(names.get(index));
            }
            positions.put(steps.get(position).name(), position);
        }
        return StepGraph.of(sources);
    }

    private static BitSet instantSteps(List<ResolvedStep> steps) {
        BitSet instant = new BitSet();
        for (int position = 0; position < steps.size(); position++) {
            Work work = steps.get(position).work();
            instant.set(
                    position,
                    work instanceof Work.MarkDone
                            || work instanceof Work.Decision
                            || (work instanceof ResolvedJob job && job.is(CoreTypes.NO_OP)));
        }
        return instant;
    }

    /** Adds the graph's steps to the end of a series. */
    private void arrange(StepGraph graph, int depth, int freeCuts, List<Block> series) {
        if (depth < 1 || graph.isChain()) {
            for (int node = 0; node < graph.size(); node++) {
                series.add(new Block.Single(steps.get(graph.step(node))));
            }
            return;
        }
        // Parts leave their queues as they are arranged, or each enclosing fork would hold a copy of the graph.
        Queue<StepGraph> components = new ArrayDeque<>(graph.components());
        if (components.size() > 1 && (depth > 1 || components.stream().allMatch(StepGraph::isChain))) {
            series.add(fork(components, depth, freeCuts));
            return;
        }
        Queue<StepGraph> stages = new ArrayDeque<>(graph.stages());
        if (stages.size() > 1) {
            while (!stages.isEmpty()) {
                arrange(stages.remove(), depth, freeCuts, series);
            }
            return;
        }
        boolean free = freeCuts > 0 || graph.size() <= ALWAYS_FREELY_CUT_STEPS;
        CutFinder.Cut cut = cuts.cut(graph, free ? 1 : graph.size() / 4);
        arrange(cut.earlier(), depth, freeCuts - 1, series);
        arrange(cut.later(), depth, freeCuts - 1, series);
    }

    private Block fork(Queue<StepGraph> components, int depth, int freeCuts) {
        List<Block> branches = new ArrayList<>();
        while (!components.isEmpty()) {
            List<Block> branch = new ArrayList<>();
            arrange(components.remove(), depth - 1, freeCuts, branch);
            branches.add(branch.size() == 1 ? branch.get(0) : new Block.Series(branch));
        }
        return new Block.Parallel(branches);
    }

    /** Takes the last steps before the block, and returns the block's own last steps. */
    private static List<ResolvedStep> reportWaits(
            Block block, List<ResolvedStep> before, Consumer<AddedWait> addedWaits) {
        if (block instanceof Block.Series series) {
            List<ResolvedStep> last = before;
            for (Block part : series.parts()) {
                last = reportWaits(part, last, addedWaits);
            }
            return last;
        }
        if (block instanceof Block.Parallel parallel) {
            List<ResolvedStep> last = new ArrayList<>();
            for (Block part : parallel.parts()) {
                last.addAll(reportWaits(part, before, addedWaits));
            }
            return last;
        }
        ResolvedStep step = ((Block.Single) block).step();
        List<ResolvedStep> added = notLinkedTo(step, before);
        if (!added.isEmpty()) {
            addedWaits.accept(new AddedWait(added, step));
        }
        return List.of(step);
    }

    /** No step runs between these and the step, so it cannot depend on one of them through others. */
    private static List<ResolvedStep> notLinkedTo(ResolvedStep step, List<ResolvedStep> justBefore) {
        Set<String> sources = Set.copyOf(step.sources());
        List<ResolvedStep> unlinked = new ArrayList<>();
        for (int index = 0; index < justBefore.size() && unlinked.size() < MOST_EARLIER_REPORTED; index++) {
            if (!sources.contains(justBefore.get(index).name())) {
                unlinked.add(justBefore.get(index));
            }
        }
        return unlinked;
    }
}
