package org.gridloom.exporters.oozie.forks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.gridloom.model.resolve.ResolvedStep;

/** Moves stretches of a workflow that is too long for Oozie into sub-workflows, without adding a wait. */
public final class Splitter {
    private static final int JUNCTIONS = 200;
    private static final int PART = 450;

    private final long budget;
    private final ToIntFunction<Block> length;
    private final Predicate<ResolvedStep> pinned;
    private final Function<Block, Block.Part> extract;

    /**
     * Fits blocks into files of {@code budget} characters.
     *
     * @param length of a single step, a check or a piece of a guard
     * @param pinned the steps that must stay in the outermost file
     * @param extract writes a block as a file of its own
     */
    public Splitter(
            long budget,
            ToIntFunction<Block> length,
            Predicate<ResolvedStep> pinned,
            Function<Block, Block.Part> extract) {
        this.budget = budget;
        this.length = length;
        this.pinned = pinned;
        this.extract = extract;
    }

    public boolean fits(Block block) {
        return size(block) <= budget;
    }

    public Block fit(Block block) {
        return fit(block, false);
    }

    /** Around pinned steps all else is moved out, since their file has to hold what surrounds them too. */
    private Block fit(Block block, boolean tightly) {
        if (!tightly && fits(block)) {
            return block;
        }
        if (block instanceof Block.Series series) {
            return fit(series.parts(), Block.Series::new);
        }
        return block instanceof Block.Parallel parallel ? fit(parallel.parts(), Block.Parallel::new) : block;
    }

    private Block fit(List<Block> parts, Function<List<Block>, Block> combine) {
        List<Block> current =
                parts.stream().map(part -> fit(part, isPinned(part))).toList();
        boolean tightly = current.stream().anyMatch(this::isPinned);
        while (tightly || !fits(combine.apply(current))) {
            List<Block> packed = pack(current, combine);
            if (packed.equals(current)) {
                break;
            }
            current = packed;
            tightly = false;
        }
        return current.size() == 1 ? current.get(0) : combine.apply(current);
    }

    private List<Block> pack(List<Block> parts, Function<List<Block>, Block> combine) {
        List<Block> packed = new ArrayList<>();
        List<Block> run = new ArrayList<>();
        Runnable close = () -> {
            if (!run.isEmpty()) {
                packed.add(
                        run.size() > 1
                                ? extract.apply(combine.apply(List.copyOf(run)))
                                : run.get(0) instanceof Block.Part ? run.get(0) : extract.apply(run.get(0)));
                run.clear();
            }
        };
        long filled = JUNCTIONS;
        for (Block part : parts) {
            long size = size(part) + JUNCTIONS;
            boolean stays = isPinned(part);
            if (stays || filled + size > budget) {
                close.run();
                filled = JUNCTIONS;
            }
            (stays ? packed : run).add(part);
            filled += stays ? 0 : size;
        }
        close.run();
        return packed;
    }

    private boolean isPinned(Block block) {
        return block.steps().anyMatch(pinned);
    }

    private long size(Block block) {
        if (block instanceof Block.Series series) {
            return series.parts().stream().mapToLong(this::size).sum();
        }
        if (block instanceof Block.Parallel parallel) {
            return parallel.parts().stream()
                    .mapToLong(part -> JUNCTIONS + size(part))
                    .sum();
        }
        return block instanceof Block.Part part ? PART + part.path().length() : length.applyAsInt(block);
    }
}
