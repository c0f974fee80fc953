package org.gridloom.model.store;

import java.util.Optional;
import java.util.function.Function;

/** One thing as it was, as this window has it, and as it is on disk. */
record Versions<T>(T base, T mine, T theirs) {
    <P> Versions<P> map(Function<T, P> part) {
        return new Versions<>(part.apply(base), part.apply(mine), part.apply(theirs));
    }

    /** The outcome, unless both sides changed it in different ways. */
    Optional<T> agreed() {
        if (mine.equals(base)) {
            return Optional.of(theirs);
        }
        return theirs.equals(base) || theirs.equals(mine) ? Optional.of(mine) : Optional.empty();
    }
}
