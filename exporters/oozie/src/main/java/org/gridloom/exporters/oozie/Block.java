package org.gridloom.exporters.oozie;

import java.util.List;
import java.util.stream.Stream;
import org.gridloom.model.resolve.ResolvedStep;

/** Steps arranged as Oozie needs them: one after another, or side by side in properly nested forks. */
sealed interface Block {
    Stream<ResolvedStep> steps();

    record Single(ResolvedStep step) implements Block {
        @Override
        public Stream<ResolvedStep> steps() {
            return Stream.of(step);
        }
    }

    record Series(List<Block> parts) implements Block {
        @Override
        public Stream<ResolvedStep> steps() {
            return parts.stream().flatMap(Block::steps);
        }
    }

    record Parallel(List<Block> parts) implements Block {
        @Override
        public Stream<ResolvedStep> steps() {
            return parts.stream().flatMap(Block::steps);
        }
    }

    /** Steps that were moved to a workflow file of their own. */
    record Part(String name, String folder) implements Block {
        @Override
        public Stream<ResolvedStep> steps() {
            return Stream.empty();
        }
    }
}
