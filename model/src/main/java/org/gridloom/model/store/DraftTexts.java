package org.gridloom.model.store;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;

/** A saved design put into text ahead of the first edit, so that its first draft is as quick as the later ones. */
public final class DraftTexts {
    public static final DraftTexts NONE = new DraftTexts(Map.of());

    private final Map<Object, FileContent> byValue;

    private DraftTexts(Map<Object, FileContent> byValue) {
        this.byValue = byValue;
    }

    /** Those of another design. What it shares with this one is not put into text again. */
    public DraftTexts of(Project saved) {
        Map<Object, FileContent> next = new HashMap<>();
        DraftFormat.piecesOf(saved, saved).forEach(piece -> next.put(piece.value(), contentOf(piece)));
        return new DraftTexts(next);
    }

    FileContent contentOf(DraftFormat.Piece piece) {
        return Optional.ofNullable(byValue.get(piece.value())).orElseGet(piece.content());
    }
}
