package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.gridloom.model.resolve.ResolvedStep;

/** Moves stretches of a workflow that is too long for Oozie into sub-workflows, without adding a wait. */
final class Splitter {
    /** Leaves room below Oozie's limit for the parameters and the frame. */
    private static final int BUDGET = 85_000;

    private static final long NODE_OVERHEAD = 400;

    private final ToIntFunction<ResolvedStep> length;
    private final Function<Block, Block.Part> extract;

    /** {@code extract} writes a block as a file of its own. */
    Splitter(ToIntFunction<ResolvedStep> length, Function<Block, Block.Part> extract) {
        this.length = length;
        this.extract = extract;
    }

    Block fit(Block block) {
        if (block instanceof Block.Series series) {
            return fit(series.parts(), Block.Series::new);
        }
        return block instanceof Block.Parallel parallel ? fit(parallel.parts(), Block.Parallel::new) : block;
    }

    private Block fit(List<Block> parts, Function<List<Block>, Block> combine) {
        List<Block> current = parts.stream().map(this::fit).toList();
        while (size(combine.apply(current)) > BUDGET) {
            List<Block> packed = new ArrayList<>();
            int from = 0;
            long filled = 0;
            for (int next = 0; next <= current.size(); next++) {
                long size = next == current.size() ? Long.MAX_VALUE / 2 : size(current.get(next));
                if (next > from && filled + size > BUDGET) {
                    packed.add(extract.apply(
                            next - from == 1
                                    ? current.get(from)
                                    : combine.apply(List.copyOf(current.subList(from, next)))));
                    from = next;
                    filled = 0;
                }
                filled += size;
            }
            current = packed;
        }
        return current.size() == 1 ? current.get(0) : combine.apply(current);
    }

    private long size(Block block) {
        if (block instanceof Block.Single single) {
            return length.applyAsInt(single.step()) + NODE_OVERHEAD;
        }
        if (block instanceof Block.Series series) {
            return series.parts().stream().mapToLong(this::size).sum();
        }
        return NODE_OVERHEAD
                + (block instanceof Block.Parallel parallel
                        ? parallel.parts().stream().mapToLong(this::size).sum()
                        : NODE_OVERHEAD);
    }
}
