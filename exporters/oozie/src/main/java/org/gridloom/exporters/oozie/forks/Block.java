package org.gridloom.exporters.oozie.forks;

import java.util.List;
import java.util.stream.Stream;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.run.Truth;

/** Steps arranged as Oozie needs them: one after another, or side by side in properly nested forks. */
public sealed interface Block {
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

    /** Fails the run, with the message, if the statement holds. */
    record Check(Truth truth, String kill, String message) implements Block {
        @Override
        public Stream<ResolvedStep> steps() {
            return Stream.empty();
        }
    }

    /** A decision that notes, for a later guard, whether the statement holds. */
    record Piece(String name, Truth truth) implements Block {
        public static final String HOLDS = "holds";

        @Override
        public Stream<ResolvedStep> steps() {
            return Stream.empty();
        }
    }

    /** Steps that were moved to a workflow file of their own. */
    record Part(String name, String path) implements Block {
        @Override
        public Stream<ResolvedStep> steps() {
            return Stream.empty();
        }
    }
}
