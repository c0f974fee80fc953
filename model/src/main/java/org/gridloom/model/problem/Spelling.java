package org.gridloom.model.problem;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a misspelt name was meant to be. */
public final class Spelling {
    /** Keeps a design with thousands of broken links quick to check. */
    private static final int MOST_CANDIDATES = 500;

    private Spelling() {}

    public static Optional<String> suggest(String typed, Collection<String> known) {
        String lower = typed.toLowerCase(Locale.ROOT);
        LevenshteinDistance distance = new LevenshteinDistance(Math.min(3, 1 + typed.length() / 4));
        ToIntFunction<String> edits = candidate -> distance.apply(lower, candidate.toLowerCase(Locale.ROOT));
        return known.stream()
                .limit(MOST_CANDIDATES)
                .filter(candidate -> edits.applyAsInt(candidate) >= 0)
                .min(Comparator.comparingInt(edits))
                .map(candidate -> "did you mean '" + candidate + "'?");
    }
}
