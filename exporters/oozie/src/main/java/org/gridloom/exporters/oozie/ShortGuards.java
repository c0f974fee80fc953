package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.gridloom.exporters.oozie.forks.Block;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.run.Guards;
import org.gridloom.model.run.Truth;

/**
 * Guards that fit in a file. One about thousands of steps is judged piece by piece just before its step, and each piece
 * leaves a marker.
 */
final class ShortGuards {
    private static final int TERMS_A_PIECE = 300;

    /** Guards can grow much faster than their workflow. Past these limits they stay whole, and it is refused as too long. */
    private static final int MOST_TERMS = 1_000_000;

    private static final int DEEPEST = 50;

    private final Guards guards;
    private final NodeNames names;
    private final Map<String, Truth> shortened = new HashMap<>();
    private double termsLeft = MOST_TERMS;

    ShortGuards(Guards guards, NodeNames names) {
        this.guards = guards;
        this.names = names;
    }

    Truth guard(ResolvedStep step) {
        return shortened.getOrDefault(step.name(), guards.guard(step));
    }

    boolean survives(ResolvedStep step) {
        return guards.survives(step);
    }

    /** The block with the pieces of its long guards and checks in their places. */
    Block withPieces(Block block) {
        UnaryOperator<List<Block>> each =
                parts -> parts.stream().map(this::withPieces).toList();
        if (block instanceof Block.Series series) {
            return new Block.Series(each.apply(series.parts()));
        }
        if (block instanceof Block.Parallel parallel) {
            return new Block.Parallel(each.apply(parallel.parts()));
        }
        List<Block> row = new ArrayList<>();
        if (block instanceof Block.Check check) {
            row.add(new Block.Check(shorten(check.truth(), row), check.kill(), check.message()));
        } else {
            ResolvedStep step = ((Block.Single) block).step();
            shortened.put(step.name(), shorten(guards.guard(step), row));
            row.add(block);
        }
        return row.size() == 1 ? row.get(0) : new Block.Series(row);
    }

    private Truth shorten(Truth truth, List<Block> pieces) {
        if (truth.size() <= TERMS_A_PIECE || truth.size() > termsLeft) {
            return truth;
        }
        termsLeft -= truth.size();
        return shorten(truth, pieces, 0);
    }

    private Truth shorten(Truth truth, List<Block> pieces, int depth) {
        if (truth.size() <= TERMS_A_PIECE || depth == DEEPEST) {
            return truth;
        }
        Truth shorter = truth.withParts(truth.parts().stream()
                .map(part -> shorten(part, pieces, depth + 1))
                .toList());
        while (shorter.size() > TERMS_A_PIECE && shorter.parts().size() > 1) {
            List<Truth> markers = new ArrayList<>();
            for (List<Truth> group : groups(shorter.parts())) {
                Block.Piece piece = new Block.Piece(names.piece(), shorter.withParts(group));
                pieces.add(piece);
                markers.add(Truth.chose(piece.name(), Block.Piece.HOLDS));
            }
            shorter = shorter.withParts(markers);
        }
        return shorter;
    }

    private static List<List<Truth>> groups(List<Truth> parts) {
        List<List<Truth>> groups = new ArrayList<>();
        double terms = TERMS_A_PIECE;
        for (Truth part : parts) {
            if (terms + part.size() > TERMS_A_PIECE) {
                groups.add(new ArrayList<>());
                terms = 0;
            }
            groups.get(groups.size() - 1).add(part);
            terms += part.size();
        }
        return groups;
    }
}
