package org.gridloom.model.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.model.problem.Failure;

/** All drafts of one user, a folder each. Listing holds each for a moment, so it must not overlap a claim. */
public final class Drafts {
    private static final String FOLDER = "drafts";

    private final StateFolder state;

    public Drafts(StateFolder state) {
        this.state = state;
    }

    public DraftFolder create() {
        try {
            return DraftFolder.claim(Files.createTempDirectory(state.make(FOLDER), "draft-"))
                    .orElseThrow();
        } catch (IOException failed) {
            throw Failure.of("cannot write a draft to " + state.path(), failed);
        }
    }

    /** The drafts that no running window has, newest first. */
    public synchronized List<DraftFolder.Summary> abandoned() {
        try (Stream<Path> folders = Files.list(state.path().resolve(FOLDER))) {
            return folders.flatMap(folder -> summaryOf(folder).stream())
                    .sorted(Comparator.comparing(DraftFolder.Summary::time).reversed())
                    .toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    public synchronized DraftFolder claim(DraftFolder.Summary draft) {
        try {
            return DraftFolder.claim(draft.path())
                    .orElseThrow(() -> new Failure("Another window has recovered this draft."));
        } catch (IOException gone) {
            throw Failure.of("cannot open the draft", gone);
        }
    }

    private static Optional<DraftFolder.Summary> summaryOf(Path folder) {
        try {
            // A folder without a zip may be one that its window is just about to lock.
            return DraftFolder.zipsIn(folder).isEmpty()
                    ? Optional.empty()
                    : DraftFolder.claim(folder).map(draft -> summaryOf(folder, draft));
        } catch (IOException goneMeanwhile) {
            return Optional.empty();
        }
    }

    private static DraftFolder.Summary summaryOf(Path folder, DraftFolder draft) {
        try (draft) {
            return draft.summary();
        } catch (IOException damaged) {
            // Listed all the same, so that it does not vanish without a word.
            return new DraftFolder.Summary(
                    folder,
                    "A damaged draft",
                    Optional.empty(),
                    Instant.ofEpochMilli(folder.toFile().lastModified()));
        }
    }
}
